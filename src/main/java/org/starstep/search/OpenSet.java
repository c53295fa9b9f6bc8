package org.starstep.search;

import java.util.Arrays;
import org.starstep.graph.Graph;

/**
 * The open nodes, taken in order of f, then rank, then node number.
 *
 * <p>It is an indexed min-heap with a short cut. On a grid most nodes are taken right after they are opened, at the
 * same f as their parent. Such a node waits on a sorted stack and never pays for the heap. The order is the same.
 */
public final class OpenSet {
    private static final int TAKEN = -1;
    private static final int STACKED = -2;

    /** A node's place in the heap, or one of the two marks. */
    private final int[] placeOf;

    private final IndexedHeap heap;

    // The stack has its best entry on top. Entry 0 is a floor that every key goes before.
    private long[] stackF = new long[64];
    private long[] stackRank = new long[64];
    private int[] stackNode = new int[64];
    private int top;

    private long lastTakenF = -1;
    private boolean nextIsStacked;

    public OpenSet(int nodeCount) {
        placeOf = new int[nodeCount];
        heap = new IndexedHeap(placeOf);
        stackF[0] = Long.MAX_VALUE - 1;
    }

    /** Inserts a node or, if it is {@code alreadyOpen}, gives it a smaller f. */
    public void put(int node, long f, long rank, boolean alreadyOpen) {
        boolean inHeap = alreadyOpen && placeOf[node] >= 0;
        if (f <= lastTakenF && IndexedHeap.precedes(f, rank, node, stackF[top], stackRank[top], stackNode[top]) != 0) {
            if (inHeap) {
                heap.remove(node);
            }
            push(node, f, rank);
        } else if (inHeap) {
            heap.decreaseKey(node, f, rank);
        } else {
            heap.insert(node, f, rank);
        }
    }

    /** The node that goes next, or {@link Graph#NO_NODE} if the set is empty. */
    public int peek() {
        // An entry is left behind on the stack when its node gets a smaller f.
        while (top > 0 && placeOf[stackNode[top]] != STACKED - top) {
            top--;
        }
        nextIsStacked = top > 0 && heap.wouldLead(stackF[top], stackRank[top], stackNode[top]);
        if (nextIsStacked) {
            return stackNode[top];
        }
        return heap.isEmpty() ? Graph.NO_NODE : heap.firstNode();
    }

    /** Removes the node that {@link #peek} has just returned. */
    public void pop() {
        int node;
        if (nextIsStacked) {
            lastTakenF = stackF[top];
            node = stackNode[top--];
        } else {
            lastTakenF = heap.firstF();
            node = heap.firstNode();
            heap.remove(node);
        }
        placeOf[node] = TAKEN;
    }

    /** Whether a node that was put in has been taken out since. */
    boolean wasTaken(int node) {
        return placeOf[node] == TAKEN;
    }

    void clear() {
        heap.clear();
        top = 0;
        lastTakenF = -1;
    }

    private void push(int node, long f, long rank) {
        if (++top == stackNode.length) {
            stackF = Arrays.copyOf(stackF, top * 2);
            stackRank = Arrays.copyOf(stackRank, top * 2);
            stackNode = Arrays.copyOf(stackNode, top * 2);
        }
        stackF[top] = f;
        stackRank[top] = rank;
        stackNode[top] = node;
        placeOf[node] = STACKED - top;
    }
}
