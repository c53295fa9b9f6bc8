package org.starstep.trace;

/** Where a node stands at some moment of a search. */
public enum Status {
    UNSEEN,
    OPEN,
    CLOSED,
    PATH;

    /** The number of low bits in which a status is packed. */
    static final int BITS = 3;

    static final int MASK = (1 << BITS) - 1;
    static final int OPEN_BIT = 1;
    static final int CLOSED_BIT = 2;
    static final int PATH_BIT = 4;

    private static final Status[] FOREMOST = {UNSEEN, OPEN, CLOSED, OPEN, PATH, PATH, PATH, PATH};

    /** The status in the low bits. Where several are merged, the path stands for all, and else the open set. */
    public static Status ofBits(int bits) {
        return FOREMOST[bits & MASK];
    }
}
