package org.starstep.export;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.Map;
import org.starstep.render.Face;
import org.starstep.render.Surface;

/** Text as shapes, for the letters and scripts that a font or a file format lacks. */
final class Lettering {
    static final FontRenderContext UNROUNDED = new FontRenderContext(null, true, true);

    private Lettering() {}

    static boolean isInFace(String text, Face face) {
        return face.font().canDisplayUpTo(text) < 0;
    }

    static double width(String text, Face face, double size) {
        return isInFace(text, face)
                ? face.width(text, size)
                : layout(text, face, size).getAdvance();
    }

    static Shape outline(String text, double x, double baseline, Face face, double size) {
        return layout(text, face, size).getOutline(AffineTransform.getTranslateInstance(x, baseline));
    }

    /** Draws one line that may hold any script, made smaller or cut short if it is longer than its room. */
    static void drawFitted(Surface surface, String text, Rectangle2D room, Face face, double wanted, int colour) {
        double size = Math.max(0.6 * wanted, Math.min(wanted, 0.999 * room.getWidth() / width(text, face, 100) * 100));
        String shown = text;
        int kept = Math.min(text.codePointCount(0, text.length()), 300);
        while (kept > 0 && width(shown, face, size) > room.getWidth()) {
            shown = text.substring(0, text.offsetByCodePoints(0, --kept)).stripTrailing() + "…";
        }
        draw(surface, shown, room.getX(), room.getCenterY() + size * Face.CAP_HEIGHT / 2, face, size, colour);
    }

    /** Draws text that may hold any script. */
    static void draw(Surface surface, String text, double x, double baseline, Face face, double size, int colour) {
        if (isInFace(text, face)) {
            surface.text(text, x, baseline, face, size, colour);
        } else {
            surface.fill(outline(text, x, baseline, face, size), colour);
        }
    }

    /** The system's fonts stand in for what the bundled face lacks. */
    private static TextLayout layout(String text, Face face, double size) {
        Font own = face.font().deriveFont((float) size);
        boolean bold = face == Face.BOLD || face == Face.SEMIBOLD;
        Font other = new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) size);
        AttributedString styled = new AttributedString(text, Map.of(TextAttribute.FONT, own));
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (!own.canDisplay(text.codePointAt(at))) {
                styled.addAttribute(TextAttribute.FONT, other, at, text.offsetByCodePoints(at, 1));
            }
        }
        return new TextLayout(styled.getIterator(), UNROUNDED);
    }
}
