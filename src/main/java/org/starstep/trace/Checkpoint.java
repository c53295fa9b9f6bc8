package org.starstep.trace;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a frame's state, from which a far seek can set out. Between two checkpoints a search changes only a band of the
 * map, so each shares the other pages of its marks with the one before.
 */
final class Checkpoint {
    private static final int PAGE = 256;
    private static final int[] BLANK = new int[PAGE];

    private final int[][] pages;
    private final long[] openBits;
    private final int[] tally;

    Checkpoint(int[] marks, long[] openBits, int[] tally, @Nullable Checkpoint before) {
        pages = new int[(marks.length + PAGE - 1) / PAGE][];
        for (int page = 0; page < pages.length; page++) {
            int from = page * PAGE;
            int length = Math.min(PAGE, marks.length - from);
            int[] old = before == null ? BLANK : before.pages[page];
            boolean same = Arrays.equals(old, 0, length, marks, from, from + length);
            pages[page] = same ? old : Arrays.copyOfRange(marks, from, from + length);
        }
        this.openBits = openBits.clone();
        this.tally = tally.clone();
    }

    void copyTo(int[] intoMarks, long[] intoOpenBits, int[] intoTally) {
        for (int page = 0; page < pages.length; page++) {
            System.arraycopy(pages[page], 0, intoMarks, page * PAGE, Math.min(PAGE, intoMarks.length - page * PAGE));
        }
        System.arraycopy(openBits, 0, intoOpenBits, 0, openBits.length);
        System.arraycopy(tally, 0, intoTally, 0, tally.length);
    }
}
