package org.starstep.search;

import java.util.Arrays;
import org.starstep.graph.Graph;

/** Collects the edges that it is shown, in a list that is used over and over. */
public final class Edges implements Graph.EdgeVisitor {
    private int[] targets = new int[16];
    private long[] costs = new long[16];
    private int size;

    /** The edges that leave a node. */
    public static Edges from(Graph graph, int node) {
        Edges edges = new Edges();
        graph.successors(node, edges);
        return edges;
    }

    @Override
    public void edge(int target, long cost) {
        if (size == targets.length) {
            targets = Arrays.copyOf(targets, 2 * size);
            costs = Arrays.copyOf(costs, 2 * size);
        }
        targets[size] = target;
        costs[size++] = cost;
    }

    public int size() {
        return size;
    }

    public int target(int index) {
        return targets[index];
    }

    public long cost(int index) {
        return costs[index];
    }

    public int[] targets() {
        return Arrays.copyOf(targets, size);
    }

    public long[] costs() {
        return Arrays.copyOf(costs, size);
    }

    /** Keeps only the first few. */
    public void truncate(int newSize) {
        size = newSize;
    }
}
