package org.starstep.search;

/**
 * Greedy best-first search: the least h goes first, and a node is expanded once. An open node still takes a cheaper way
 * to it. It finds a path if there is one, of any cost.
 */
public final class Greedy extends BestFirst {
    public Greedy(Query query, Frontier frontier) {
        super(query, frontier);
    }

    @Override
    protected void expand(int node) {
        frontier.close(node);
        query.graph().successors(node, (target, cost) -> {
            long g = frontier.g(node) + cost;
            if (g < frontier.g(target) && !frontier.isClosed(target)) {
                frontier.place(target, g, node, query.heuristic().estimate(target));
            }
        });
    }
}
