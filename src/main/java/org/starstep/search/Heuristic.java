package org.starstep.search;

import org.starstep.graph.Cost;

/** An estimate of the cost from a node to the goal. */
@FunctionalInterface
public interface Heuristic {
    Heuristic ZERO = node -> 0;

    /** The estimate h, in the units of {@link Cost}; never negative. */
    long estimate(int node);

    /** This heuristic multiplied by a weight, which is in the units of {@link Cost}. */
    default Heuristic weighted(long weight) {
        return weight == Cost.ONE ? this : node -> Cost.times(estimate(node), weight);
    }
}
