package org.starstep.trace;

import org.starstep.graph.Graph;
import org.starstep.search.Change;
import org.starstep.search.SearchListener;

/** Listens to a search from its first step and makes a {@link Trace} of it. */
public final class Recorder implements SearchListener {
    /** What a write costs at most, with its share of the steps and of one frame's links and checkpoints. */
    private static final int BYTES_PER_WRITE = 26;

    private final int nodeCount;
    private final int writeLimit;
    private final LongLog writes = new LongLog();
    private final LongLog steps = new LongLog();
    private int current = Graph.NO_NODE;
    private boolean full;

    /** Records until the trace and a frame hold about {@code maxBytes}, and then lets the search go on unrecorded. */
    public Recorder(int nodeCount, long maxBytes) {
        if (nodeCount > Trace.MAX_NODES) {
            throw new IllegalArgumentException("A graph of " + nodeCount + " nodes is too large to record.");
        }
        this.nodeCount = nodeCount;
        // The last step may add a write for every node.
        writeLimit = (int) Math.min(maxBytes / BYTES_PER_WRITE, Frame.MAX_WRITES - nodeCount);
    }

    @Override
    public void on(Change change, int node, long g, int parent) {
        if (change == Change.CURRENT) {
            current = node;
        } else if (!full) {
            writes.append(Trace.head(change, node, parent), g);
        }
    }

    @Override
    public void stepEnded() {
        if (!full) {
            int writeCount = writes.size() >> 1;
            steps.append(Trace.step(writeCount, current));
            current = Graph.NO_NODE;
            full = writeCount >= writeLimit;
        }
    }

    /** The steps recorded so far. */
    public Trace trace() {
        return new Trace(nodeCount, writes, steps);
    }
}
