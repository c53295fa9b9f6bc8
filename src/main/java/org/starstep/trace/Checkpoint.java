package org.starstep.trace;

/** A copy of a frame's state, from which a far seek can set out. */
final class Checkpoint {
    private final int[] marks;
    private final long[] openBits;
    private final int[] tally;

    Checkpoint(int[] marks, long[] openBits, int[] tally) {
        this.marks = marks.clone();
        this.openBits = openBits.clone();
        this.tally = tally.clone();
    }

    void copyTo(int[] intoMarks, long[] intoOpenBits, int[] intoTally) {
        System.arraycopy(marks, 0, intoMarks, 0, marks.length);
        System.arraycopy(openBits, 0, intoOpenBits, 0, openBits.length);
        System.arraycopy(tally, 0, intoTally, 0, tally.length);
    }
}
