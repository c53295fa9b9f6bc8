package org.starstep.render;

import java.awt.Rectangle;
import java.awt.Shape;
import java.util.function.Consumer;
import org.starstep.explain.Prose;

/** What the painters draw on. Lengths are in the surface's pixels, and colours are ARGB. */
public interface Surface {
    void fill(Shape shape, int colour);

    /** Draws an outline with round corners; {@code dash} is the length of a dash with its gap, or 0 for none. */
    void stroke(Shape shape, int colour, double width, double dash);

    /** Draws text in any script, which starts at x and stands on the baseline. */
    default void text(String text, double x, double baseline, Face face, double size, int colour) {
        if (face.has(text)) {
            letters(text, x, baseline, face, size, colour);
        } else {
            fill(face.outline(text, x, baseline, size), colour);
        }
    }

    /** Draws {@link #text} of which the face has every letter. */
    void letters(String text, double x, double baseline, Face face, double size, int colour);

    /** Draws a square picture that recurs. Equal keys mean equal pictures, so a surface may draw it once and copy it. */
    void stamp(Object key, int x, int y, int side, Consumer<Surface> drawing);

    /** Fills a rectangle pixel by pixel, for cells that are too small to be shapes. */
    void raster(Rectangle area, RowSource rows);

    /** Draws with nothing showing outside an area. */
    void clipped(Rectangle area, Runnable drawing);

    /** Draws text that is centred on a point. */
    default void centredText(String text, double x, double y, Face face, double size, int colour) {
        text(text, x - face.width(text, size) / 2, y + size * Face.CAP_HEIGHT / 2, face, size, colour);
    }

    /** Draws prose on one line. */
    default void prose(Prose prose, double x, double baseline, double size, int colour) {
        double at = x;
        for (Prose.Span span : prose.spans()) {
            text(span.text(), at, baseline, Face.of(span), size, colour);
            at += Face.of(span).width(span.text(), size);
        }
    }

    /** Gives the pixels of a raster, from the top row down. */
    @FunctionalInterface
    interface RowSource {
        /** Writes row y, counted from the top of the raster, into {@code pixels} from {@code offset} on. */
        void row(int y, int[] pixels, int offset);
    }
}
