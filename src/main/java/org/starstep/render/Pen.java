package org.starstep.render;

import java.awt.Shape;
import org.starstep.explain.Mark;

/**
 * How a kind of mark is drawn.
 *
 * @param share the width of its line as a share of a cell
 * @param least that width in points, however small the cells are
 */
record Pen(int colour, double share, double least, boolean dashed) {
    private static final double WIDEST = 9;

    static Pen of(Mark.Kind kind, Palette palette) {
        int accent = palette.accent();
        return switch (kind) {
            case CHEAPEST -> new Pen(palette.warning(), 0.05, 2, true);
            case STACK, TRAIL, ROBOT -> new Pen(accent, 0.07, 2.2, false);
            case BEST, ROUTE -> new Pen(palette.pathLine(), 0.06, 2, true);
            case PLAN, MEETING -> new Pen(palette.pathLine(), 0.07, 2.5, false);
            case RAY -> new Pen(accent, 0.04, 1.3, false);
            case LEAP -> new Pen(Palette.mix(palette.closedDot(), palette.text(), 0.4), 0.04, 1.4, false);
            case EDGE -> new Pen(Palette.mix(palette.surface(), palette.mutedText(), 0.45), 0.02, 1, false);
            case ENTRANCE -> new Pen(palette.mutedText(), 0.02, 1, false);
            case CLUSTER -> new Pen(palette.mutedText(), 0.04, 1, false);
            case RANGE -> new Pen(accent, 0.04, 1.6, true);
            case REBUILT, EDIT, CUT_OFF -> new Pen(palette.warning(), 0.06, 2, false);
            case FORCED -> new Pen(palette.warning(), 0.05, 1.6, true);
        };
    }

    double width(double cell, double scale) {
        return Math.max(least * scale, Math.min(share * cell, WIDEST * scale));
    }

    void stroke(Surface surface, Shape shape, double cell, double scale) {
        double width = width(cell, scale);
        surface.stroke(shape, colour, width, dashed ? 4 * width : 0);
    }
}
