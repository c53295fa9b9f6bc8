package org.starstep.search;

/**
 * A* (Hart, Nilsson and Raphael, 1968), one expansion for each step. With h = 0 it is Dijkstra's algorithm (1959).
 *
 * <p>The path is a shortest one if the heuristic is consistent, or if it is admissible and the query reopens. An
 * expansion takes time O(d log n) for d neighbours and n open nodes.
 */
public final class AStar extends BestFirst {
    /** Takes over the frontier, whose earlier search must not be stepped again. */
    public AStar(Query query, Frontier frontier) {
        super(query, frontier);
    }
}
