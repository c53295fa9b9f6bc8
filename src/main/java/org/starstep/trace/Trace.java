package org.starstep.trace;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.search.Change;

/**
 * The recorded steps of a search, counted from 1. It never changes, so frames on several threads may share it.
 *
 * <p>A write takes two longs: a head with its change, node and parent, and then its g. A step takes one.
 */
public final class Trace {
    static final int MAX_NODES = 1 << 26;

    private static final int NODE_BITS = 28;
    private static final Change[] CHANGES = Change.values();

    private final int nodeCount;
    private final LongLog writes;
    private final LongLog stepLog;
    private final int steps;

    Trace(int nodeCount, LongLog writes, LongLog stepLog) {
        this.nodeCount = nodeCount;
        this.writes = writes;
        this.stepLog = stepLog;
        steps = stepLog.size();
    }

    static long head(Change change, int node, int parent) {
        return ((long) parent << 32) | ((long) change.ordinal() << NODE_BITS) | node;
    }

    long head(int write) {
        return writes.get(2 * write);
    }

    static int node(long head) {
        return (int) head & ((1 << NODE_BITS) - 1);
    }

    static int changeOrdinal(long head) {
        return (int) head >>> NODE_BITS;
    }

    static long step(int writesSoFar, int current) {
        return ((long) current << 32) | writesSoFar;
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
        return Objects.checkIndex(step, steps + 1) == 0 ? Graph.NO_NODE : (int) (stepLog.get(step - 1) >> 32);
    }

    /** What a step changed, in order. */
    public List<Write> writesOf(int step) {
        return IntStream.range(end(step - 1), end(step)).mapToObj(this::write).toList();
    }

    /** All that ever happens to a node, in order. It reads the whole trace. */
    public List<Write> writesTo(int node) {
        return IntStream.range(0, end(steps))
                .filter(write -> node(head(write)) == node)
                .mapToObj(this::write)
                .toList();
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

    int nodeCount() {
        return nodeCount;
    }

    /** The number of writes up to the end of a step. */
    int end(int step) {
        return Objects.checkIndex(step, steps + 1) == 0 ? 0 : (int) stepLog.get(step - 1);
    }

    long g(int write) {
        return writes.get(2 * write + 1);
    }

    int parent(int write) {
        return (int) (head(write) >> 32);
    }

    Write write(int index) {
        long head = head(index);
        return new Write(index, CHANGES[changeOrdinal(head)], node(head), g(index), parent(index));
    }
}
