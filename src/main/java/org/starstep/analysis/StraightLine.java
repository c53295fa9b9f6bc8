package org.starstep.analysis;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.Graph;
import org.starstep.graph.NamedGraph;
import org.starstep.search.Heuristic;

/** The Euclidean heuristic of a graph whose nodes have positions, scaled so that it overestimates no edge. */
public final class StraightLine {
    private StraightLine() {}

    /** The least cost for a unit of length over all edges, in the units of {@link Cost}. */
    public static double scale(NamedGraph graph) {
        double scale = Double.POSITIVE_INFINITY;
        for (Edge edge : graph.edges()) {
            double length = graph.vertex(edge.from()).distance(graph.vertex(edge.to()));
            scale = length > 0 ? Math.min(scale, edge.cost() / length) : scale;
        }
        return Double.isFinite(scale) ? scale : 0;
    }

    /** A consistent estimate towards a node, for a search along these moves of the graph. */
    public static Heuristic towards(int target, NamedGraph graph, Graph moves) {
        double scale = scale(graph);
        long[] h = new long[graph.nodeCount()];
        Arrays.setAll(
                h,
                node -> Math.min(
                        NamedGraph.MAX_COST * Cost.ONE,
                        Math.round(scale * graph.vertex(node).distance(graph.vertex(target)))));
        // Rounding may leave an estimate a billionth too high for an edge.
        Deque<Integer> unchecked =
                new ArrayDeque<>(IntStream.range(0, h.length).boxed().toList());
        while (!unchecked.isEmpty()) {
            int node = unchecked.remove();
            moves.reversed().successors(node, (before, cost) -> {
                if (h[before] > cost + h[node]) {
                    h[before] = cost + h[node];
                    unchecked.add(before);
                }
            });
        }
        return node -> h[node];
    }
}
