package org.starstep.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Stage;

/**
 * The state of a search at one moment of its trace. It seeks in both directions, at a cost that follows the distance,
 * and a moment looks the same however it was reached. A frame belongs to one thread at a time.
 *
 * <p>The whole state of a slot, such as a node on one channel, is its <em>mark</em>: the index of its latest write with its {@link Status} in the low bits,
 * or 0 while it is unseen. Going forwards, the frame notes the mark that each write replaces, so that going back costs
 * the same. It also leaves checkpoints behind, which bound the cost of any later seek.
 */
public final class Frame {
    static final int MAX_WRITES = Integer.MAX_VALUE >> Status.BITS;

    private static final int LEAST_CHECKPOINT_GAP = 1 << 20;

    /** Restoring a checkpoint takes about as long as replaying one write for this many nodes. */
    private static final int NODES_PER_WRITE = 4;

    private final Trace trace;
    private final Ints marks;
    private final Ints replaced;
    private final long[] openBits;
    private final int[] tally = new int[Trace.TALLIES];

    /** Checkpoint i stands after i + 1 gaps of writes, and the last at the end, where many seeks go. */
    private final List<Checkpoint> checkpoints = new ArrayList<>();

    private final int gap;
    private final int mostCheckpoints;
    private int position;
    private int step;

    Frame(Trace trace) {
        // A shorter gap would save less than restoring a checkpoint costs.
        this(trace, Math.max(LEAST_CHECKPOINT_GAP, trace.slots().count() / NODES_PER_WRITE));
    }

    Frame(Trace trace, int checkpointGap) {
        this.trace = trace;
        gap = checkpointGap;
        marks = new Ints(trace.slots().count());
        replaced = new Ints(trace.timeAfter(trace.steps()));
        mostCheckpoints = replaced.length() < gap ? 0 : (replaced.length() - 1) / gap + 1;
        openBits = new long[(marks.length() + 63) / 64];
    }

    public Trace trace() {
        return trace;
    }

    /** Moves to the end of a step. Step 0 is the moment before the search. */
    public Frame seek(int target) {
        moveTo(trace.timeAfter(target));
        step = target;
        return this;
    }

    /** Moves into a step, to where only its first few writes have been made. */
    public Frame seekWithin(int target, int writesMade) {
        moveTo(Math.min(trace.timeAfter(target - 1) + writesMade, trace.timeAfter(target)));
        step = target;
        return this;
    }

    private void moveTo(int target) {
        int below = Math.min(target / gap, checkpoints.size());
        int above = Math.min(below + 1, checkpoints.size());
        int nearest = target - positionOf(below) <= Math.abs(positionOf(above) - target) ? below : above;
        if (Math.abs(target - positionOf(nearest)) + marks.length() / NODES_PER_WRITE < Math.abs(target - position)) {
            restore(nearest);
        }
        while (checkpoints.size() < mostCheckpoints && positionOf(checkpoints.size() + 1) <= target) {
            forwardTo(positionOf(checkpoints.size() + 1));
            Checkpoint before = checkpoints.isEmpty() ? null : checkpoints.get(checkpoints.size() - 1);
            checkpoints.add(new Checkpoint(marks, openBits, tally, before));
        }
        forwardTo(target);
        for (int index = position - 1; index >= target; index--) {
            long head = trace.head(index);
            tally[Trace.tallyIndex(head)]--;
            setMark(Trace.slot(head), replaced.get(index));
        }
        position = target;
    }

    private int positionOf(int gaps) {
        return Math.min(gaps * gap, replaced.length());
    }

    private void forwardTo(int target) {
        for (int index = position; index < target; index++) {
            long head = trace.head(index);
            int change = Trace.changeOrdinal(head);
            tally[Trace.tallyIndex(head)]++;
            replaced.set(index, marks.get(Trace.slot(head)));
            setMark(Trace.slot(head), (index << Status.BITS) | Status.bitAfter(change));
        }
        position = Math.max(position, target);
    }

    private void setMark(int node, int mark) {
        marks.set(node, mark);
        openBits[node >> 6] = (openBits[node >> 6] & ~(1L << node)) | (long) (mark & Status.OPEN_BIT) << node;
    }

    private void restore(int gaps) {
        position = positionOf(gaps);
        if (gaps == 0) {
            marks.clear();
            Arrays.fill(openBits, 0);
            Arrays.fill(tally, 0);
        } else {
            checkpoints.get(gaps - 1).copyTo(marks, openBits, tally);
        }
    }

    public int step() {
        return step;
    }

    /** The number of writes that have been made, which is the clock of {@link #changedAt}. */
    public int time() {
        return position;
    }

    /** What this step is for, once its writes have been made. */
    public Stage stage() {
        long named = value(Channel.STAGE);
        return named != Cost.INFINITE && changedAt(Channel.STAGE, 0) >= trace.timeAfter(step - 1)
                ? Stage.values()[(int) named]
                : Stage.EXPAND;
    }

    /** The node that this step took from the open set, or {@link Graph#NO_NODE}. */
    public int current() {
        return trace.current(step);
    }

    public Status status(int node) {
        return Status.ofBits(marks.get(node));
    }

    /** Copies the states of consecutive nodes. Any of them joined by {@code |} can be read by {@link Status#ofBits}. */
    public void copyStatusBits(Channel channel, int firstNode, int[] into, int count) {
        marks.read(slot(channel, firstNode), into, count);
    }

    public Status status(Channel channel, int node) {
        return Status.ofBits(marks.get(slot(channel, node)));
    }

    /** What a channel holds for a node, or {@link Cost#INFINITE} for nothing. */
    public long value(Channel channel, int node) {
        return g(slot(channel, node));
    }

    public int parent(Channel channel, int node) {
        return parent(slot(channel, node));
    }

    public int changedAt(Channel channel, int node) {
        return changedAt(slot(channel, node));
    }

    /** What a channel of the run holds, or {@link Cost#INFINITE} for nothing. */
    public long value(Channel channel) {
        return value(channel, 0);
    }

    /** The node that a channel of the run is about, or {@link Graph#NO_NODE}. */
    public int node(Channel channel) {
        return parent(channel, 0);
    }

    private int slot(Channel channel, int node) {
        return trace.slots().first(channel) + node;
    }

    /** The cheapest known cost from the start, or {@link Cost#INFINITE} for an unseen node. */
    public long g(int node) {
        return marks.get(node) == 0 ? Cost.INFINITE : trace.g(changedAt(node));
    }

    public int parent(int node) {
        return marks.get(node) == 0 ? Graph.NO_NODE : trace.parent(changedAt(node));
    }

    /** The chain of parents from the start to a node, or its last nodes if it is longer; empty for an unseen node. */
    public int[] pathTo(int node, int mostNodes) {
        return pathTo(Channel.MAIN, node, mostNodes);
    }

    public int[] pathTo(Channel channel, int node, int mostNodes) {
        int length = 0;
        for (int at = node;
                at != Graph.NO_NODE && status(channel, at) != Status.UNSEEN && length < mostNodes;
                at = parent(channel, at)) {
            length++;
        }
        int[] path = new int[length];
        for (int at = node; length > 0; at = parent(channel, at)) {
            path[--length] = at;
        }
        return path;
    }

    /** The latest few writes to a node, oldest first. For a channel of the run, the node is 0. */
    public List<Write> history(Channel channel, int node, int most) {
        List<Write> history = new ArrayList<>();
        for (int mark = marks.get(slot(channel, node));
                mark != 0 && history.size() < most;
                mark = replaced.get(mark >> Status.BITS)) {
            history.add(trace.write(mark >> Status.BITS));
        }
        Collections.reverse(history);
        return history;
    }

    /** Whether a node was closed in a step and has not been reopened since. */
    public boolean closedIn(int node, int closingStep) {
        int mark = status(node) == Status.PATH ? replaced.get(changedAt(node)) : marks.get(node);
        int write = mark >> Status.BITS;
        return Status.ofBits(mark) == Status.CLOSED
                && write >= trace.timeAfter(closingStep - 1)
                && write < trace.timeAfter(closingStep);
    }

    /** When the node last changed, on a clock that advances with every write. */
    public int changedAt(int node) {
        return marks.get(node) >> Status.BITS;
    }

    /** The open nodes, in ascending order of their numbers. */
    public int[] openNodes() {
        return openNodes(Channel.MAIN);
    }

    public int[] openNodes(Channel channel) {
        int firstWord = slot(channel, 0) / 64;
        int words = (trace.nodeCount() + 63) / 64;
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(openBits[firstWord + word]);
        }
        int[] nodes = new int[count];
        int found = 0;
        for (int word = 0; found < count; word++) {
            for (long bits = openBits[firstWord + word]; bits != 0; bits &= bits - 1) {
                nodes[found++] = word * 64 + Long.numberOfTrailingZeros(bits);
            }
        }
        return nodes;
    }

    /** Like the other counters, it starts again in each round. */
    public int expanded() {
        return count(Change.CLOSED);
    }

    public int inserted() {
        return count(Change.OPENED) + count(Change.QUEUED) + reopened();
    }

    /** Where a search sets out, a node gets its g from no parent, and that is no relaxation. */
    public int relaxed() {
        return count(Change.OPENED.ordinal()) + count(Change.IMPROVED) + reopened();
    }

    public int reopened() {
        return count(Change.REOPENED);
    }

    private int count(Change change) {
        return count(change.ordinal()) + count(change.ordinal() + Trace.PARENTLESS);
    }

    private int count(int index) {
        return tally[index] - trace.tallyBeforeRoundOf(step)[index];
    }
}
