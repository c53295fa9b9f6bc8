package org.starstep.analysis;

import java.util.Optional;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.search.Heuristic;

/**
 * The values that one node's h may take while all the others stay.
 *
 * @param most {@link Cost#INFINITE} if there is no bound
 */
public record Leeway(long least, long most) {
    /** From 0 to the node's true cost. */
    public static Leeway admissible(int node, TrueDistances truth) {
        return new Leeway(0, truth.from(node));
    }

    /** The values that are consistent on every edge into and out of the node; empty if there are none. */
    public static Optional<Leeway> consistent(int node, Graph graph, int goal, Heuristic h) {
        long[] bounds = {0, node == goal ? 0 : Cost.INFINITE};
        graph.reversed().successors(node, (before, cost) -> {
            if (before != node) {
                bounds[0] = Math.max(bounds[0], h.estimate(before) - cost);
            }
        });
        graph.successors(node, (after, cost) -> {
            if (after != node) {
                bounds[1] = Math.min(bounds[1], cost + h.estimate(after));
            }
        });
        return bounds[0] <= bounds[1] ? Optional.of(new Leeway(bounds[0], bounds[1])) : Optional.empty();
    }

    public boolean contains(long value) {
        return least <= value && value <= most;
    }
}
