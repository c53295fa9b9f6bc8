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

    Checkpoint(Ints marks, long[] openBits, int[] tally, @Nullable Checkpoint before) {
        pages = new int[(marks.length() + PAGE - 1) / PAGE][];
        int[] now = new int[PAGE];
        for (int page = 0; page < pages.length; page++) {
            int length = length(marks, page);
            marks.read(page * PAGE, now, length);
            int[] old = before == null ? BLANK : before.pages[page];
            pages[page] = Arrays.equals(old, 0, length, now, 0, length) ? old : now.clone();
        }
        this.openBits = openBits.clone();
        this.tally = tally.clone();
    }

    private static int length(Ints marks, int page) {
        return Math.min(PAGE, marks.length() - page * PAGE);
    }

    void copyTo(Ints intoMarks, long[] intoOpenBits, int[] intoTally) {
        for (int page = 0; page < pages.length; page++) {
            intoMarks.write(page * PAGE, pages[page], length(intoMarks, page));
        }
        System.arraycopy(openBits, 0, intoOpenBits, 0, openBits.length);
        System.arraycopy(tally, 0, intoTally, 0, tally.length);
    }
}
