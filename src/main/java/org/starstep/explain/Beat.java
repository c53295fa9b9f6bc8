package org.starstep.explain;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is said and marked at one position of the timeline: a whole step, or one line of it.
 *
 * @param lines the lines of the pseudocode that are lit
 * @param current the node that is shown as current, or {@link org.starstep.graph.Graph#NO_NODE}
 * @param writesMade how many of the step's writes have happened
 */
public record Beat(
        Prose sentence,
        Prose equation,
        Set<CodeLine> lines,
        int current,
        int writesMade,
        @Nullable Probe probe) {
    /** Stands for all the writes of a step. */
    static final int ALL_WRITES = Integer.MAX_VALUE / 2;
}
