package org.starstep.render;

import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** A few words on a pill, with their size in pixels. */
record Tag(String text, double size) {
    Rectangle2D around(double x, double y) {
        double width = Face.SEMIBOLD.width(text, size) + 1.2 * size;
        double height = 1.6 * size;
        return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
    }

    void paint(Surface surface, Rectangle2D box, int colour, int textColour) {
        double height = box.getHeight();
        surface.fill(
                new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), height, height, height), colour);
        surface.centredText(text, box.getCenterX(), box.getCenterY(), Face.SEMIBOLD, size, textColour);
    }
}
