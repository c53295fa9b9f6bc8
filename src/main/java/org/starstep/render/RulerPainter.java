package org.starstep.render;

import java.awt.Rectangle;

/** Numbers the columns above the map and the rows beside it, as densely as they can be read. */
record RulerPainter(Surface surface, Viewport view, Palette palette) {
    private static final int[] ROUND_STEPS = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};

    void paint() {
        Rectangle map = view.visibleMap();
        Rectangle cells = view.visibleCells();
        double scale = view.scale();
        double size = (view.cellSize() >= 60 * scale ? 15 : 12.5) * scale;
        double widest = Face.REGULAR.width(Integer.toString(cells.x + cells.width - 1), size);
        int step = step(view.hasTiles() ? widest + 0.55 * size : widest + 2 * size);
        for (int column = ceilTo(cells.x, step); column < cells.x + cells.width; column += step) {
            double x = view.x(column + 0.5);
            if (x >= map.x && x <= map.getMaxX()) {
                surface.centredText(
                        Integer.toString(column), x, map.y - 15 * scale, Face.REGULAR, size, palette.mutedText());
            }
        }
        for (int row = ceilTo(cells.y, step); row < cells.y + cells.height; row += step) {
            double y = view.y(row + 0.5);
            if (y >= map.y && y <= map.getMaxY()) {
                String text = Integer.toString(row);
                double x = map.x - 11 * scale - Face.REGULAR.width(text, size) / 2;
                surface.centredText(text, x, y, Face.REGULAR, size, palette.mutedText());
            }
        }
    }

    private int step(double pixelsApart) {
        for (int step : ROUND_STEPS) {
            if (step * view.cellSize() >= Math.max(pixelsApart, 15 * view.scale())) {
                return step;
            }
        }
        return 2000;
    }

    private static int ceilTo(int value, int step) {
        return (value + step - 1) / step * step;
    }
}
