package org.starstep.search;

import org.starstep.graph.Graph;

/**
 * Everything that decides the course of a search.
 *
 * @param goal the node to reach, or {@link Graph#NO_NODE} to sweep all that can be reached
 * @param reopen whether a closed node goes back to the open set when a cheaper way to it turns up
 */
public record Query(
        Graph graph, int start, int goal, Heuristic heuristic, TieBreak tieBreak, boolean reopen, long maxExpansions) {}
