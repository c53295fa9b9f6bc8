package org.starstep.trace;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;

/** The recorded steps of a search, counted from 1. It never changes, so frames on several threads may share it. */
public final class Trace {
    final int nodeCount;
    final WriteLog writes;
    final List<Checkpoint> checkpoints;
    private final StepLog stepLog;
    private final int steps;

    Trace(int nodeCount, WriteLog writes, StepLog stepLog, List<Checkpoint> checkpoints) {
        this.nodeCount = nodeCount;
        this.writes = writes;
        this.stepLog = stepLog;
        this.checkpoints = checkpoints;
        steps = stepLog.size();
    }

    public int steps() {
        return steps;
    }

    /** A new frame that shows the state after a step. */
    public Frame frameAt(int step) {
        return new Frame(this).seek(step);
    }

    /** The node that a step took from the open set, or {@link Graph#NO_NODE}. */
    public int current(int step) {
        return stepLog.current(Objects.checkIndex(step, steps + 1));
    }

    /** What a step changed, in order. */
    public List<Write> writesOf(int step) {
        return IntStream.range(end(step - 1), end(step)).mapToObj(writes::get).toList();
    }

    /** The step that made a write. */
    public int stepOf(Write write) {
        int low = 1;
        int high = steps;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (end(middle) > write.index()) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** The memory that the recording holds, checkpoints included. */
    public long bytes() {
        return (long) end(steps) * WriteLog.BYTES_PER_WRITE
                + (long) steps * StepLog.BYTES_PER_STEP
                + (long) checkpoints.size() * nodeCount * Integer.BYTES;
    }

    /** The number of writes up to the end of a step. */
    int end(int step) {
        return stepLog.end(Objects.checkIndex(step, steps + 1));
    }
}
