package org.starstep.export;

import java.awt.geom.Rectangle2D;
import org.starstep.render.Face;
import org.starstep.render.Surface;

/** Fits a line of the user's text into a box. */
final class Lettering {
    private Lettering() {}

    /** Draws one line, made smaller or cut short if it is longer than its room. */
    static void drawFitted(Surface surface, String text, Rectangle2D room, Face face, double wanted, int colour) {
        double size = Math.max(0.6 * wanted, Math.min(wanted, 0.999 * room.getWidth() / face.width(text, 100) * 100));
        String shown = face.cutToFit(text, size, room.getWidth());
        surface.text(shown, room.getX(), room.getCenterY() + size * Face.CAP_HEIGHT / 2, face, size, colour);
    }
}
