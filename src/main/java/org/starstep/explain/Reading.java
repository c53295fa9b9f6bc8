package org.starstep.explain;

/**
 * The numbers on a node, in the units of {@link org.starstep.graph.Cost}: two small ones, which the first two of a
 * guide's columns name, and a large one in the middle.
 */
public record Reading(long first, long second, long middle) {
    /** In place of a number that is not shown. */
    public static final long BLANK = -1;

    public boolean hasSmallNumbers() {
        return first != BLANK || second != BLANK;
    }
}
