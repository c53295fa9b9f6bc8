package org.starstep.render;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.text.AttributedString;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.starstep.explain.Prose;

/** The bundled typefaces. */
public enum Face {
    REGULAR("inter/Inter-Regular.otf"),
    ITALIC("inter/Inter-Italic.otf"),
    SEMIBOLD("inter/Inter-SemiBold.otf"),
    BOLD("inter/Inter-Bold.otf"),
    MONO("jetbrains_mono/JetBrainsMono-Regular.ttf");

    /** The height of a digit or a capital, as a share of the font's size. */
    public static final double CAP_HEIGHT = 0.727;

    public static final FontRenderContext UNROUNDED = new FontRenderContext(null, true, true);
    private static final float MEASURING_SIZE = 100;
    private static final int LONGEST_CUT = 300;
    private static final Map<Face, Font> FONTS = new ConcurrentHashMap<>();

    private final String file;

    Face(String file) {
        this.file = file;
    }

    public URL url() {
        return Objects.requireNonNull(Face.class.getResource("/com/formdev/flatlaf/fonts/" + file));
    }

    /** The face as a font of any size, to derive others from. */
    public Font font() {
        return FONTS.computeIfAbsent(this, Face::load);
    }

    /** Whether the bundled font has every letter of a text. */
    public boolean has(String text) {
        return font().canDisplayUpTo(text) < 0;
    }

    public double width(String text, double size) {
        return has(text)
                ? font().getStringBounds(text, UNROUNDED).getWidth() * size / MEASURING_SIZE
                : layout(text, size).getAdvance();
    }

    /** A line as it is if it fits a width, and else as much of it as does, with an ellipsis. */
    public String cutToFit(String text, double size, double room) {
        String shown = text;
        int kept = Math.min(text.codePointCount(0, text.length()), LONGEST_CUT);
        while (kept > 0 && width(shown, size) > room) {
            shown = text.substring(0, text.offsetByCodePoints(0, --kept)).stripTrailing() + "…";
        }
        return shown;
    }

    /** Text in any script as a shape. */
    public Shape outline(String text, double x, double baseline, double size) {
        return layout(text, size).getOutline(AffineTransform.getTranslateInstance(x, baseline));
    }

    /** The system's fonts stand in for what the bundled face lacks. */
    private TextLayout layout(String text, double size) {
        Font own = font().deriveFont((float) size);
        boolean bold = this == BOLD || this == SEMIBOLD;
        Font other = new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) size);
        AttributedString styled = new AttributedString(text, Map.of(TextAttribute.FONT, own));
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (!own.canDisplay(text.codePointAt(at))) {
                styled.addAttribute(TextAttribute.FONT, other, at, text.offsetByCodePoints(at, 1));
            }
        }
        return new TextLayout(styled.getIterator(), UNROUNDED);
    }

    public static Face of(Prose.Span span) {
        return switch (span.style()) {
            case PLAIN -> REGULAR;
            case STRONG -> BOLD;
            case VARIABLE -> ITALIC;
        };
    }

    static double width(Prose prose, double size) {
        return prose.spans().stream()
                .mapToDouble(span -> of(span).width(span.text(), size))
                .sum();
    }

    private Font load() {
        try (InputStream in = url().openStream()) {
            return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(MEASURING_SIZE);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("The font " + file + " could not be loaded.", e);
        }
    }
}
