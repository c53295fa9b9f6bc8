package org.starstep.lesson;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Recording;
import org.starstep.trace.Frame;
import org.starstep.trace.Write;

/**
 * The open set of a recorded A* as the textbook keeps it: a binary heap with decrease-key. It is made to follow the
 * search's writes, so its root is always the node that is taken next.
 */
public final class HeapReplay {
    /** Going back starts again from the first step, which must fit in a frame. */
    private static final int MOST_STEPS = 20_000;

    private static final Comparator<Entry> ORDER =
            Comparator.comparingLong(Entry::f).thenComparingLong(Entry::rank).thenComparingInt(Entry::node);

    /** A node with its key. */
    public record Entry(int node, long f, long rank) {}

    /** What is done to a heap. */
    public enum Kind {
        POP,
        PUSH,
        DECREASE
    }

    /** One operation, and the swaps that put the heap in order again. */
    public record Operation(Kind kind, int node, int swaps) {}

    private final Recording recording;
    private final List<Entry> heap = new ArrayList<>();
    private final Map<Integer, Integer> placeOf = new HashMap<>();
    private final List<Operation> operations = new ArrayList<>();
    private final Set<Integer> touched = new HashSet<>();
    private int step;
    private int time;

    public HeapReplay(Recording recording) {
        this.recording = recording;
    }

    /** Whether a search keeps such a heap, and is short enough to be followed. */
    public static boolean suits(Recording recording) {
        return (recording.algorithm() == Algorithm.ASTAR || recording.algorithm() == Algorithm.DIJKSTRA)
                && recording.rounds() == 1
                && recording.steps() <= MOST_STEPS;
    }

    /** Brings the heap to the moment of a frame. */
    public HeapReplay seek(Frame frame) {
        if (frame.time() < time || frame.step() < step) {
            heap.clear();
            placeOf.clear();
            step = 0;
            time = 0;
        }
        for (int next = Math.max(1, step); next <= frame.step(); next++) {
            if (next != step) {
                operations.clear();
                touched.clear();
            }
            step = next;
            for (Write write : recording.trace().writesOf(next)) {
                if (write.index() >= time && write.index() < frame.time()) {
                    follow(write);
                }
            }
        }
        time = frame.time();
        return this;
    }

    /** The children of place i are at 2i + 1 and 2i + 2. */
    public List<Entry> entries() {
        return Collections.unmodifiableList(heap);
    }

    /** Those of this step so far. */
    public List<Operation> operations() {
        return Collections.unmodifiableList(operations);
    }

    /** Whether this step has put a node where it is. */
    public boolean hasMoved(int node) {
        return touched.contains(node);
    }

    private void follow(Write write) {
        switch (write.change()) {
            case CLOSED -> pop();
            case PATH -> {
                // The goal is taken, but never closed.
                if (write.node() == recording.query().goal()) {
                    pop();
                }
            }
            case OPENED, REOPENED, IMPROVED -> {
                int node = write.node();
                long rank = recording.query().tieBreak().rank(write.g(), write.index());
                Entry entry = new Entry(node, write.g() + recording.h(node), rank);
                Integer place = placeOf.get(node);
                if (place == null) {
                    heap.add(entry);
                }
                int swaps = siftUp(entry, place == null ? heap.size() - 1 : place);
                operations.add(new Operation(place == null ? Kind.PUSH : Kind.DECREASE, node, swaps));
            }
            default -> {}
        }
    }

    private void pop() {
        Entry root = heap.get(0);
        Entry last = heap.remove(heap.size() - 1);
        placeOf.remove(root.node);
        operations.add(new Operation(Kind.POP, root.node, heap.isEmpty() ? 0 : siftDown(last)));
    }

    private int siftUp(Entry entry, int from) {
        int place = from;
        int swaps = 0;
        for (; place > 0 && ORDER.compare(entry, heap.get((place - 1) / 2)) < 0; swaps++) {
            put(heap.get((place - 1) / 2), place);
            place = (place - 1) / 2;
        }
        put(entry, place);
        return swaps;
    }

    private int siftDown(Entry entry) {
        int place = 0;
        int swaps = 0;
        for (int child = 1; child < heap.size(); child = 2 * place + 1) {
            if (child + 1 < heap.size() && ORDER.compare(heap.get(child + 1), heap.get(child)) < 0) {
                child++;
            }
            if (ORDER.compare(entry, heap.get(child)) < 0) {
                break;
            }
            put(heap.get(child), place);
            place = child;
            swaps++;
        }
        put(entry, place);
        return swaps;
    }

    private void put(Entry entry, int place) {
        heap.set(place, entry);
        placeOf.put(entry.node, place);
        touched.add(entry.node);
    }
}
