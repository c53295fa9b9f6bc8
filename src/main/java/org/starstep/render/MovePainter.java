package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.function.IntConsumer;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** Paints chosen moves between the cells in view: faults as arrows, and routes as lines. */
record MovePainter(Surface surface, Viewport view, MapPicture picture) {
    /** Gives the moves to paint. */
    @FunctionalInterface
    interface Source {
        void forEachFrom(int node, IntConsumer target);

        default boolean anyFrom(int node) {
            boolean[] any = {false};
            forEachFrom(node, target -> any[0] = true);
            return any[0];
        }
    }

    /** It paints nothing where cells are too small for moves. */
    void paint(Source source, Stain stain) {
        if (!Stain.showsMoves(view.cellSize(), view.scale())) {
            return;
        }
        Grid grid = picture.scenario().grid();
        Rectangle cells = view.nearCells();
        int side = (int) view.cellSize();
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                Cell from = new Cell(x, y);
                source.forEachFrom(grid.node(from), target -> {
                    Cell to = grid.cell(target);
                    Move move = new Move(
                            to.x() - from.x(), to.y() - from.y(), side, view.scale(), stain, picture.palette());
                    int left = (int) view.x(from.x() + move.dx / 2.0);
                    surface.stamp(move, left, (int) view.y(from.y() + move.dy / 2.0), side, move::draw);
                });
            }
        }
    }

    /** The picture of a move, in a square the size of a cell that is centred between its two cells. */
    record Move(int dx, int dy, int side, double scale, Stain stain, Palette palette) {
        void draw(Surface surface) {
            double middle = side / 2.0;
            double width = Math.max(1.3 * scale, side / 30.0);
            if (stain.equals(Stain.ROUTE)) {
                surface.stroke(
                        new Line2D.Double(middle * (1 - dx), middle * (1 - dy), middle * (1 + dx), middle * (1 + dy)),
                        Palette.mix(palette.surface(), palette.pathLine(), 0.75),
                        1.1 * width,
                        0);
                return;
            }
            double half = Math.max(0.17 * side, Math.min(0.36 * side, 9 * scale));
            Path2D arrow = new Path2D.Double();
            arrow.moveTo(-half, 0);
            arrow.lineTo(half, 0);
            arrow.moveTo(0.35 * half, -0.5 * half);
            arrow.lineTo(half, 0);
            arrow.lineTo(0.35 * half, 0.5 * half);
            // A straight arrow keeps clear of the path's line.
            double aside = dx == 0 || dy == 0 ? 0.19 * side : 0;
            AffineTransform place =
                    AffineTransform.getTranslateInstance(middle + Math.abs(dy) * aside, middle - Math.abs(dx) * aside);
            place.rotate(dx, dy);
            surface.stroke(place.createTransformedShape(arrow), palette.warning(), 1.15 * width, 0);
        }
    }
}
