package org.starstep.lab;

import org.starstep.search.Counters;
import org.starstep.search.Outcome;

/**
 * What one search did on the map of a trial.
 *
 * @param exactCost of its path, in the units of {@link org.starstep.graph.Cost}
 * @param shortest whether no path costs less
 * @param dijkstra the cells that Dijkstra's algorithm expands on the same map, with the same moves and ties
 */
public record Observation(
        Trial trial, Outcome outcome, long exactCost, boolean shortest, Counters counters, long dijkstra) {
    /** Only a search that reached the goal says how much work that takes. */
    public boolean found() {
        return outcome == Outcome.FOUND;
    }
}
