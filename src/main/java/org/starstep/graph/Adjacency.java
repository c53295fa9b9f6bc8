package org.starstep.graph;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** The moves of a list of edges in flat arrays: for each node its successors in order, each by its cheapest edge. */
final class Adjacency implements Graph {
    private final int[] first;
    private final int[] targets;
    private final long[] costs;
    private final Supplier<Graph> reversed;

    Adjacency(int nodeCount, List<Edge> edges, Supplier<Graph> reversed) {
        this.reversed = reversed;
        int[] ends = new int[nodeCount + 1];
        for (Edge edge : edges) {
            ends[edge.from() + 1]++;
            ends[edge.to() + 1] += edge.twoWay() ? 1 : 0;
        }
        Arrays.parallelPrefix(ends, Integer::sum);
        // A move is its target above the index of its edge, so that sorting brings parallel ones together.
        long[] moves = new long[ends[nodeCount]];
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            moves[ends[edge.from()]++] = ((long) edge.to() << 32) | i;
            if (edge.twoWay()) {
                moves[ends[edge.to()]++] = ((long) edge.from() << 32) | i;
            }
        }
        first = new int[nodeCount + 1];
        targets = new int[moves.length];
        costs = new long[moves.length];
        int count = 0;
        for (int node = 0, from = 0; node < nodeCount; from = ends[node++]) {
            Arrays.sort(moves, from, ends[node]);
            for (int i = from; i < ends[node]; i++) {
                int target = (int) (moves[i] >> 32);
                if (i == from || target != targets[count - 1]) {
                    targets[count] = target;
                    costs[count++] = Cost.INFINITE;
                }
                costs[count - 1] =
                        Math.min(costs[count - 1], edges.get((int) moves[i]).cost());
            }
            first[node + 1] = count;
        }
    }

    @Override
    public int nodeCount() {
        return first.length - 1;
    }

    @Override
    public void successors(int node, EdgeVisitor visitor) {
        for (int i = first[node]; i < first[node + 1]; i++) {
            visitor.edge(targets[i], costs[i]);
        }
    }

    @Override
    public void cheaperSuccessors(int node, long[] g, Relaxer relaxer) {
        long here = g[node];
        for (int i = first[node], end = first[node + 1]; i < end; i++) {
            if (here + costs[i] < g[targets[i]]) {
                relaxer.relax(targets[i], here + costs[i], node);
            }
        }
    }

    @Override
    public long cost(int from, int to) {
        int index = Arrays.binarySearch(targets, first[from], first[from + 1], to);
        return index < 0 ? Cost.INFINITE : costs[index];
    }

    @Override
    public Graph reversed() {
        return reversed.get();
    }

    /** No path that visits each node once costs more than this. */
    double longestPathBound() {
        double sum = 0;
        for (int node = 0; node < nodeCount(); node++) {
            sum += Cost.toDouble(
                    Arrays.stream(costs, first[node], first[node + 1]).max().orElse(0));
        }
        return sum;
    }
}
