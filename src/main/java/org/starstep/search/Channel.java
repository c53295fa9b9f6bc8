package org.starstep.search;

/**
 * What an event writes to. A channel of the nodes holds a status, a value and a parent for each of them. A channel of
 * the run holds one value, and the node that it concerns.
 */
public enum Channel {
    /** The search itself. The value is the cheapest known cost: g, or rhs in LPA* and D* Lite. */
    MAIN(true),
    /** A second search, from the goal. */
    BACKWARD(true),
    /** The moves from the start. */
    DEPTH(true),
    /** How often a node has been expanded. */
    VISITS(true),
    /** The g of LPA* and D* Lite, which follows rhs only when the node is expanded. */
    SETTLED(true),
    /** The first part of the key under which a node is queued. */
    KEY(true),
    /** 1 for a node that the robot has seen, else 0. */
    KNOWN(true),

    /** The ordinal of a {@link Stage}. A step that writes none is an expansion. */
    STAGE(false),
    /** The cost of the best path through both frontiers, and where they meet on it. */
    MEETING(false),
    /** The largest f that a depth-first pass may enter. */
    BOUND(false),
    /** The least f that this pass has cut off. */
    NEXT_BOUND(false),
    /** The f of a node that was cut off. */
    CUT_OFF(false),
    /** The node on top of the stack, with the number of nodes on it. */
    TOP(false),
    /** The most nodes that the stack has held. */
    DEEPEST(false),
    /** The next node of a route that is being put together, with the cost up to it. */
    ROUTE(false),
    /** Where the robot stands, with the cost of its walk so far. */
    ROBOT(false),
    /** What D* Lite adds to each new key, to make up for the robot's moves. */
    KEY_OFFSET(false);

    private final boolean perNode;

    Channel(boolean perNode) {
        this.perNode = perNode;
    }

    /** Whether its values are plain numbers, and not in the units of {@link org.starstep.graph.Cost}. */
    public boolean isCount() {
        return this == DEPTH || this == VISITS || this == KNOWN || this == STAGE || this == TOP || this == DEEPEST;
    }

    public boolean isPerNode() {
        return perNode;
    }
}
