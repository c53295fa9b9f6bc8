package org.starstep.trace;

/** The state of all nodes after some number of writes, from which a far seek can set out. */
final class Checkpoint {
    final int position;
    final int[] marks;

    /** How many writes of each kind of change came before. */
    final int[] tally;

    Checkpoint(int position, int[] marks, int[] tally) {
        this.position = position;
        this.marks = marks.clone();
        this.tally = tally.clone();
    }
}
