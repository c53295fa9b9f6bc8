package org.starstep.search;

/** A search that can go on after the graph has changed, and reuses what it knows. */
public interface Replanner extends Search {
    /**
     * Makes a search that has ended ready for another round, in which its steps and counters start again.
     *
     * @param next the same nodes, and the same end from which the search sets out
     * @param touched every node with an edge that may have changed, in or out
     */
    void replan(Query next, int[] touched);
}
