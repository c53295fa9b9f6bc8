package org.starstep.explain;

/** What an expansion makes of one neighbour. */
public enum Verdict {
    WALL("wall"),
    /** The cell is free, but the diagonal to it would cut a corner. */
    BLOCKED("blocked"),
    /** It is closed, and the search does not reopen. */
    STAYS_CLOSED("closed"),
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

    /** Whether the neighbour gets a new g. */
    public boolean relaxes() {
        return this == NEW || this == IMPROVED || this == REOPENED;
    }
}
