package org.starstep.search;

import org.starstep.graph.Graph;

/** Receives the event stream of a search. No object is made for an event, so listening is cheap. */
@FunctionalInterface
public interface SearchListener {
    SearchListener NONE = (change, node, g, parent) -> {};

    /** Takes one event of {@link Channel#MAIN}, with the g and the parent that the node has after it. */
    void on(Change change, int node, long g, int parent);

    /** Takes one event of any other channel. */
    default void on(Channel channel, Change change, int node, long value, int parent) {}

    /** Takes a new value of a channel that holds nothing else. */
    default void set(Channel channel, int node, long value) {
        on(channel, Change.SET, node, value, Graph.NO_NODE);
    }

    /** Follows the last event of each step. */
    default void stepEnded() {}

    /** A listener that tells this one and then the other. */
    default SearchListener andThen(SearchListener second) {
        SearchListener first = this;
        if (first == NONE) {
            return second;
        }
        return new SearchListener() {
            @Override
            public void on(Change change, int node, long g, int parent) {
                first.on(change, node, g, parent);
                second.on(change, node, g, parent);
            }

            @Override
            public void on(Channel channel, Change change, int node, long value, int parent) {
                first.on(channel, change, node, value, parent);
                second.on(channel, change, node, value, parent);
            }

            @Override
            public void stepEnded() {
                first.stepEnded();
                second.stepEnded();
            }
        };
    }
}
