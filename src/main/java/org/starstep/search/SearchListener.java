package org.starstep.search;

/** Receives the event stream of a search. No object is made for an event, so listening is cheap. */
@FunctionalInterface
public interface SearchListener {
    SearchListener NONE = (change, node, g, parent) -> {};

    /** Takes one event, with the g and the parent that the node has after it. */
    void on(Change change, int node, long g, int parent);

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
            public void stepEnded() {
                first.stepEnded();
                second.stepEnded();
            }
        };
    }
}
