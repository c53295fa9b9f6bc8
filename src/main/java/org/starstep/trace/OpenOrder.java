package org.starstep.trace;

import java.util.function.IntToLongFunction;
import org.starstep.search.Channel;
import org.starstep.search.OpenSet;

/**
 * The open nodes of a frame in the order in which the search would take them. It sorts only as far as it is read, and
 * with the search's own open set, so the two cannot disagree. It stays as it is when the frame moves on.
 */
public final class OpenOrder {
    private final int[] nodes;
    private final long[] fs;
    private final OpenSet unsorted;
    private final int[] sorted;
    private int sortedCount;

    /** The least key goes first, and then the least rank. */
    public OpenOrder(Frame frame, Channel channel, IntToLongFunction key, IntToLongFunction rank) {
        nodes = frame.openNodes(channel);
        fs = new long[nodes.length];
        sorted = new int[nodes.length];
        // Places in the ascending array stand in for the nodes, and break the last tie as the nodes would.
        unsorted = new OpenSet(nodes.length);
        for (int i = 0; i < nodes.length; i++) {
            fs[i] = key.applyAsLong(nodes[i]);
            unsorted.put(i, fs[i], rank.applyAsLong(nodes[i]));
        }
    }

    public int size() {
        return nodes.length;
    }

    /** The node at a place in the order, from 0 for the next one. */
    public int node(int place) {
        return nodes[sortedAt(place)];
    }

    /** The key at a place, which for A* is f. */
    public long f(int place) {
        return fs[sortedAt(place)];
    }

    /** How many nodes share the least f. */
    public int tiedForFirst() {
        long least = f(0);
        int tied = 0;
        for (long f : fs) {
            tied += f == least ? 1 : 0;
        }
        return tied;
    }

    private int sortedAt(int place) {
        while (sortedCount <= place) {
            sorted[sortedCount] = unsorted.peek();
            unsorted.pop(sorted[sortedCount++]);
        }
        return sorted[place];
    }
}
