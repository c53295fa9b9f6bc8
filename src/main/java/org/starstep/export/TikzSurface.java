package org.starstep.export;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.starstep.render.Face;
import org.starstep.render.Java2dSurface;
import org.starstep.render.Palette;
import org.starstep.render.Surface;

/** A surface of TikZ commands. Its text is set by LaTeX, in the room that it has on screen, and so can be edited. */
final class TikzSurface implements Surface {
    /** The commands that the pictures use. */
    static final String MACROS = """
            % \\StarstepPut{x}{y}{box} places a box. \\StarstepText{x}{y}{scale}{width}{text} sets text in a given width.
            \\def\\StarstepPut#1#2#3{\\pgftext[base, left, at=\\pgfqpointxy{#1}{#2}]{#3}}%
            \\def\\StarstepText#1#2#3#4#5{\\StarstepPut{#1}{#2}{\\scalebox{#3}{%
              \\normalfont\\fontsize{10}{12}\\sffamily\\frenchspacing\\spaceskip=0.28em plus 2fil\\sbox0{#5}%
              \\ifdim\\wd0>#4pt\\resizebox{#4pt}{\\height}{\\box0}\\else\\hbox to #4pt{\\hfil#5\\hfil}\\fi}}}%
            """;

    /** The size at which the text is set before it is scaled, over the size at which it looks as large as ours. */
    private static final double SET_SIZE = 10 / 1.08;

    private final double unit;
    private final Function<BufferedImage, String> imageFiles;
    private final Map<Object, String> stamps = new HashMap<>();
    private final Set<String> colours = new HashSet<>();
    private final StringBuilder definitions = new StringBuilder();
    private StringBuilder commands = new StringBuilder();

    /**
     * A surface with nothing defined yet.
     *
     * @param unit the size of a pixel in TeX's points
     * @param imageFiles stores an image, and gives the name to include it by
     */
    TikzSurface(double unit, Function<BufferedImage, String> imageFiles) {
        this.unit = unit;
        this.imageFiles = imageFiles;
    }

    /** A drawing as a {@code tikzpicture} of the given size. */
    String pictureOf(Rectangle bounds, Consumer<Surface> drawing) {
        StringBuilder outer = commands;
        String size = Outlines.number(unit, 5);
        commands = new StringBuilder("\\begin{tikzpicture}[x=" + size + "pt, y=-" + size + "pt, line join=round]\n");
        commands.append("\\useasboundingbox ").append(path(bounds)).append(";\n");
        drawing.accept(this);
        String picture = commands + "\\end{tikzpicture}%\n";
        commands = outer;
        return picture;
    }

    /** The colours and boxes that must come before the pictures that were made since the last call. */
    String takeDefinitions() {
        String taken = definitions.toString();
        definitions.setLength(0);
        return taken;
    }

    @Override
    public void fill(Shape shape, int colour) {
        commands.append("\\fill[" + paint(colour) + "] " + path(shape) + ";\n");
    }

    @Override
    public void stroke(Shape shape, int colour, double width, double dash) {
        double inked = dash * unit * Java2dSurface.DASH_SHARE;
        String ends = dash == 0
                ? "line cap=round"
                : Outlines.format("dash pattern=on %spt off %spt", inked, dash * unit - inked);
        commands.append("\\draw[" + paint(colour) + Outlines.format(", line width=%spt, ", width * unit) + ends + "] "
                + path(shape) + ";\n");
    }

    @Override
    public void letters(String text, double x, double baseline, Face face, double size, int colour) {
        if (!TexText.canSet(text)) {
            fill(face.outline(text, x, baseline, size), colour);
            return;
        }
        String font = switch (face) {
            case REGULAR -> "";
            case ITALIC -> "\\slshape ";
            case SEMIBOLD, BOLD -> "\\bfseries ";
            case MONO -> "\\ttfamily ";
        };
        double width = face.width(text.strip(), 1);
        // Our 1 is narrow, and TeX's must not be squeezed to match it.
        double slack =
                text.matches("[\\d.]+") ? 0.16 * text.replaceAll("[^1]", "").length() : 0;
        double left = x + (face.width(text, 1) - face.width(text.stripLeading(), 1) - slack / 2) * size;
        commands.append(Outlines.format("\\StarstepText{%s}{%s}{", left, baseline)
                + Outlines.number(size * unit / SET_SIZE, 3) + Outlines.format("}{%s}{", (width + slack) * SET_SIZE)
                + "\\color{" + name(colour) + "}" + font + TexText.of(text.strip(), face) + "}\n");
    }

    @Override
    public void stamp(Object key, int x, int y, int side, Consumer<Surface> drawing) {
        String box = stamps.get(key);
        if (box == null) {
            // A command's name has letters only.
            box = "\\Tile"
                    + Integer.toString(stamps.size())
                            .chars()
                            .mapToObj(digit -> Character.toString(digit - '0' + 'A'))
                            .collect(Collectors.joining());
            stamps.put(key, box);
            String picture = pictureOf(new Rectangle(), drawing);
            definitions.append(
                    "\\ifdefined" + box + "\\else\\newsavebox" + box + "\\fi\\sbox" + box + "{" + picture + "}%\n");
        }
        commands.append("\\StarstepPut{" + x + "}{" + y + "}{\\copy" + box + "}\n");
    }

    @Override
    public void raster(Rectangle area, RowSource rows) {
        commands.append(Outlines.format(
                        "\\StarstepPut{%s}{%s}{\\includegraphics[width=%spt, height=%spt]",
                        area.x, area.getMaxY(), area.width * unit, area.height * unit)
                + "{" + imageFiles.apply(Outlines.image(area, rows)) + "}}\n");
    }

    @Override
    public void clipped(Rectangle area, Runnable drawing) {
        commands.append("\\begin{scope}\\clip " + path(area) + ";\n");
        drawing.run();
        commands.append("\\end{scope}\n");
    }

    static String path(Shape shape) {
        return shape instanceof Rectangle2D box
                ? Outlines.format("(%s,%s) rectangle (%s,%s)", box.getX(), box.getY(), box.getMaxX(), box.getMaxY())
                : Outlines.text(
                                shape,
                                "\n  (%s,%s)",
                                "\n  -- (%s,%s)",
                                "\n  .. controls (%s,%s) and (%s,%s) .. (%s,%s)",
                                " -- cycle")
                        .strip();
    }

    private String paint(int colour) {
        double opacity = Outlines.opacity(colour);
        return name(colour) + (opacity < 1 ? Outlines.format(", opacity=%s", opacity) : "");
    }

    private String name(int colour) {
        String hex = Palette.hex(colour);
        if (colours.add(hex)) {
            definitions.append("\\definecolor{c" + hex + "}{HTML}{" + hex + "}%\n");
        }
        return "c" + hex;
    }
}
