package org.starstep.search;

/**
 * Lifelong Planning A* (Koenig, Likhachev and Furcy, 2004). After a change it expands only the nodes whose cost has
 * changed and matters. If the heuristic is consistent, that is at most twice each, and the path is a shortest one.
 */
public final class LifelongPlanning extends Incremental {
    /** Throws an {@link IllegalArgumentException}, with a message for the user, if an edge costs nothing. */
    public LifelongPlanning(Query query) {
        super("LPA*", query, query);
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
    void planned() {
        end(estimates.showPath(true));
    }
}
