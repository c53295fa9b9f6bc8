package org.starstep.search;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;

/**
 * A* (Hart, Nilsson and Raphael, 1968), one expansion for each step.
 *
 * <p>The path is a shortest one if the heuristic is consistent, or if it is admissible and the query reopens. An
 * expansion takes time O(d log n) for d neighbours and n open nodes.
 */
public final class AStar implements Search {
    private final Query query;
    private final Frontier frontier;
    private long steps;
    private @Nullable Outcome outcome;
    private int[] path = new int[0];

    /** Takes over the frontier, whose earlier search must not be stepped again. */
    public AStar(Query query, Frontier frontier) {
        this.query = query;
        this.frontier = frontier;
        frontier.reset(query);
    }

    @Override
    public void subscribe(SearchListener listener) {
        frontier.subscribe(listener);
    }

    @Override
    public boolean step() {
        if (outcome != null) {
            return false;
        }
        if (steps++ == 0) {
            frontier.openStart(query.start());
        } else {
            expandOrEnd();
        }
        frontier.endStep();
        return true;
    }

    private void expandOrEnd() {
        int node = frontier.best();
        if (node == Graph.NO_NODE) {
            outcome = Outcome.NO_PATH;
        } else if (node == query.goal()) {
            frontier.take(node);
            path = frontier.announcePath(node);
            outcome = Outcome.FOUND;
        } else if (frontier.expanded() >= query.maxExpansions()) {
            outcome = Outcome.LIMIT;
        } else {
            frontier.take(node);
            frontier.expand(node);
        }
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    @Override
    public int[] path() {
        return path.clone();
    }

    @Override
    public Counters counters() {
        return frontier.counters(steps);
    }
}
