package org.starstep.search;

import org.starstep.graph.Graph;

/**
 * The loop that takes the first open node and expands it, one for each step. As it stands it is A*; the other
 * algorithms change the key, the successors or the rule for a node that is reached again.
 */
public abstract class BestFirst extends Stepped {
    protected final Query query;
    protected final Frontier frontier;

    /** Takes over the frontier, whose earlier search must not be stepped again. */
    protected BestFirst(Query query, Frontier frontier) {
        this.query = query;
        this.frontier = frontier;
        frontier.reset(query);
    }

    @Override
    public final void subscribe(SearchListener added) {
        super.subscribe(added);
        frontier.publishTo(forFrontier());
    }

    /** What hears the events of the frontier. */
    protected SearchListener forFrontier() {
        return listener();
    }

    @Override
    protected void begin() {
        frontier.openStart(query.start());
    }

    @Override
    protected void advance() {
        int node = frontier.best();
        if (node == Graph.NO_NODE) {
            end(Outcome.NO_PATH);
        } else if (frontier.expanded() >= query.maxExpansions() && node != query.goal()) {
            end(Outcome.LIMIT);
        } else {
            frontier.take(node);
            if (node == query.goal()) {
                reachGoal();
            } else {
                expand(node);
                frontier.noteSize();
            }
        }
    }

    /** The open node that goes next, or {@link Graph#NO_NODE}. */
    public final int next() {
        return frontier.best();
    }

    /** Expands any open node, whether or not it is its turn, as a student may. It is not counted as a step. */
    public final void expandOutOfTurn(int node) {
        frontier.takeOutOfTurn(node);
        expand(node);
    }

    /** Closes a node that was taken, and looks at its successors. */
    protected void expand(int node) {
        frontier.expand(node);
    }

    /** Follows the taking of the goal. */
    protected void reachGoal() {
        int[] path = frontier.pathTo(query.goal());
        for (int node : path) {
            listener().on(Change.PATH, node, frontier.g(node), frontier.parent(node));
        }
        end(path);
    }

    @Override
    public final Counters counters() {
        return frontier.counters(steps());
    }
}
