package org.starstep.grid;

import java.util.List;
import org.starstep.graph.Cost;

/**
 * How a search moves on a grid.
 *
 * @param diagonalCost the length of a diagonal move, in the units of {@link Cost}
 * @param order the directions in the order in which they are looked at; diagonals are dropped for four moves
 */
public record MoveRules(Moves moves, long diagonalCost, List<Direction> order) {
    public MoveRules {
        order = order.stream()
                .filter(direction -> moves != Moves.FOUR || !direction.isDiagonal())
                .toList();
    }

    public long length(Direction direction) {
        return direction.isDiagonal() ? diagonalCost : Cost.ONE;
    }
}
