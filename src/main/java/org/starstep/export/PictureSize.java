package org.starstep.export;

import java.awt.Rectangle;
import org.starstep.io.Sides;

/** A picture's size in pixels. A vector picture is laid out as if it had this many. */
public record PictureSize(int width, int height) {
    public static final int LEAST = 120;
    public static final int MOST = 8192;
    public static final PictureSize SLIDE = new PictureSize(1920, 1080);

    public PictureSize {
        if (Math.min(width, height) < LEAST || Math.max(width, height) > MOST) {
            throw new IllegalArgumentException("A picture's sides must be from " + LEAST + " to " + MOST + " pixels.");
        }
    }

    public static PictureSize parse(String text) {
        return Sides.parse(text, "1920x1080", PictureSize::new);
    }

    Rectangle bounds() {
        return new Rectangle(width, height);
    }

    @Override
    public String toString() {
        return width + " × " + height;
    }
}
