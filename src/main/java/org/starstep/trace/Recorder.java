package org.starstep.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.SearchListener;

/** Listens to a search from its first step and makes a {@link Trace} of it. */
public final class Recorder implements SearchListener {
    /** What a write costs at most, with its share of the steps and of one frame's links and checkpoints. */
    private static final int BYTES_PER_WRITE = 26;

    private final Slots slots;
    private final List<Integer> firstSteps = new ArrayList<>(List.of(1));
    private final LongLog writes = new LongLog();
    private final LongLog steps = new LongLog();
    private int current = Graph.NO_NODE;
    private boolean full;
    private long writeLimit;

    /** The first write since everything was last forgotten. */
    private int firstAlive;

    /** Records until the trace and a frame hold about {@code maxBytes}, and then lets the search go on unrecorded. */
    public Recorder(int nodeCount, Set<Channel> channels, long maxBytes) {
        slots = new Slots(nodeCount, channels);
        // The last step may add a few writes for every slot.
        writeLimit = Math.min(maxBytes / BYTES_PER_WRITE, Frame.MAX_WRITES - 3L * slots.count());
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
    public void on(Channel channel, Change change, int node, long value, int parent) {
        if (full) {
            return;
        }
        if (change == Change.CURRENT) {
            current = node;
        } else if (channel.isPerNode()) {
            on(change, slots.first(channel) + node, value, parent);
        } else {
            on(change, slots.first(channel), value, node);
        }
    }

    /**
     * Makes the next step the first of a round. Returns false if nothing more is recorded.
     *
     * @param afresh whether that step begins by forgetting all that was written
     * @param bytes what else is kept for the round, which counts towards the ceiling
     */
    public boolean beginRound(boolean afresh, long bytes) {
        writeLimit -= bytes / BYTES_PER_WRITE;
        if (full) {
            return false;
        }
        firstSteps.add(steps() + 1);
        if (afresh) {
            BitSet written = new BitSet();
            for (int write = firstAlive; write < time(); write++) {
                written.set(Trace.slot(writes.get(2 * write)));
            }
            written.stream().forEach(slot -> on(Change.FORGOTTEN, slot, Cost.INFINITE, Graph.NO_NODE));
            firstAlive = time();
        }
        return true;
    }

    public int steps() {
        return steps.size();
    }

    /** The number of writes so far, which is the clock of {@link Frame#changedAt}. */
    public int time() {
        return writes.size() / 2;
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

    /** Ends the recording. */
    public Trace trace() {
        full = true;
        writes.trim();
        steps.trim();
        return new Trace(
                slots,
                writes,
                steps,
                firstSteps.stream().mapToInt(Integer::intValue).toArray());
    }
}
