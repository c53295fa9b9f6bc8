package org.starstep.trace;

import org.starstep.search.OpenSet;
import org.starstep.search.Query;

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

    public OpenOrder(Frame frame, Query query) {
        nodes = frame.openNodes();
        fs = new long[nodes.length];
        sorted = new int[nodes.length];
        // Places in the ascending array stand in for the nodes, and break the last tie as the nodes would.
        unsorted = new OpenSet(nodes.length);
        for (int i = 0; i < nodes.length; i++) {
            long g = frame.g(nodes[i]);
            fs[i] = g + query.heuristic().estimate(nodes[i]);
            unsorted.put(i, fs[i], query.tieBreak().rank(g, frame.changedAt(nodes[i])));
        }
    }

    public int size() {
        return nodes.length;
    }

    /** The node at a place in the order, from 0 for the next one. */
    public int node(int place) {
        return nodes[sortedAt(place)];
    }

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
