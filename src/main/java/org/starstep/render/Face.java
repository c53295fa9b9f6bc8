package org.starstep.render;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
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

    private static final FontRenderContext UNROUNDED = new FontRenderContext(null, true, true);
    private static final float MEASURING_SIZE = 100;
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

    public double width(String text, double size) {
        return font().getStringBounds(text, UNROUNDED).getWidth() * size / MEASURING_SIZE;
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
