package org.starstep.search;

import java.util.Arrays;

/**
 * An indexed 4-ary min-heap with decrease-key, ordered by f, then rank, then node. Each entry holds its own key, so
 * that a comparison stays inside one array.
 */
final class IndexedHeap {
    private static final int ARITY = 4;
    private static final int WIDTH = 3;
    private static final int RANK = 1;
    private static final int NODE = 2;

    /** An f beyond any real one. Unused places hold it, so a parent may compare four children without counting them. */
    static final long LAST_F = Long.MAX_VALUE - 1;

    private final int[] placeOf;
    private long[] entries = new long[0];
    private int size;

    /** The heap keeps the place of each of its nodes in {@code placeOf}, counted from 1, and touches no other. */
    IndexedHeap(int[] placeOf) {
        this.placeOf = placeOf;
        grow();
    }

    /** Gives -1 if the first key goes before the second, else 0: a three-word subtraction, free of branches. */
    static long precedes(long f, long rank, long node, long otherF, long otherRank, long otherNode) {
        return (f - otherF + ((rank - otherRank + ((node - otherNode) >> 63)) >> 63)) >> 63;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int firstNode() {
        return (int) entries[NODE];
    }

    long firstF() {
        return entries[0];
    }

    /** Whether this key goes before every entry. */
    boolean wouldLead(long f, long rank, int node) {
        return precedes(f, rank, node, entries[0], entries[RANK], entries[NODE]) != 0;
    }

    void insert(int node, long f, long rank) {
        if ((size + ARITY + 1) * WIDTH > entries.length) {
            grow();
        }
        siftUp(size++, node, f, rank);
    }

    /** Gives a node of the heap another key, which is nearly always smaller. */
    void changeKey(int node, long f, long rank) {
        int at = (placeOf[node] - 1) * WIDTH;
        if (precedes(entries[at], entries[at + RANK], node, f, rank, node) == 0) {
            siftUp(placeOf[node] - 1, node, f, rank);
        } else {
            remove(node);
            insert(node, f, rank);
        }
    }

    void remove(int node) {
        siftUp(placeOf[node] - 1, node, -1, 0);
        removeFirst();
    }

    void removeFirst() {
        long[] heap = entries;
        int hole = 0;
        int last = --size * WIDTH;
        long f = heap[last];
        heap[last] = LAST_F;
        if (size == 0) {
            return;
        }
        // The last entry nearly always belongs at the bottom, so the hole sinks all the way before it is filled.
        for (int child = hole * ARITY + 1; child < size; child = hole * ARITY + 1) {
            int least = lesser(heap, lesser(heap, child, child + 1), lesser(heap, child + 2, child + 3));
            move(heap, least, hole);
            hole = least;
        }
        siftUp(hole, (int) heap[last + NODE], f, heap[last + RANK]);
    }

    void clear() {
        Arrays.fill(entries, 0, size * WIDTH, LAST_F);
        size = 0;
    }

    private void siftUp(int from, int node, long f, long rank) {
        long[] heap = entries;
        int hole = from;
        while (hole > 0) {
            int above = (hole - 1) >> 2;
            int at = above * WIDTH;
            if (precedes(f, rank, node, heap[at], heap[at + RANK], heap[at + NODE]) == 0) {
                break;
            }
            move(heap, above, hole);
            hole = above;
        }
        heap[hole * WIDTH] = f;
        heap[hole * WIDTH + RANK] = rank;
        heap[hole * WIDTH + NODE] = node;
        placeOf[node] = hole + 1;
    }

    private static int lesser(long[] heap, int first, int second) {
        int a = first * WIDTH;
        int b = second * WIDTH;
        int swap = (int) precedes(heap[b], heap[b + RANK], heap[b + NODE], heap[a], heap[a + RANK], heap[a + NODE]);
        return first + ((second - first) & swap);
    }

    private void move(long[] heap, int from, int to) {
        long node = heap[from * WIDTH + NODE];
        heap[to * WIDTH] = heap[from * WIDTH];
        heap[to * WIDTH + RANK] = heap[from * WIDTH + RANK];
        heap[to * WIDTH + NODE] = node;
        placeOf[(int) node] = to + 1;
    }

    private void grow() {
        int used = entries.length;
        entries = Arrays.copyOf(entries, Math.max(64 * WIDTH, used * 2));
        Arrays.fill(entries, used, entries.length, LAST_F);
    }
}
