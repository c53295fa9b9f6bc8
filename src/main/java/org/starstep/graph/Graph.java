package org.starstep.graph;

/**
 * A directed graph whose nodes are the numbers from 0 to {@code nodeCount() - 1}. The numbering is the last word in a
 * tie: the smaller node goes first.
 */
public interface Graph {
    /** Stands where there is no node, as for the parent of the start. */
    int NO_NODE = -1;

    int nodeCount();

    /** Visits each successor once, in the order in which a search must look at them. */
    void successors(int node, EdgeVisitor visitor);

    /** Visits, in the same order, just those successors whose {@code g} would fall by coming from this node. */
    default void cheaperSuccessors(int node, long[] g, EdgeVisitor visitor) {
        successors(node, (target, cost) -> {
            if (g[node] + cost < g[target]) {
                visitor.edge(target, cost);
            }
        });
    }

    /** The same nodes with every edge turned round at its own cost, for searching backwards. */
    Graph reversed();

    /** Receives the edges that leave a node. */
    @FunctionalInterface
    interface EdgeVisitor {
        /** Takes one edge, whose cost is in the units of {@link Cost}. */
        void edge(int target, long cost);
    }
}
