package org.starstep.search;

import org.starstep.graph.Graph;

/**
 * Everything that decides the course of a search.
 *
 * @param goal the node to reach, or {@link Graph#NO_NODE} to sweep all that can be reached
 * @param reopen whether a closed node goes back to the open set when a cheaper way to it turns up
 */
public record Query(
        Graph graph, int start, int goal, Heuristic heuristic, TieBreak tieBreak, boolean reopen, long maxExpansions) {
    /** The search from the goal to the start, along the edges turned round. */
    Query reversed(Heuristic toStart) {
        return new Query(graph.reversed(), goal, start, toStart, tieBreak, reopen, maxExpansions);
    }

    /** The same search with no heuristic and another tie-break. */
    Query blind(TieBreak order) {
        return new Query(graph, start, goal, Heuristic.ZERO, order, false, maxExpansions);
    }
}
