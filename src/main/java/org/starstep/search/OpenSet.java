package org.starstep.search;

import java.util.Arrays;
import org.starstep.graph.Graph;

/**
 * The open nodes, taken in order of f, then rank, then node number.
 *
 * <p>It is an indexed min-heap with a short cut in front, which leaves the order as it is. In most searches f creeps
 * upwards, so a node whose f lies a little ahead waits unsorted in a bucket. When f gets there, the bucket is sorted onto
 * a stack. The heap takes whatever suits neither, which keeps every operation within O(log n), amortised.
 */
public final class OpenSet {
    /** A bucket spans about 0.004 of f, so the ring spans 34: more than f rises in one move on a grid. */
    private static final int BUCKET_BITS = 22;

    /** Keys that lie this far apart never share a bucket. */
    static final long BUCKET = 1L << BUCKET_BITS;

    private static final int RING = 1 << 13;

    /** A node that belongs deeper in the stack than this goes to the heap. */
    private static final int MAX_DEPTH = 48;

    // The fields of an entry in the pool. Entry 0 ends each list, and is the floor of the stack.
    private static final int RANK = 1;
    private static final int NODE = 2;
    private static final int NEXT = 3;
    private static final int WIDTH = 4;

    private static final int ABSENT = 0;
    private static final int TAKEN = -1;

    /** A node's place in the heap, counted from 1, or minus its entry in the pool. Any other entry of it is outdated. */
    private final int[] placeOf;

    private final IndexedHeap heap;
    private final int[] buckets = new int[RING];
    private final long[] occupied = new long[RING / 64];
    private long[] pool = new long[64 * WIDTH];
    private int[] stack = new int[64];
    private int poolEnd = WIDTH;
    private int free;
    private int top;
    private int inBuckets;

    /** The bucket that was last sorted. The stack holds none beyond it, and the ring only those beyond it. */
    private long reached;

    private boolean nextIsStacked;

    public OpenSet(int nodeCount) {
        placeOf = new int[nodeCount];
        heap = new IndexedHeap(placeOf);
        pool[0] = IndexedHeap.LAST_F;
    }

    /** Inserts a node or, if it is open already, gives it this key. */
    public void put(int node, long f, long rank) {
        long ahead = (f >> BUCKET_BITS) - reached;
        if (placeOf[node] > 0) {
            heap.changeKey(node, f, rank);
            return;
        }
        if (ahead >= RING) {
            heap.insert(node, f, rank);
            return;
        }
        int entry = free != 0 ? free : extendPool();
        long[] entries = pool;
        free = (int) entries[entry + NEXT];
        entries[entry] = f;
        entries[entry + RANK] = rank;
        entries[entry + NODE] = node;
        placeOf[node] = -entry;
        if (ahead > 0) {
            int slot = (int) (f >> BUCKET_BITS) & (RING - 1);
            entries[entry + NEXT] = buckets[slot];
            buckets[slot] = entry;
            occupied[slot >> 6] |= 1L << slot;
            inBuckets++;
        } else {
            sortIn(entry);
        }
    }

    /** The node that goes next, or {@link Graph#NO_NODE} if the set is empty. */
    public int peek() {
        while (true) {
            int entry = stack[top];
            int node = (int) pool[entry + NODE];
            if (top == 0) {
                if (!sortNextBucket()) {
                    nextIsStacked = false;
                    return heap.isEmpty() ? Graph.NO_NODE : heap.firstNode();
                }
            } else if (placeOf[node] == -entry) {
                nextIsStacked = heap.isEmpty() || heap.wouldLead(pool[entry], pool[entry + RANK], node);
                return nextIsStacked ? node : heap.firstNode();
            } else {
                release(stack[top--]);
            }
        }
    }

    /** Removes the node that {@link #peek} has just returned. */
    public void pop(int node) {
        if (nextIsStacked) {
            release(stack[top--]);
        } else {
            heap.removeFirst();
        }
        placeOf[node] = TAKEN;
    }

    /** Removes any node of the set. */
    void remove(int node) {
        if (placeOf[node] > 0) {
            heap.remove(node);
        }
        placeOf[node] = TAKEN;
    }

    /** Whether a node that was put in has been taken out since. */
    boolean wasTaken(int node) {
        return placeOf[node] == TAKEN;
    }

    /** Gives 1 for a node that is in the set, else 0. */
    int count(int node) {
        return -((placeOf[node] + 1) >>> 1) >>> 31;
    }

    /** Makes a range of nodes unseen. After {@link #clear}, every node that was put in needs this. */
    void forget(int fromNode, int toNode) {
        Arrays.fill(placeOf, fromNode, toNode, ABSENT);
    }

    void clear() {
        heap.clear();
        for (int word = 0; word < occupied.length; word++) {
            if (occupied[word] != 0) {
                Arrays.fill(buckets, word * 64, word * 64 + 64, 0);
                occupied[word] = 0;
            }
        }
        poolEnd = WIDTH;
        free = 0;
        top = 0;
        inBuckets = 0;
        reached = 0;
    }

    /** Moves on to the least f that is left. Returns false if that is in the heap, or nothing is left. */
    private boolean sortNextBucket() {
        long next = inBuckets == 0 ? Long.MAX_VALUE : nextOccupied();
        long heapBucket = heap.firstF() >> BUCKET_BITS;
        if (heapBucket < next) {
            reached = heap.isEmpty() ? reached : Math.max(reached, heapBucket);
            return false;
        }
        reached = next;
        int slot = (int) next & (RING - 1);
        int entry = buckets[slot];
        buckets[slot] = 0;
        occupied[slot >> 6] &= ~(1L << slot);
        while (entry != 0) {
            int following = (int) pool[entry + NEXT];
            inBuckets--;
            if (placeOf[(int) pool[entry + NODE]] == -entry) {
                sortIn(entry);
            } else {
                release(entry);
            }
            entry = following;
        }
        return true;
    }

    private long nextOccupied() {
        long bucket = reached;
        while (true) {
            long bits = occupied[((int) bucket & (RING - 1)) >> 6] >>> bucket;
            if (bits != 0) {
                return bucket + Long.numberOfTrailingZeros(bits);
            }
            bucket = (bucket | 63) + 1;
        }
    }

    private void sortIn(int entry) {
        if (top + 1 == stack.length) {
            stack = Arrays.copyOf(stack, 2 * stack.length);
        }
        if (top > MAX_DEPTH && !precedes(entry, stack[top - MAX_DEPTH])) {
            heap.insert((int) pool[entry + NODE], pool[entry], pool[entry + RANK]);
            release(entry);
            return;
        }
        int place = top++;
        while (!precedes(entry, stack[place])) {
            stack[place + 1] = stack[place];
            place--;
        }
        stack[place + 1] = entry;
    }

    private boolean precedes(int a, int b) {
        long[] at = pool;
        return IndexedHeap.precedes(at[a], at[a + RANK], at[a + NODE], at[b], at[b + RANK], at[b + NODE]) != 0;
    }

    private void release(int entry) {
        pool[entry + NEXT] = free;
        free = entry;
    }

    private int extendPool() {
        if (poolEnd == pool.length) {
            pool = Arrays.copyOf(pool, 2 * pool.length);
        }
        pool[poolEnd + NEXT] = 0;
        poolEnd += WIDTH;
        return poolEnd - WIDTH;
    }
}
