package org.starstep.explain;

/** What an expansion makes of one neighbour. */
public enum Verdict {
    WALL("wall"),
    /** The cell is free, but the diagonal to it would cut a corner. */
    BLOCKED("blocked"),
    /** It is closed, and the search does not reopen. */
    STAYS_CLOSED("closed"),
    /** It has been queued before, and a node is queued once. */
    SEEN("seen"),
    /** A ray ends here without a jump point. */
    DEAD_END("dead end"),
    /** It moves to the top of the stack. */
    RESTACKED("to the top"),
    NO_BETTER("no better"),
    NEW("new"),
    IMPROVED("improved"),
    REOPENED("reopened");

    private final String label;

    Verdict(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Whether there is a move to it at all. */
    boolean isMove() {
        return this != WALL && this != BLOCKED && this != DEAD_END;
    }

    /** Whether the neighbour gets a new g. */
    public boolean relaxes() {
        return this == NEW || this == IMPROVED || this == REOPENED || this == RESTACKED;
    }
}
