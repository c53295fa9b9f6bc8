package org.starstep.trace;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.search.Change;
import org.starstep.search.Channel;

/**
 * The recorded steps of a search, counted from 1. It never changes, so frames on several threads may share it.
 *
 * <p>A write takes two longs: a head with its change, slot and parent, and then its value. A step takes one.
 */
public final class Trace {
    /** Writes are counted by their change, and apart from those by whether they leave their node without a parent. */
    static final int TALLIES = 32;

    static final int PARENTLESS = TALLIES / 2;

    private static final Change[] CHANGES = Change.values();

    private final Slots slots;
    private final LongLog writes;
    private final LongLog stepLog;
    private final int steps;
    private final int[] firstSteps;

    /** For each round, the tally of all writes before it. */
    private final int[][] talliesBefore;

    Trace(Slots slots, LongLog writes, LongLog stepLog, int[] firstSteps) {
        this.slots = slots;
        this.writes = writes;
        this.stepLog = stepLog;
        this.firstSteps = firstSteps;
        steps = stepLog.size();
        talliesBefore = new int[firstSteps.length][TALLIES];
        for (int round = 1; round < firstSteps.length; round++) {
            talliesBefore[round] = talliesBefore[round - 1].clone();
            for (int write = timeAfter(firstSteps[round - 1] - 1); write < timeAfter(firstSteps[round] - 1); write++) {
                talliesBefore[round][tallyIndex(head(write))]++;
            }
        }
    }

    static long head(Change change, int slot, int parent) {
        return ((long) parent << 32) | ((long) change.ordinal() << Slots.BITS) | slot;
    }

    long head(int write) {
        return writes.get(2 * write);
    }

    static int slot(long head) {
        return (int) head & ((1 << Slots.BITS) - 1);
    }

    static int changeOrdinal(long head) {
        return (int) head >>> Slots.BITS;
    }

    static int tallyIndex(long head) {
        return changeOrdinal(head) | ((int) (head >> 63) & PARENTLESS);
    }

    static long step(int writesSoFar, int current) {
        return ((long) current << 32) | writesSoFar;
    }

    public int steps() {
        return steps;
    }

    /** Whether the search wrote to a channel of the nodes, or could have. */
    public boolean has(Channel channel) {
        return slots.has(channel);
    }

    /** The round to which a step belongs, from 0. */
    public int roundOf(int step) {
        int found = Arrays.binarySearch(firstSteps, step);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    int[] tallyBeforeRoundOf(int step) {
        return talliesBefore[roundOf(step)];
    }

    /** The time at which a step ends, on the clock of {@link Frame#changedAt}. */
    public int timeAfter(int step) {
        return Objects.checkIndex(step, steps + 1) == 0 ? 0 : (int) stepLog.get(step - 1);
    }

    /** A new frame that shows the state after a step. */
    public Frame frameAt(int step) {
        return new Frame(this).seek(step);
    }

    /** A new frame at step 0 that leaves no checkpoints, for a single pass. */
    public Frame passingFrame() {
        return new Frame(this, Integer.MAX_VALUE);
    }

    /** The node that a step took from the open set, or {@link Graph#NO_NODE}. */
    public int current(int step) {
        return Objects.checkIndex(step, steps + 1) == 0 ? Graph.NO_NODE : (int) (stepLog.get(step - 1) >> 32);
    }

    /** What a step changed, in order. */
    public List<Write> writesOf(int step) {
        return writesOf(step, Integer.MAX_VALUE);
    }

    /** The first few things that a step changed. */
    public List<Write> writesOf(int step, int most) {
        return IntStream.range(timeAfter(step - 1), timeAfter(step))
                .limit(most)
                .mapToObj(this::write)
                .toList();
    }

    /** The write with which a step closed the node that it expanded, if it expanded one. */
    public Optional<Write> closing(int step) {
        if (current(step) == Graph.NO_NODE) {
            return Optional.empty();
        }
        for (int write = timeAfter(step - 1); write < timeAfter(step); write++) {
            if (changeOrdinal(head(write)) == Change.CLOSED.ordinal()) {
                return Optional.of(write(write));
            }
        }
        return Optional.empty();
    }

    /** The first few things that a search, in either direction, does to a node. It may read the whole trace. */
    public List<Write> writesTo(int node, int most) {
        int backward = has(Channel.BACKWARD) ? slots.first(Channel.BACKWARD) + node : node;
        return IntStream.range(0, timeAfter(steps))
                .filter(write -> slot(head(write)) == node || slot(head(write)) == backward)
                .limit(most)
                .mapToObj(this::write)
                .toList();
    }

    /** The step that made a write. */
    public int stepOf(Write write) {
        int low = 1;
        int high = steps;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (timeAfter(middle) > write.index()) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    int nodeCount() {
        return slots.nodeCount();
    }

    Slots slots() {
        return slots;
    }

    long g(int write) {
        return writes.get(2 * write + 1);
    }

    int parent(int write) {
        return (int) (head(write) >> 32);
    }

    Write write(int index) {
        long head = head(index);
        Channel channel = slots.channel(slot(head));
        Change change = CHANGES[changeOrdinal(head)];
        // A channel of the run has one slot, and holds its node where others hold a parent.
        return channel.isPerNode()
                ? new Write(index, channel, change, slot(head) - slots.first(channel), g(index), parent(index))
                : new Write(index, channel, change, parent(index), g(index), Graph.NO_NODE);
    }
}
