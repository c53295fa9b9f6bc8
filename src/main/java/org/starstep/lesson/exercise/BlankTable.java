package org.starstep.lesson.exercise;

import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.util.List;
import org.starstep.export.Figure;
import org.starstep.render.Face;
import org.starstep.render.Palette;
import org.starstep.render.Surface;

/** A ruled trace table to write in, with only its first row filled. */
record BlankTable(List<String> header, String firstOpen, int from, int to, int rowHeight, Palette ink) {
    private static final int STEP_WIDTH = 52;
    private static final int NODE_WIDTH = 110;
    private static final int VALUE_WIDTH = 52;
    private static final double TEXT = 13.5;
    private static final double PADDING = 8;

    Figure figure() {
        return new Figure("An empty trace table", Figure.FULL_WIDTH, (to - from + 1) * rowHeight + 2, this::draw);
    }

    private void draw(Surface surface, Rectangle bounds, double scale) {
        int rule = Palette.mix(ink.line(), ink.mutedText(), 0.5);
        double height = rowHeight * scale;
        double bottom = bounds.y + (to - from + 1) * height;
        for (int row = 0; row <= to - from + 1; row++) {
            double y = bounds.y + row * height;
            surface.stroke(
                    new Line2D.Double(bounds.x, y, bounds.getMaxX(), y), row == 1 ? ink.text() : rule, 0.9 * scale, 0);
        }
        double x = bounds.x;
        for (int column = 0; column < header.size(); column++) {
            boolean value = column > 1 && column < header.size() - 1;
            surface.stroke(new Line2D.Double(x, bounds.y, x, bottom), rule, 0.9 * scale, 0);
            for (int row = 0; row <= to - from; row++) {
                surface.text(
                        row == 0 ? header.get(column) : cell(from + row - 1, column),
                        x + PADDING * scale,
                        bounds.y + (row + 0.66) * height,
                        row > 0 ? Face.REGULAR : value ? Face.ITALIC : Face.BOLD,
                        TEXT * scale,
                        ink.text());
            }
            x += scale * (column == 0 ? STEP_WIDTH : value ? VALUE_WIDTH : NODE_WIDTH);
        }
        surface.stroke(new Line2D.Double(bounds.getMaxX(), bounds.y, bounds.getMaxX(), bottom), rule, 0.9 * scale, 0);
    }

    private String cell(int step, int column) {
        if (column == 0) {
            return Integer.toString(step);
        }
        return step > 0 ? "" : column == header.size() - 1 ? firstOpen : "–";
    }
}
