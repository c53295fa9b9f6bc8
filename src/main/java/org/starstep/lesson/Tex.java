package org.starstep.lesson;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.CustomNode;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.scilab.forge.jlatexmath.TeXIcon;

/** A formula in a lesson, written in TeX and set by JLaTeXMath. */
public final class Tex extends CustomNode {
    /** These would read a file or the network, or change how later formulas are set. */
    private static final Pattern NOT_MATHEMATICS = Pattern.compile(
            "\\\\(includegraphics|(re)?new(command|environment)|jlm\\w*|Declare\\w*|definecolor|magnification)");

    private static final int LONGEST = 1_000;
    private static final int CHECKING_SIZE = 10;
    private static final int MOST_EMS = 80;

    /** A formula as pixels, of which {@code depth} lie below the baseline. */
    public record Picture(BufferedImage image, double depth) {}

    private final String source;
    private final boolean display;

    /** Throws an {@link IllegalArgumentException} for the user if the formula cannot be set. */
    public Tex(String source, boolean display) {
        this.source = source;
        this.display = display;
        Matcher command = NOT_MATHEMATICS.matcher(source);
        if (command.find()) {
            throw new IllegalArgumentException("A formula cannot use " + command.group() + ".");
        }
        TeXIcon icon = source.length() > LONGEST ? null : icon(CHECKING_SIZE);
        if (icon == null || Math.max(icon.getIconWidth(), icon.getIconHeight()) > MOST_EMS * CHECKING_SIZE) {
            throw new IllegalArgumentException("This formula is too large for a page. Split it up.");
        }
    }

    /** Whether it stands on a line of its own. */
    public boolean isDisplay() {
        return display;
    }

    /** For a screen reader: commands become their names. */
    public String spoken() {
        return source.replaceAll("\\\\(mathrm|text|begin|end|left|right|quad|[,;!\\\\])|[{}&]", "")
                .replace("^*", " star")
                .replace('\\', ' ')
                .strip();
    }

    /** Sets it at a size in pixels, on a clear ground. */
    public Picture paint(double size, int colour) {
        TeXIcon icon = icon(size);
        icon.setInsets(new Insets(1, 1, 1, 1), true);
        icon.setForeground(new Color(colour));
        BufferedImage image = new BufferedImage(
                Math.max(1, icon.getIconWidth()), Math.max(1, icon.getIconHeight()), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        icon.paintIcon(null, graphics, 0, 0);
        graphics.dispose();
        return new Picture(image, image.getHeight() - 1 - icon.getBox().getHeight() * size);
    }

    private TeXIcon icon(double size) {
        // The library keeps its macros and fonts in tables that are not safe for threads.
        synchronized (Tex.class) {
            try {
                return new TeXFormula(source)
                        .createTeXIcon(display ? TeXConstants.STYLE_DISPLAY : TeXConstants.STYLE_TEXT, (float) size);
            } catch (RuntimeException e) {
                String cause =
                        Objects.requireNonNullElse(e.getMessage(), "").lines().reduce("", (first, last) -> last);
                throw new IllegalArgumentException("The formula \"" + source.strip() + "\" cannot be set. " + cause, e);
            }
        }
    }
}
