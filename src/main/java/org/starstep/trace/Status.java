package org.starstep.trace;

import java.util.Arrays;
import org.starstep.search.Change;

/** Where a node stands at some moment of a search. */
public enum Status {
    UNSEEN,
    OPEN,
    CLOSED,
    PATH;

    /** The number of low bits in which a status is packed. */
    static final int BITS = 3;

    static final int OPEN_BIT = 1;

    private static final int CLOSED_BIT = 2;
    private static final int PATH_BIT = 4;
    private static final int MASK = (1 << BITS) - 1;
    private static final Status[] FOREMOST = {UNSEEN, OPEN, CLOSED, OPEN, PATH, PATH, PATH, PATH};

    private static final int[] BIT_AFTER_CHANGE = Arrays.stream(Change.values())
            .mapToInt(change -> switch (change) {
                case OPENED, IMPROVED, REOPENED, CURRENT, QUEUED, UPDATED -> OPEN_BIT;
                case CLOSED, SETTLED, SET -> CLOSED_BIT;
                case FORGOTTEN -> 0;
                case PATH -> PATH_BIT;
            })
            .toArray();

    static int bitAfter(int changeOrdinal) {
        return BIT_AFTER_CHANGE[changeOrdinal];
    }

    /** The status in the low bits. Where several are merged, the path stands for all, and else the open set. */
    public static Status ofBits(int bits) {
        return FOREMOST[bits & MASK];
    }
}
