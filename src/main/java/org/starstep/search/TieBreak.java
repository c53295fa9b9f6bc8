package org.starstep.search;

/** Which of several open nodes with the same f goes first. A tie that remains goes to the smaller node number. */
public enum TieBreak {
    /** The larger g. */
    HIGH_G(-1, 0),
    /** The smaller g. */
    LOW_G(1, 0),
    /** The node whose g was set longest ago. */
    FIFO(0, 1),
    /** The node whose g was set last. */
    LIFO(0, -1),
    /** No further rule. */
    POSITION(0, 0);

    private final long perG;
    private final long perTick;

    TieBreak(long perG, long perTick) {
        this.perG = perG;
        this.perTick = perTick;
    }

    /** The smaller rank goes first. {@code setAt} is any clock that advances whenever a g is set. */
    public long rank(long g, long setAt) {
        return perG * g + perTick * setAt;
    }
}
