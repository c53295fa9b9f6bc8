package org.starstep.search;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;

/** What all searches share: their listeners, the count of their steps, and how they ended. */
public abstract class Stepped implements Search {
    private SearchListener listener = SearchListener.NONE;
    private long steps;
    private @Nullable Outcome outcome;
    private int[] path = {};

    @Override
    public void subscribe(SearchListener added) {
        listener = listener.andThen(added);
    }

    @Override
    public final boolean step() {
        if (outcome != null) {
            return false;
        }
        if (steps++ == 0) {
            begin();
        } else {
            advance();
        }
        listener.stepEnded();
        return true;
    }

    /** Takes the first step. */
    protected abstract void begin();

    /** Takes any later step. */
    protected abstract void advance();

    protected final SearchListener listener() {
        return listener;
    }

    protected final long steps() {
        return steps;
    }

    /** Ends the search with this step, without a path. */
    protected final void end(Outcome why) {
        outcome = why;
    }

    /** Ends the search with this step, and with a path from start to goal. */
    protected final void end(int[] found) {
        path = found;
        outcome = Outcome.FOUND;
    }

    /** Ends the search with a path of single moves on a graph, and publishes each node with the cost up to it. */
    protected final void announce(int[] found, Graph graph) {
        long g = 0;
        for (int i = 0; i < found.length && listener != SearchListener.NONE; i++) {
            g += i == 0 ? 0 : graph.cost(found[i - 1], found[i]);
            listener.on(Change.PATH, found[i], g, i == 0 ? Graph.NO_NODE : found[i - 1]);
        }
        end(found);
    }

    /** Makes the next step the first of a new round. */
    final void resume() {
        steps = 0;
        outcome = null;
        path = new int[0];
    }

    @Override
    public final Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    @Override
    public final int[] path() {
        return path.clone();
    }
}
