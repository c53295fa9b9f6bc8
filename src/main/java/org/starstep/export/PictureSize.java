package org.starstep.export;

import java.awt.Rectangle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A picture's size in pixels. A vector picture is laid out as if it had this many. */
public record PictureSize(int width, int height) {
    public static final int LEAST = 120;
    public static final int MOST = 8192;
    public static final PictureSize SLIDE = new PictureSize(1920, 1080);

    private static final Pattern SYNTAX = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");

    public PictureSize {
        if (Math.min(width, height) < LEAST || Math.max(width, height) > MOST) {
            throw new IllegalArgumentException("A picture's sides must be from " + LEAST + " to " + MOST + " pixels.");
        }
    }

    public static PictureSize parse(String text) {
        Matcher match = SYNTAX.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is not a size. Write width x height, such as 1920x1080.");
        }
        return new PictureSize(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    Rectangle bounds() {
        return new Rectangle(width, height);
    }

    @Override
    public String toString() {
        return width + " × " + height;
    }
}
