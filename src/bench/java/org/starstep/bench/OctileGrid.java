package org.starstep.bench;

import java.util.ArrayList;
import java.util.List;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;

/** The Moving AI rules, from which the peers' graphs are built. */
final class OctileGrid {
    /** Rounded to a multiple of 2⁻³⁰ so that sums of doubles are exact; JGraphT throws on some queries otherwise. */
    private static final double SQRT2 = Math.rint(Math.sqrt(2) * (1 << 30)) / (1 << 30);

    private OctileGrid() {}

    static List<Cell> freeCells(Grid grid) {
        List<Cell> cells = new ArrayList<>();
        for (int node = 0; node < grid.width() * grid.height(); node++) {
            if (grid.isFree(grid.cell(node))) {
                cells.add(grid.cell(node));
            }
        }
        return cells;
    }

    static List<Cell> neighbours(Grid grid, Cell cell) {
        List<Cell> neighbours = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Cell next = cell.step(direction);
            if (grid.isFree(next)
                    && grid.isFree(new Cell(cell.x(), next.y()))
                    && grid.isFree(new Cell(next.x(), cell.y()))) {
                neighbours.add(next);
            }
        }
        return neighbours;
    }

    static double distance(int dx, int dy) {
        return Math.max(Math.abs(dx), Math.abs(dy)) + (SQRT2 - 1) * Math.min(Math.abs(dx), Math.abs(dy));
    }

    static double distance(Cell from, Cell to) {
        return distance(from.x() - to.x(), from.y() - to.y());
    }
}
