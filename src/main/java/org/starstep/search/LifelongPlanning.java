package org.starstep.search;

import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;

/**
 * Lifelong Planning A* (Koenig, Likhachev and Furcy, 2004). After a change it expands only the nodes whose cost has
 * changed and matters, each at most twice. The path is a shortest one if the heuristic is consistent.
 */
public final class LifelongPlanning extends Stepped implements Replanner {
    private final Estimates estimates;
    private Query query;
    private int @Nullable [] touched;

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if an edge costs nothing. */
    public LifelongPlanning(Query query) {
        Estimates.requirePositiveCosts(query.graph(), "LPA*");
        this.query = query;
        estimates = new Estimates(query, this::listener);
    }

    @Override
    public void replan(Query next, int[] touchedNodes) {
        Estimates.requirePositiveCosts(next.graph(), "LPA*");
        query = next;
        touched = touchedNodes.clone();
        estimates.restartCounters();
        resume();
    }

    @Override
    protected void begin() {
        if (touched == null) {
            estimates.openRoot();
        } else {
            Stage.REPAIR.announce(listener());
            estimates.change(query, touched);
        }
    }

    @Override
    protected void advance() {
        int node = estimates.next();
        if (node != Graph.NO_NODE && estimates.atLimit()) {
            end(Outcome.LIMIT);
        } else if (node != Graph.NO_NODE) {
            estimates.expand(node);
        } else if (estimates.reachesTarget()) {
            Stage.PLAN.announce(listener());
            end(estimates.showPath(true));
        } else {
            end(Outcome.NO_PATH);
        }
    }

    @Override
    public Counters counters() {
        return estimates.counters(steps());
    }
}
