package org.starstep.explain;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is said and marked at one position of the timeline: a whole step, or one line of it.
 *
 * @param lines the lines of the pseudocode that are lit, counted from 0
 * @param current the node that is shown as current, or {@link org.starstep.graph.Graph#NO_NODE}
 * @param writesMade how many of the step's writes have happened
 */
public record Beat(
        Prose sentence,
        Prose equation,
        Set<Integer> lines,
        int current,
        int writesMade,
        @Nullable Probe probe) {
    /** Stands for all the writes of a step. */
    static final int ALL_WRITES = Integer.MAX_VALUE / 2;

    Beat saying(Prose other) {
        return new Beat(other, equation, lines, current, writesMade, probe);
    }
}
