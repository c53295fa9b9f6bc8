package org.starstep.ui;

import java.awt.Rectangle;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.Palette;
import org.starstep.render.Surface;
import org.starstep.render.Viewport;
import org.starstep.scenario.Scenario;

/**
 * A picture of the window with its map in place and its panels still empty.
 *
 * @param scale pixels for each point
 */
record BareWindow(Rectangle size, double scale) {
    // What the panels of Layout take, in points.
    private static final int HEADER = 105;
    private static final int CAPTION = 47;
    private static final int TOOLS = 57;
    private static final int SIDE = 413;
    private static final int FOOTER = 143;

    void paint(Surface surface, Scenario map, Palette palette) {
        surface.fill(size, palette.surface());
        surface.fill(between(HEADER), palette.background());
        MapPainter.paint(
                surface,
                new Viewport(Extent.of(map), Camera.FIT, mapArea(), scale, true),
                MapPicture.bare(map, palette));
    }

    Rectangle mapArea() {
        return between(HEADER + CAPTION);
    }

    private Rectangle between(int top) {
        return new Rectangle(
                (int) (TOOLS * scale),
                (int) (top * scale),
                Math.max(1, size.width - (int) ((TOOLS + SIDE) * scale)),
                Math.max(1, size.height - (int) ((top + FOOTER) * scale)));
    }
}
