package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;

/** Paints the path that was found, and the path so far to the cell that is pointed at. */
record PathPainter(Surface surface, Viewport view, MapPicture picture, CellDetail detail) {
    /** A longer path is too dense to read as a line from afar, and the raster shows its cells in any case. */
    private static final int LONGEST_LINE = 30_000;

    void paint() {
        Playhead playhead = picture.playhead();
        if (playhead == null) {
            return;
        }
        Frame frame = playhead.frame();
        Grid grid = picture.scenario().grid();
        double share = detail.hasValues() ? 0.07 : 0.17;
        double width = Math.max(2.5 * view.scale(), view.cellSize() * share);
        // A recording that was cut short has no path in its frames, so its last step shows the one from the result.
        if (playhead.showsOutcome()) {
            List<Cell> path = playhead.recording().result().path();
            int colour = picture.palette().pathLine();
            if (path.size() <= LONGEST_LINE) {
                surface.stroke(line(path), colour, width, 0);
            } else if (view.hasTiles()) {
                surface.stroke(visibleMoves(grid, frame), colour, width, 0);
            }
        }
        Integer pointed = picture.pointed();
        if (pointed != null && frame.status(pointed) != Status.PATH) {
            int[] nodes = frame.pathTo(playhead.guide().channel(playhead, pointed), pointed, LONGEST_LINE);
            surface.stroke(
                    line(IntStream.of(nodes).mapToObj(grid::cell).toList()),
                    picture.palette().accent(),
                    0.7 * width,
                    0);
        }
    }

    /** A line through the cells, without the parts out of view and without points that add less than a pixel. */
    Path2D line(List<Cell> cells) {
        Rectangle2D near = view.visibleMap().getBounds2D();
        double margin = 2 * Math.max(view.cellSize(), view.scale());
        near.setRect(
                near.getX() - margin,
                near.getY() - margin,
                near.getWidth() + 2 * margin,
                near.getHeight() + 2 * margin);
        int stride = (int) Math.ceil(1 / view.cellSize());
        Path2D line = new Path2D.Float();
        boolean drawing = false;
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            boolean inView = near.contains(view.centreX(cell), view.centreY(cell));
            if (inView && !drawing) {
                line.moveTo(view.centreX(cell), view.centreY(cell));
            } else if (drawing && (!inView || isCorner(cells, i, stride))) {
                line.lineTo(view.centreX(cell), view.centreY(cell));
            }
            drawing = inView;
        }
        return line;
    }

    private static boolean isCorner(List<Cell> cells, int i, int stride) {
        if (i == cells.size() - 1 || stride > 1) {
            return i == cells.size() - 1 || i % stride == 0;
        }
        Cell before = cells.get(i - 1);
        Cell after = cells.get(i + 1);
        return before.x() + after.x() != 2 * cells.get(i).x()
                || before.y() + after.y() != 2 * cells.get(i).y();
    }

    private Path2D visibleMoves(Grid grid, Frame frame) {
        Rectangle cells = view.nearCells();
        Path2D moves = new Path2D.Float();
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                int node = y * grid.width() + x;
                if (frame.status(node) == Status.PATH && frame.parent(node) >= 0) {
                    Cell parent = grid.cell(frame.parent(node));
                    moves.moveTo(view.x(x + 0.5), view.y(y + 0.5));
                    moves.lineTo(view.centreX(parent), view.centreY(parent));
                }
            }
        }
        return moves;
    }
}
