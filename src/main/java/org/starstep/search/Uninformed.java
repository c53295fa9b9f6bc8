package org.starstep.search;

import org.starstep.graph.Cost;

/**
 * Breadth-first and depth-first search. Nodes go by their time of arrival, so the open set is a queue or a stack. Neither looks at
 * costs, but each node gets the g of the way by which it was reached.
 */
public final class Uninformed extends BestFirst {
    private final boolean stack;
    private final Edges edges = new Edges();

    /** Kept only for listeners. */
    private int[] depth = {};

    private long queued;

    private Uninformed(Query query, Frontier frontier, TieBreak order) {
        super(query.blind(order), frontier);
        stack = order == TieBreak.LIFO;
    }

    /** A node is queued once, so the path has the fewest moves. */
    public static Uninformed breadthFirst(Query query, Frontier frontier) {
        return new Uninformed(query, frontier, TieBreak.FIFO);
    }

    /** A node that is reached again moves to the top of the stack, which gives the order of the recursive search. */
    public static Uninformed depthFirst(Query query, Frontier frontier) {
        return new Uninformed(query, frontier, TieBreak.LIFO);
    }

    @Override
    protected void begin() {
        super.begin();
        if (listener() != SearchListener.NONE) {
            depth = new int[query.graph().nodeCount()];
            listener().set(Channel.DEPTH, query.start(), 0);
        }
    }

    @Override
    protected void expand(int node) {
        frontier.close(node);
        edges.truncate(0);
        query.graph().successors(node, edges);
        for (int i = 0; i < edges.size(); i++) {
            // A stack gives back last what it got first.
            int edge = stack ? edges.size() - 1 - i : i;
            int target = edges.target(edge);
            if (stack ? !frontier.isClosed(target) : frontier.g(target) == Cost.INFINITE) {
                // Each arrival in a queue gets a bucket of its own, so that nothing needs sorting.
                long key = stack ? 0 : ++queued * OpenSet.BUCKET;
                frontier.place(target, frontier.g(node) + edges.cost(edge), node, key);
                if (depth.length > 0) {
                    depth[target] = depth[node] + 1;
                    listener().set(Channel.DEPTH, target, depth[target]);
                }
            }
        }
    }
}
