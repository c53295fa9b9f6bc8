package org.starstep.graph;

/**
 * A directed graph whose nodes are the numbers from 0 to {@code nodeCount() - 1}. The numbering is the last word in a
 * tie: the smaller node goes first.
 */
public interface Graph {
    /** Stands where there is no node, as for the parent of the start. */
    int NO_NODE = -1;

    Graph EMPTY = new Graph() {
        @Override
        public int nodeCount() {
            return 0;
        }

        @Override
        public void successors(int node, EdgeVisitor visitor) {}

        @Override
        public Graph reversed() {
            return this;
        }
    };

    int nodeCount();

    /** Visits each successor once, in the order in which a search must look at them. */
    void successors(int node, EdgeVisitor visitor);

    /** Visits, in the same order, just those successors whose {@code g} would fall by coming from this node. */
    default void cheaperSuccessors(int node, long[] g, Relaxer relaxer) {
        successors(node, (target, cost) -> {
            if (g[node] + cost < g[target]) {
                relaxer.relax(target, g[node] + cost, node);
            }
        });
    }

    /** The cost of the edge between two nodes; {@link Cost#INFINITE} if there is none. */
    default long cost(int from, int to) {
        long[] least = {Cost.INFINITE};
        successors(from, (target, cost) -> least[0] = target == to ? Math.min(least[0], cost) : least[0]);
        return least[0];
    }

    /** The sum of the edges along a path. */
    default long cost(int[] path) {
        long sum = 0;
        for (int i = 1; i < path.length; i++) {
            sum += cost(path[i - 1], path[i]);
        }
        return sum;
    }

    /** Whether any edge costs nothing. */
    default boolean hasFreeEdge() {
        boolean[] found = {false};
        for (int node = 0; node < nodeCount() && !found[0]; node++) {
            successors(node, (target, cost) -> found[0] |= cost == 0);
        }
        return found[0];
    }

    /** The same nodes with every edge turned round at its own cost, for searching backwards. */
    Graph reversed();

    /** Receives the edges that leave a node. */
    @FunctionalInterface
    interface EdgeVisitor {
        /** Takes one edge, whose cost is in the units of {@link Cost}. */
        void edge(int target, long cost);
    }

    /** Receives the successors to which a cheaper way has turned up. */
    @FunctionalInterface
    interface Relaxer {
        void relax(int node, long newG, int from);
    }
}
