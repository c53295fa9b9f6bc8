package org.starstep.graph;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A first arrangement of nodes in columns, by how many moves they lie from four nodes that are far apart. */
final class Lattice {
    private static final int SWEEPS = 40;

    private Lattice() {}

    static int rows(int nodeCount) {
        return (int) Math.ceil(Math.sqrt(nodeCount / 1.5));
    }

    /** The nodes column by column. */
    static int[] arrange(NamedGraph graph, int start) {
        int[] west = hops(graph, start);
        int[] east = hops(graph, farthest(west));
        int[] north = hops(graph, farthest(west, east));
        int[] south = hops(graph, farthest(west, east, north));
        Integer[] nodes = IntStream.range(0, west.length).boxed().toArray(Integer[]::new);
        Arrays.sort(nodes, Comparator.comparingInt(node -> west[node] - east[node]));
        int rows = rows(nodes.length);
        double[] wanted = IntStream.range(0, nodes.length)
                .mapToDouble(node -> north[node] - south[node])
                .toArray();
        int[] row = new int[nodes.length];
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            Interruption.check();
            for (int first = 0; first < nodes.length; first += rows) {
                Arrays.sort(
                        nodes,
                        first,
                        Math.min(nodes.length, first + rows),
                        Comparator.comparingDouble(node -> wanted[node]));
            }
            IntStream.range(0, nodes.length).forEach(place -> row[nodes[place]] = place % rows);
            pullToNeighbours(graph, row, wanted);
        }
        return Arrays.stream(nodes).mapToInt(node -> node).toArray();
    }

    /** Each node wants the mean row of itself and its neighbours. */
    private static void pullToNeighbours(NamedGraph graph, int[] row, double[] wanted) {
        int[] counts = new int[row.length];
        Arrays.setAll(wanted, node -> row[node]);
        for (Edge edge : graph.edges()) {
            wanted[edge.from()] += row[edge.to()];
            wanted[edge.to()] += row[edge.from()];
            counts[edge.from()]++;
            counts[edge.to()]++;
        }
        Arrays.setAll(wanted, node -> wanted[node] / (counts[node] + 1));
    }

    private static int farthest(int[]... landmarks) {
        return IntStream.range(0, landmarks[0].length)
                .boxed()
                .max(Comparator.comparingInt(node -> Arrays.stream(landmarks)
                        .mapToInt(hops -> hops[node])
                        .min()
                        .orElseThrow()))
                .orElseThrow();
    }

    /** Counted from 1, with edges followed either way; 0 for a node that they do not lead to. */
    private static int[] hops(NamedGraph graph, int source) {
        int[] hops = new int[graph.nodeCount()];
        int[] queue = new int[hops.length];
        int[] end = {1};
        queue[0] = source;
        hops[source] = 1;
        for (int head = 0; head < end[0]; head++) {
            int node = queue[head];
            Graph.EdgeVisitor reach = (next, cost) -> {
                if (hops[next] == 0) {
                    hops[next] = hops[node] + 1;
                    queue[end[0]++] = next;
                }
            };
            graph.moves().successors(node, reach);
            graph.moves().reversed().successors(node, reach);
        }
        return hops;
    }
}
