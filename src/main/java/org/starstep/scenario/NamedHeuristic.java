package org.starstep.scenario;

import org.starstep.grid.Moves;

/** The heuristics that can be chosen by name. */
public enum NamedHeuristic {
    /** Manhattan for four moves and octile otherwise, so that it is always admissible. */
    AUTO,
    ZERO,
    MANHATTAN,
    EUCLIDEAN,
    CHEBYSHEV,
    OCTILE,
    /** The true cost to the goal. */
    PERFECT;

    /** The heuristic that this name stands for under these moves. */
    public NamedHeuristic resolve(Moves moves) {
        if (this != AUTO) {
            return this;
        }
        return moves == Moves.FOUR ? MANHATTAN : OCTILE;
    }
}
