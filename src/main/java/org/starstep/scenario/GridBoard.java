package org.starstep.scenario;

import java.util.List;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/**
 * A grid with its ends. Making one throws an {@link IllegalArgumentException}, with a message for the user, if an end is
 * off the map or on a wall.
 *
 * @param rounds edits after each of which the path is planned again
 */
public record GridBoard(Grid grid, Cell start, Cell goal, List<Round> rounds) implements Board {
    public GridBoard {
        Scenario.checkEnd(grid, "start", start);
        Scenario.checkEnd(grid, "goal", goal);
        // A round without edits could not be saved.
        rounds = rounds.stream().filter(round -> !round.edits().isEmpty()).toList();
        Round.firstFault(rounds, grid, start, goal).ifPresent(fault -> {
            throw new IllegalArgumentException(fault.message());
        });
    }

    @Override
    public int nodeCount() {
        return grid.width() * grid.height();
    }

    @Override
    public int startNode() {
        return grid.node(start);
    }

    @Override
    public int goalNode() {
        return grid.node(goal);
    }

    @Override
    public String name(int node, Coordinates coordinates) {
        return coordinates.name(grid.cell(node));
    }

    @Override
    public long bytesBeyond(Board other) {
        return other instanceof GridBoard cells ? grid.bytesBeyond(cells.grid) : nodeCount();
    }
}
