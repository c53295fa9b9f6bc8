package org.starstep.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.search.Change;

/**
 * The state of a search at one moment of its trace. It seeks in both directions, at a cost that follows the distance,
 * and a moment looks the same however it was reached. A frame belongs to one thread at a time.
 */
public final class Frame {
    /** Restoring a checkpoint takes about as long as replaying one write for this many nodes. */
    private static final int NODES_PER_WRITE = 4;

    private final Trace trace;
    private final WriteLog writes;
    private final int[] marks;
    private final long[] openBits;
    private final int[] tally = new int[Change.values().length];
    private int position;
    private int step;

    Frame(Trace trace) {
        this.trace = trace;
        writes = trace.writes;
        marks = new int[trace.nodeCount];
        openBits = new long[(marks.length + 63) / 64];
    }

    public Trace trace() {
        return trace;
    }

    /** Moves to the end of a step. Step 0 is the moment before the search. */
    public Frame seek(int target) {
        moveTo(trace.end(target));
        step = target;
        return this;
    }

    /** Moves into a step, to where only its first few writes have been made. */
    public Frame seekWithin(int target, int writesMade) {
        moveTo(Math.min(trace.end(target - 1) + writesMade, trace.end(target)));
        step = target;
        return this;
    }

    private void moveTo(int target) {
        Checkpoint nearest = null;
        long distance = (long) Math.abs(target - position) - marks.length / NODES_PER_WRITE;
        boolean fromScratch = target < distance;
        distance = Math.min(distance, target);
        for (Checkpoint checkpoint : trace.checkpoints) {
            if (Math.abs(target - checkpoint.position) < distance) {
                distance = Math.abs(target - checkpoint.position);
                nearest = checkpoint;
            }
        }
        if (nearest != null || fromScratch) {
            restore(nearest);
        }
        for (int index = position; index < target; index++) {
            long head = writes.head(index);
            tally[WriteLog.changeOrdinal(head)]++;
            setMark(WriteLog.node(head), WriteLog.mark(index, WriteLog.changeOrdinal(head)));
        }
        for (int index = position - 1; index >= target; index--) {
            long head = writes.head(index);
            tally[WriteLog.changeOrdinal(head)]--;
            setMark(WriteLog.node(head), WriteLog.replacedMark(head));
        }
        position = target;
    }

    private void setMark(int node, int mark) {
        marks[node] = mark;
        openBits[node >> 6] = (openBits[node >> 6] & ~(1L << node)) | (long) (mark & Status.OPEN_BIT) << node;
    }

    private void restore(@Nullable Checkpoint checkpoint) {
        Arrays.fill(openBits, 0);
        if (checkpoint == null) {
            Arrays.fill(marks, 0);
            Arrays.fill(tally, 0);
            position = 0;
            return;
        }
        System.arraycopy(checkpoint.marks, 0, marks, 0, marks.length);
        System.arraycopy(checkpoint.tally, 0, tally, 0, tally.length);
        position = checkpoint.position;
        for (int node = 0; node < marks.length; node++) {
            if ((marks[node] & Status.OPEN_BIT) != 0) {
                openBits[node >> 6] |= 1L << node;
            }
        }
    }

    public int step() {
        return step;
    }

    /** The node that this step took from the open set, or {@link Graph#NO_NODE}. */
    public int current() {
        return trace.current(step);
    }

    public Status status(int node) {
        return Status.ofBits(marks[node]);
    }

    /** Copies the states of consecutive nodes. Any of them joined by {@code |} can be read by {@link Status#ofBits}. */
    public void copyStatusBits(int firstNode, int[] into, int count) {
        System.arraycopy(marks, firstNode, into, 0, count);
    }

    /** The cheapest known cost from the start, or {@link Cost#INFINITE} for an unseen node. */
    public long g(int node) {
        return marks[node] == 0 ? Cost.INFINITE : writes.g(WriteLog.indexOf(marks[node]));
    }

    public int parent(int node) {
        return marks[node] == 0 ? Graph.NO_NODE : writes.parent(WriteLog.indexOf(marks[node]));
    }

    /** The chain of parents from the start to a node; empty for an unseen node. */
    public int[] pathTo(int node) {
        int length = 0;
        for (int at = node; at != Graph.NO_NODE && marks[at] != 0; at = parent(at)) {
            length++;
        }
        int[] path = new int[length];
        for (int at = node; length > 0; at = parent(at)) {
            path[--length] = at;
        }
        return path;
    }

    /** All that has happened to a node so far, oldest first. */
    public List<Write> history(int node) {
        List<Write> history = new ArrayList<>();
        for (int mark = marks[node]; mark != 0; mark = WriteLog.replacedMark(writes.head(WriteLog.indexOf(mark)))) {
            history.add(writes.get(WriteLog.indexOf(mark)));
        }
        Collections.reverse(history);
        return history;
    }

    /** When the node last changed, on a clock that advances with every write. */
    public int changedAt(int node) {
        return WriteLog.indexOf(marks[node]);
    }

    /** The open nodes, in ascending order of their numbers. */
    public int[] openNodes() {
        int count = 0;
        for (long bits : openBits) {
            count += Long.bitCount(bits);
        }
        int[] nodes = new int[count];
        int found = 0;
        for (int word = 0; found < count; word++) {
            for (long bits = openBits[word]; bits != 0; bits &= bits - 1) {
                nodes[found++] = word * 64 + Long.numberOfTrailingZeros(bits);
            }
        }
        return nodes;
    }

    public int expanded() {
        return tally[Change.CLOSED.ordinal()];
    }

    public int inserted() {
        return tally[Change.OPENED.ordinal()] + reopened();
    }

    public int relaxed() {
        return Math.max(0, inserted() + tally[Change.IMPROVED.ordinal()] - 1);
    }

    public int reopened() {
        return tally[Change.REOPENED.ordinal()];
    }
}
