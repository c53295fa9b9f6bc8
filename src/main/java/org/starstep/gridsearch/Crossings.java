package org.starstep.gridsearch;

import java.util.ArrayList;
import java.util.List;
import org.starstep.grid.Box;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.grid.Moves;

/** Chooses the moves by which the abstract graph leaves a cluster. Both sides of a border make the same choice. */
final class Crossings {
    /** From this width on, a gap gets a crossing at each end, and not one in its middle. */
    private static final int WIDE = 6;

    /** A move from an entrance of the cluster to one of its neighbour. */
    record Crossing(int inside, int outside, long cost) {}

    private final GridGraph map;
    private final Grid grid;
    private final List<Crossing> found = new ArrayList<>();

    private Crossings(GridGraph map) {
        this.map = map;
        grid = map.grid();
    }

    static List<Crossing> of(GridGraph map, Box box) {
        Crossings crossings = new Crossings(map);
        Cell corner = new Cell(box.x(), box.y());
        crossings.scan(corner, Direction.E, box.width(), Direction.N);
        crossings.scan(corner, Direction.S, box.height(), Direction.W);
        crossings.scan(new Cell(box.x(), box.bottom() - 1), Direction.E, box.width(), Direction.S);
        crossings.scan(new Cell(box.right() - 1, box.y()), Direction.S, box.height(), Direction.E);
        if (map.rules().moves() == Moves.EIGHT_ANY) {
            box.nodes(map.grid().width())
                    .forEach(node -> crossings.squeeze(map.grid().cell(node), box));
        }
        return List.copyOf(crossings.found);
    }

    private void scan(Cell first, Direction along, int length, Direction out) {
        int gap = 0;
        for (int i = 0; i <= length; i++) {
            if (i < length && map.isLegal(at(first, along, i), out)) {
                gap++;
                continue;
            }
            if (gap >= WIDE) {
                add(at(first, along, i - gap), out);
                add(at(first, along, i - 1), out);
            } else if (gap > 0) {
                add(at(first, along, i - 1 - gap / 2), out);
            }
            gap = 0;
        }
    }

    /** A diagonal between two walls may be the only way across, so each is a crossing of its own. */
    private void squeeze(Cell cell, Box box) {
        for (Direction direction : map.rules().order()) {
            Cell to = cell.step(direction);
            if (!box.contains(to.x(), to.y())
                    && direction.isDiagonal()
                    && map.isLegal(cell, direction)
                    && !grid.isFree(new Cell(cell.x(), to.y()))
                    && !grid.isFree(new Cell(to.x(), cell.y()))) {
                add(cell, direction);
            }
        }
    }

    private static Cell at(Cell first, Direction along, int place) {
        return new Cell(first.x() + place * along.dx(), first.y() + place * along.dy());
    }

    private void add(Cell inside, Direction out) {
        int from = grid.node(inside);
        int to = grid.node(inside.step(out));
        found.add(new Crossing(from, to, map.cost(from, to)));
    }
}
