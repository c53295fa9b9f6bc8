package org.starstep.trace;

import java.util.ArrayList;
import java.util.List;
import org.starstep.graph.Graph;
import org.starstep.search.Change;
import org.starstep.search.SearchListener;

/** Listens to a search from its first step and makes a {@link Trace} of it. */
public final class Recorder implements SearchListener {
    private static final int LEAST_CHECKPOINT_GAP = 1 << 20;

    /** What a write costs at most, with its share of the steps and the checkpoints. */
    private static final int BUDGET_PER_WRITE = WriteLog.BYTES_PER_WRITE + StepLog.BYTES_PER_STEP / 2 + 2;

    private final WriteLog writes = new WriteLog();
    private final StepLog steps = new StepLog();
    private final List<Checkpoint> checkpoints = new ArrayList<>();
    private final int[] marks;
    private final int[] tally = new int[Change.values().length];
    private final int writeLimit;
    private final int checkpointGap;
    private int nextPause;
    private int current = Graph.NO_NODE;
    private boolean full;

    /** Records until the trace holds about {@code maxBytes}, and then lets the search go on unrecorded. */
    public Recorder(int nodeCount, long maxBytes) {
        // A checkpoint takes four bytes for each node, which this gap makes two for each write.
        this(nodeCount, maxBytes, Math.max(LEAST_CHECKPOINT_GAP, 2 * nodeCount));
    }

    Recorder(int nodeCount, long maxBytes, int checkpointGap) {
        if (nodeCount > 1 << (WriteLog.NODE_BITS - 2)) {
            throw new IllegalArgumentException("A graph of " + nodeCount + " nodes is too large to record.");
        }
        marks = new int[nodeCount];
        // The last step may add a write for every node.
        writeLimit = (int) Math.min(maxBytes / BUDGET_PER_WRITE, WriteLog.MAX_WRITES - nodeCount);
        this.checkpointGap = checkpointGap;
        nextPause = Math.min(checkpointGap, writeLimit);
    }

    @Override
    public void on(Change change, int node, long g, int parent) {
        if (change == Change.CURRENT) {
            current = node;
        } else if (!full) {
            marks[node] = writes.append(change, node, g, parent, marks[node]);
        }
    }

    @Override
    public void stepEnded() {
        if (!full) {
            steps.append(writes.size(), current);
            current = Graph.NO_NODE;
            if (writes.size() >= nextPause) {
                checkpointOrStop();
            }
        }
    }

    private void checkpointOrStop() {
        full = writes.size() >= writeLimit;
        if (!full) {
            int counted = checkpoints.isEmpty() ? 0 : checkpoints.get(checkpoints.size() - 1).position;
            for (int index = counted; index < writes.size(); index++) {
                tally[WriteLog.changeOrdinal(writes.head(index))]++;
            }
            checkpoints.add(new Checkpoint(writes.size(), marks, tally));
            nextPause = (int) Math.min((long) writes.size() + checkpointGap, writeLimit);
        }
    }

    /** The steps recorded so far. */
    public Trace trace() {
        return new Trace(marks.length, writes, steps, List.copyOf(checkpoints));
    }
}
