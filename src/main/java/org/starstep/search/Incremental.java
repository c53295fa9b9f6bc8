package org.starstep.search;

import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;

/** What LPA* and D* Lite share: the loop that makes a plan, and the change from one round to the next. */
abstract class Incremental extends Stepped implements Replanner {
    final Estimates estimates;
    Query query;

    /** The nodes near this round's edits; null in the first round. */
    int @Nullable [] touched;

    private final String name;

    /** The estimates are those of a search that may run the other way than the query. */
    Incremental(String name, Query query, Query searched) {
        this.name = name;
        this.query = checked(query);
        estimates = new Estimates(searched, this::listener);
    }

    private Query checked(Query next) {
        if (next.graph().hasFreeEdge()) {
            throw new IllegalArgumentException(name
                    + " needs every edge to cost more than 0: two nodes joined by zero-cost edges could keep each"
                    + " other's outdated cost alive. Raise those costs, or use A*.");
        }
        return next;
    }

    @Override
    public void replan(Query next, int[] touchedNodes) {
        query = checked(next);
        touched = touchedNodes.clone();
        estimates.restartCounters();
        resume();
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
            planned();
        } else {
            end(Outcome.NO_PATH);
        }
    }

    /** Follows the last expansion for a plan that has a path. */
    abstract void planned();

    @Override
    public final Counters counters() {
        return estimates.counters(steps());
    }
}
