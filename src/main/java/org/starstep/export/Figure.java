package org.starstep.export;

import java.awt.Rectangle;
import java.util.List;
import org.starstep.render.Surface;

/**
 * A picture that can be drawn at any size: on a page, in HTML or in a file of its own.
 *
 * @param description what it shows, for those who cannot see it
 * @param width in points, of which a page's text is {@link #FULL_WIDTH} wide
 */
public record Figure(String description, int width, int height, Drawing drawing) {
    public static final int FULL_WIDTH = 760;

    /** Draws a figure. */
    @FunctionalInterface
    public interface Drawing {
        /** Fills the bounds, with text and lines of {@code scale} pixels for each point. */
        void draw(Surface surface, Rectangle bounds, double scale);
    }

    /** The figure by itself. A size of another shape gives it more room one way, and does not stretch it. */
    Film film(PictureSize size) {
        double scale = Math.min((double) size.width() / width, (double) size.height() / height);
        return new ShotList(
                description,
                size,
                List.of(new Film.Shot(
                        1, "Figure", description, surface -> drawing.draw(surface, size.bounds(), scale))));
    }
}
