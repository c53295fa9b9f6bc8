package org.starstep.export;

import java.util.stream.IntStream;
import org.starstep.explain.Words;

/**
 * Which steps to export: every nth of a range, and always both its ends.
 *
 * @param first from 1, or {@link #LAST}
 * @param most the number of steps that a longer choice is sampled to
 */
public record Steps(int first, int last, int every, int most) {
    /** Stands for the last step of any search. */
    public static final int LAST = Integer.MAX_VALUE;

    public Steps {
        if (first < 1 || last < 1) {
            throw new IllegalArgumentException("Steps are counted from 1.");
        }
        if (first > last) {
            throw new IllegalArgumentException("The first step must not come after the last.");
        }
        if (every < 1) {
            throw new IllegalArgumentException("The distance between steps must be at least 1.");
        }
        if (most < (first == last ? 1 : 2)) {
            throw new IllegalArgumentException("The first and the last step take at least 2 frames.");
        }
    }

    public static Steps only(int step) {
        return new Steps(step, step, 1, 1);
    }

    public static Steps all(int most) {
        return new Steps(1, LAST, 1, most);
    }

    /** How many steps are asked for, before any sampling. */
    int wanted(int total) {
        return (int) (((long) within(last, total) - within(first, total) + every - 1) / every) + 1;
    }

    /** The steps to show of a search that has so many, spread evenly. */
    int[] pick(int total) {
        long gaps = wanted(total) - 1L;
        int count = (int) Math.min(gaps + 1, most);
        int from = within(first, total);
        int to = within(last, total);
        return IntStream.range(0, count)
                .map(i -> i == count - 1 ? to : (int) (from + i * gaps / (count - 1) * every))
                .toArray();
    }

    private static int within(int step, int total) {
        if (step != LAST && step > total) {
            throw new IllegalArgumentException("There is no step " + Words.number(step) + ": the search has "
                    + Words.counted(total, "step") + ".");
        }
        return Math.min(step, total);
    }
}
