package org.starstep.export;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.util.Arrays;
import org.starstep.render.PixelSurface;
import org.starstep.render.Surface;

/** What the vector formats share: shapes as plain segments, rasters as images, and short numbers. */
final class Outlines {
    private Outlines() {}

    /** Takes the segments of an outline. */
    interface Pen {
        void move(float x, float y);

        void line(float x, float y);

        /** Takes two control points and the end. */
        void curve(float[] points);

        void close();
    }

    /** Traces a shape. Quadratic curves become cubic ones, which are all that PDF and TikZ know. */
    static void trace(Shape shape, Pen pen) {
        float[] p = new float[6];
        float x = 0;
        float y = 0;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int end = 0;
            switch (path.currentSegment(p)) {
                case PathIterator.SEG_MOVETO -> pen.move(p[0], p[1]);
                case PathIterator.SEG_LINETO -> pen.line(p[0], p[1]);
                case PathIterator.SEG_QUADTO -> {
                    pen.curve(new float[] {
                        (x + 2 * p[0]) / 3, (y + 2 * p[1]) / 3, (p[2] + 2 * p[0]) / 3, (p[3] + 2 * p[1]) / 3, p[2], p[3]
                    });
                    end = 2;
                }
                case PathIterator.SEG_CUBICTO -> {
                    pen.curve(p);
                    end = 4;
                }
                default -> pen.close();
            }
            x = p[end];
            y = p[end + 1];
        }
    }

    /**
     * A shape as text.
     *
     * @param templates for a move, a line, a curve and a close, with {@code %s} for each coordinate
     */
    static String text(Shape shape, String... templates) {
        StringBuilder text = new StringBuilder();
        trace(shape, new Pen() {
            @Override
            public void move(float x, float y) {
                text.append(format(templates[0], x, y));
            }

            @Override
            public void line(float x, float y) {
                text.append(format(templates[1], x, y));
            }

            @Override
            public void curve(float[] p) {
                text.append(format(templates[2], p[0], p[1], p[2], p[3], p[4], p[5]));
            }

            @Override
            public void close() {
                text.append(templates[3]);
            }
        });
        return text.toString();
    }

    /** Fills each {@code %s} of a template with a number. */
    static String format(String template, double... numbers) {
        return template.formatted(
                Arrays.stream(numbers).mapToObj(number -> number(number, 2)).toArray());
    }

    /** A number without trailing zeros, the same in every locale. */
    static String number(double value, int decimals) {
        return BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals)
                .stripTrailingZeros()
                .toPlainString();
    }

    static double opacity(int colour) {
        return (colour >>> 24) / 255.0;
    }

    static BufferedImage image(Rectangle area, Surface.RowSource rows) {
        PixelSurface pixels = new PixelSurface(area.width, area.height);
        pixels.raster(new Rectangle(area.getSize()), rows);
        return PictureWriter.opaque(pixels);
    }
}
