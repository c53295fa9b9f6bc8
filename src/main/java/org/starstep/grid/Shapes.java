package org.starstep.grid;

import java.util.ArrayDeque;
import java.util.Deque;
import org.starstep.graph.Interruption;

/** Draws lines, rectangles and fills on grids. What falls off the grid is left out. */
public final class Shapes {
    private Shapes() {}

    /** A line whose cells touch along their sides, so that no kind of move slips through it. */
    public static Grid line(Grid grid, Cell from, Cell to, int terrain) {
        Grid.Editor editor = grid.edit();
        long across = Math.abs(to.x() - from.x());
        long down = Math.abs(to.y() - from.y());
        int x = 0;
        int y = 0;
        while (x <= across && y <= down) {
            Cell cell = new Cell(
                    from.x() + x * Integer.signum(to.x() - from.x()), from.y() + y * Integer.signum(to.y() - from.y()));
            if (grid.contains(cell)) {
                editor.set(cell.x(), cell.y(), terrain);
            }
            // The line leaves a cell through whichever border it meets first.
            if ((2L * x + 1) * down <= (2L * y + 1) * across) {
                x++;
            } else {
                y++;
            }
        }
        return editor.build();
    }

    /** A solid rectangle between two opposite corners. */
    public static Grid rectangle(Grid grid, Cell from, Cell to, int terrain) {
        Grid.Editor editor = grid.edit();
        int left = Math.max(0, Math.min(from.x(), to.x()));
        int right = Math.min(grid.width() - 1, Math.max(from.x(), to.x()));
        int bottom = Math.min(grid.height() - 1, Math.max(from.y(), to.y()));
        for (int y = Math.max(0, Math.min(from.y(), to.y())); y <= bottom; y++) {
            editor.setRun(left, right, y, terrain);
        }
        return editor.build();
    }

    /** The four sides of a rectangle between two opposite corners. */
    public static Grid outline(Grid grid, Cell from, Cell to, int terrain) {
        Grid drawn = grid;
        for (Cell corner : new Cell[] {new Cell(from.x(), to.y()), new Cell(to.x(), from.y())}) {
            drawn = rectangle(rectangle(drawn, from, corner, terrain), corner, to, terrain);
        }
        return drawn;
    }

    /** Fills the cells that have the same terrain as one cell and are joined to it along their sides. */
    public static Grid fill(Grid grid, Cell seed, int terrain) {
        if (!grid.contains(seed) || grid.terrain(seed) == terrain) {
            return grid;
        }
        int old = grid.terrain(seed);
        Grid.Editor editor = grid.edit();
        Deque<Cell> seeds = new ArrayDeque<>();
        seeds.add(seed);
        while (!seeds.isEmpty()) {
            Interruption.check();
            Cell cell = seeds.remove();
            int y = cell.y();
            if (editor.terrain(cell.x(), y) != old) {
                continue;
            }
            int left = cell.x();
            int right = cell.x();
            while (left > 0 && editor.terrain(left - 1, y) == old) {
                left--;
            }
            while (right + 1 < grid.width() && editor.terrain(right + 1, y) == old) {
                right++;
            }
            editor.setRun(left, right, y, terrain);
            for (int row = y == 0 ? 1 : y - 1; row <= Math.min(y + 1, grid.height() - 1); row += 2) {
                seedRuns(editor, left, right, row, old, seeds);
            }
        }
        return editor.build();
    }

    private static void seedRuns(Grid.Editor editor, int left, int right, int y, int old, Deque<Cell> seeds) {
        boolean inRun = false;
        for (int x = left; x <= right; x++) {
            boolean matches = editor.terrain(x, y) == old;
            if (matches && !inRun) {
                seeds.add(new Cell(x, y));
            }
            inRun = matches;
        }
    }
}
