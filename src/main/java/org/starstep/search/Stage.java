package org.starstep.search;

import org.starstep.graph.Graph;

/** What a step is for. A search names any but {@link #EXPAND} on {@link Channel#STAGE}. */
public enum Stage {
    /** It expands a node, or ends the search. */
    EXPAND,
    /** It builds what the search will run on. */
    PREPARE,
    /** It opens the node from which the search sets out. */
    BEGIN,
    /** It starts again under a higher bound. */
    RAISE_BOUND,
    /** It turns an abstract edge into moves. */
    REFINE,
    /** It straightens the route. */
    SMOOTH,
    /** It takes in an edit of the map. */
    REPAIR,
    /** It gives up a heuristic that has proved inconsistent, and then expands a node. */
    DROP_HEURISTIC,
    /** It ends a plan with a path. */
    PLAN,
    /** The robot makes a move. */
    WALK;

    public void announce(SearchListener listener) {
        listener.set(Channel.STAGE, Graph.NO_NODE, ordinal());
    }
}
