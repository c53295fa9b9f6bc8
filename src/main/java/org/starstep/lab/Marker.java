package org.starstep.lab;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import org.starstep.render.Palette;
import org.starstep.render.Surface;

/** The look of a series. Each has its own shape, so that none is told by its colour alone. */
public record Marker(int series, Palette palette) {
    private static final int SHAPES = 6;

    int colour() {
        return switch (series % SHAPES) {
            case 0 -> palette.accent();
            case 1 -> palette.pathLine();
            case 2 -> palette.warning();
            case 3 -> palette.text();
            case 4 -> palette.openEdge();
            default -> palette.mutedText();
        };
    }

    /** Draws it around a point. Once the shapes are used up, they come again hollow. */
    public void draw(Surface surface, double x, double y, double radius) {
        Shape shape = shape(x, y, radius);
        surface.stroke(shape, palette.surface(), 0.4 * radius, 0);
        surface.fill(shape, colour());
        if (series >= SHAPES) {
            surface.fill(shape(x, y, 0.55 * radius), palette.surface());
        }
    }

    private Shape shape(double x, double y, double radius) {
        return switch (series % SHAPES) {
            case 0 -> circle(x, y, radius);
            case 1 -> polygon(x, y, 4, 45, 1.25 * radius, 1);
            case 2 -> polygon(x, y, 3, -90, 1.35 * radius, 1);
            case 3 -> polygon(x, y, 4, 0, 1.25 * radius, 1);
            case 4 -> polygon(x, y, 3, 90, 1.35 * radius, 1);
            default -> polygon(x, y, 10, -90, 1.45 * radius, 0.5);
        };
    }

    static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** Every other corner is drawn in to a share of the radius, which makes a star. */
    private static Shape polygon(double x, double y, int corners, double degrees, double radius, double share) {
        Path2D path = new Path2D.Double();
        for (int i = 0; i < corners; i++) {
            double angle = Math.toRadians(degrees + 360.0 * i / corners);
            double reach = i % 2 == 0 ? radius : share * radius;
            if (i == 0) {
                path.moveTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
            } else {
                path.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
            }
        }
        path.closePath();
        return path;
    }
}
