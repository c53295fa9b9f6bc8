package org.starstep.export;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.text.StringEscapeUtils;
import org.starstep.render.Face;
import org.starstep.render.Java2dSurface;
import org.starstep.render.Palette;
import org.starstep.render.Surface;

/**
 * A surface of SVG elements. Each tile and each letter is defined once and then referred to, also by later frames. Letters
 * are outlines, so the picture needs no font.
 */
final class SvgSurface implements Surface {
    private static final float GLYPH_SIZE = 1000;

    private record Glyph(Face face, int code) {}

    private final Map<Object, String> ids = new HashMap<>();
    private final StringBuilder definitions = new StringBuilder();
    private List<String> elements = new ArrayList<>();

    /** The markup of a drawing, in pieces that stay the same where the picture does. */
    List<String> elementsOf(Consumer<Surface> drawing) {
        List<String> outer = elements;
        List<String> drawn = new ArrayList<>();
        elements = drawn;
        drawing.accept(this);
        elements = outer;
        return drawn;
    }

    /** What belongs in {@code <defs>} for the drawings since the last call. */
    String takeDefinitions() {
        String taken = definitions.toString();
        definitions.setLength(0);
        return taken;
    }

    @Override
    public void fill(Shape shape, int colour) {
        elements.add(path(shape) + paint("fill", colour) + "/>");
    }

    @Override
    public void stroke(Shape shape, int colour, double width, double dash) {
        String ends = dash == 0
                ? " stroke-linecap='round'"
                : Outlines.format(
                        " stroke-dasharray='%s %s'",
                        dash * Java2dSurface.DASH_SHARE, dash * (1 - Java2dSurface.DASH_SHARE));
        elements.add(path(shape) + " fill='none'" + paint("stroke", colour)
                + Outlines.format(" stroke-width='%s' stroke-linejoin='round'", width) + ends + "/>");
    }

    @Override
    public void letters(String text, double x, double baseline, Face face, double size, int colour) {
        GlyphVector glyphs = face.font().deriveFont(GLYPH_SIZE).createGlyphVector(Face.UNROUNDED, text);
        StringBuilder group = new StringBuilder("<g aria-label='" + StringEscapeUtils.escapeXml10(text) + "'"
                + paint("fill", colour) + Outlines.format(" transform='translate(%s %s)", x, baseline)
                + " scale(" + Outlines.number(size / GLYPH_SIZE, 6) + ")'>");
        for (int i = 0; i < glyphs.getNumGlyphs(); i++) {
            int index = i;
            float left = (float) glyphs.getGlyphPosition(i).getX();
            String id = define(
                    new Glyph(face, glyphs.getGlyphCode(i)),
                    "g",
                    () -> path(glyphs.getGlyphOutline(index, -left, 0)) + "/>");
            group.append("<use xlink:href='#")
                    .append(id)
                    .append("' x='")
                    .append(Math.round(left))
                    .append("'/>");
        }
        elements.add(group + "</g>");
    }

    @Override
    public void stamp(Object key, int x, int y, int side, Consumer<Surface> drawing) {
        String id = define(key, "g", () -> String.join("", elementsOf(drawing)));
        elements.add("<use xlink:href='#" + id + "' x='" + x + "' y='" + y + "'/>");
    }

    @Override
    public void raster(Rectangle area, RowSource rows) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Uncheck.run(() -> PictureWriter.writePng(Outlines.image(area, rows), png));
        elements.add(
                Outlines.format("<image x='%s' y='%s' width='%s' height='%s'", area.x, area.y, area.width, area.height)
                        + " xlink:href='data:image/png;base64,"
                        + Base64.getEncoder().encodeToString(png.toByteArray()) + "'/>");
    }

    @Override
    public void clipped(Rectangle area, Runnable drawing) {
        elements.add("<g clip-path='url(#" + define(new Rectangle(area), "clipPath", () -> path(area) + "/>") + ")'>");
        drawing.run();
        elements.add("</g>");
    }

    private String define(Object key, String tag, Supplier<String> content) {
        String id = ids.get(key);
        if (id == null) {
            id = "d" + ids.size();
            ids.put(key, id);
            String definition = "<" + tag + " id='" + id + "'>" + content.get() + "</" + tag + ">\n";
            definitions.append(definition);
        }
        return id;
    }

    /** The open tag of a shape. Whole rectangles have hard edges, or seams would show between those that touch. */
    private static String path(Shape shape) {
        return "<path d='" + Outlines.text(shape, "M%s %s", "L%s %s", "C%s %s %s %s %s %s", "Z") + "'"
                + (shape instanceof Rectangle ? " shape-rendering='crispEdges'" : "");
    }

    private static String paint(String attribute, int colour) {
        double opacity = Outlines.opacity(colour);
        return " " + attribute + "='#" + Palette.hex(colour) + "'"
                + (opacity < 1 ? Outlines.format(" opacity='%s'", opacity) : "");
    }
}
