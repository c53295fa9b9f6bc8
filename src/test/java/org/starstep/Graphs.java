package org.starstep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Scenario;

/** Named graphs for tests. */
public final class Graphs {
    private Graphs() {}

    public static Scenario parse(String dot) {
        try {
            return MapFiles.parse(dot, "text").scenario();
        } catch (MapFileException e) {
            throw new AssertionError(e);
        }
    }

    /** Up to 12 nodes with any h, and edges that may be parallel, loops, two-way or, if allowed, free. */
    public static Scenario random(long seed, boolean freeEdges) {
        Random random = new Random(seed);
        int count = 1 + random.nextInt(12);
        List<Vertex> vertices = IntStream.range(0, count)
                .mapToObj(i ->
                        new Vertex("n" + i, random.nextInt(8) * Cost.ONE, random.nextInt(600), random.nextInt(400)))
                .toList();
        List<Edge> edges = new ArrayList<>();
        for (int left = random.nextInt(3 * count); left > 0; left--) {
            long cost = (random.nextInt(4) + (freeEdges ? 0 : 1)) * Cost.ONE / (random.nextBoolean() ? 1 : 10);
            edges.add(new Edge(random.nextInt(count), random.nextInt(count), cost, random.nextInt(3) == 0));
        }
        return Scenario.of(NamedGraph.of(vertices, edges), "n0", "n" + random.nextInt(count));
    }

    /** The true costs to the goal by Bellman and Ford's method, from the edges as they were written. */
    public static long[] trueCosts(Scenario scenario) {
        NamedGraph graph = scenario.graph();
        long[] costs = new long[graph.nodeCount()];
        Arrays.fill(costs, Cost.INFINITE);
        costs[scenario.board().goalNode()] = 0;
        for (int round = 0; round < costs.length; round++) {
            for (Edge edge : graph.edges()) {
                costs[edge.from()] = Math.min(costs[edge.from()], costs[edge.to()] + edge.cost());
                if (edge.twoWay()) {
                    costs[edge.to()] = Math.min(costs[edge.to()], costs[edge.from()] + edge.cost());
                }
            }
        }
        return costs;
    }
}
