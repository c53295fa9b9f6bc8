package org.starstep.scenario;

import java.util.List;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.search.Counters;
import org.starstep.search.Outcome;

/**
 * How a search ended.
 *
 * @param route the nodes from start to goal; empty without a path
 * @param exactCost the sum of the path's moves in the units of {@link Cost}; {@link Cost#INFINITE} without a path
 * @param shortestCost the cost of a shortest path in the same units, if this search found a path
 * @param caveat a sentence that says why the algorithm's promise is off; empty if it holds
 * @param replans the results of the rounds of changes that followed this search
 */
public record Result(
        Outcome outcome,
        Route route,
        long exactCost,
        long shortestCost,
        Counters counters,
        String caveat,
        List<Result> replans) {
    Result withReplans(List<Result> later) {
        return later.isEmpty()
                ? this
                : new Result(outcome, route, exactCost, shortestCost, counters, caveat, List.copyOf(later));
    }

    /** The path on a grid. */
    public List<Cell> path() {
        return route.cells();
    }

    public boolean found() {
        return outcome == Outcome.FOUND;
    }

    /** The cost of the path; infinite without one. */
    public double cost() {
        return found() ? Cost.toDouble(exactCost) : Double.POSITIVE_INFINITY;
    }

    /** Whether a path was found and none costs less. */
    public boolean isShortest() {
        return found() && exactCost == shortestCost;
    }

    /** How much more the path costs than a shortest one, in the units of {@link Cost}; 0 without a path. */
    public long excess() {
        return exactCost - shortestCost;
    }
}
