package org.starstep.scenario;

/** What an algorithm guarantees of the path that it finds. */
public enum Promise {
    SHORTEST,
    SHORTEST_IF_ADMISSIBLE,
    SHORTEST_IF_CONSISTENT,
    FEWEST_MOVES,
    NEAR_SHORTEST,
    A_PATH;

    /** Whether it is of a shortest path, under whatever heuristic that needs. */
    public boolean isShortest() {
        return compareTo(SHORTEST_IF_CONSISTENT) <= 0;
    }
}
