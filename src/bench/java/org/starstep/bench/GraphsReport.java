package org.starstep.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.io.MapFiles;
import org.starstep.io.MapText;
import org.starstep.scenario.GraphEdits;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.ui.model.Timeline;

/** A* on a road-like graph of 100,000 nodes beside JGraphT's, and the window's frame rate on one of 2,000. */
public final class GraphsReport {
    private static final int QUERIES = 30;
    private static final int ROUNDS = 5;

    private GraphsReport() {}

    public static void main(String[] args) throws Exception {
        search(roads(400, 250));
        frames(roads(58, 35));
    }

    /** A shaken lattice with gaps and diagonals, whose costs lie above its lengths. Its table is the straight line. */
    private static Scenario roads(int columns, int rows) {
        Random random = new Random(1);
        List<Vertex> vertices = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (int node = 0; node < columns * rows; node++) {
            int x = node % columns;
            int y = node / columns;
            vertices.add(new Vertex("n" + node, 0, 100 * x + random.nextInt(60), 100 * y + random.nextInt(60)));
            int[] before = {
                x > 0 ? node - 1 : -1, node - columns, x > 0 && random.nextBoolean() ? node - columns - 1 : -1
            };
            for (int i = 0; i < before.length; i++) {
                if (before[i] >= 0 && (i == 0 || x == 0 || random.nextInt(5) > 0)) {
                    double length = vertices.get(node).distance(vertices.get(before[i]));
                    edges.add(new Edge(
                            node,
                            before[i],
                            (long) Math.ceil(length * (1 + random.nextDouble() / 2)) * Cost.ONE,
                            true));
                }
            }
        }
        Vertex goal = vertices.get(vertices.size() - 1);
        vertices.replaceAll(vertex -> vertex.withH((long) vertex.distance(goal) * Cost.ONE));
        return Scenario.of(NamedGraph.of(vertices, edges), "n0", goal.name());
    }

    private static void search(Scenario map) throws Exception {
        NamedGraph graph = map.graph();
        int goal = map.board().goalNode();
        SimpleWeightedGraph<Integer, DefaultWeightedEdge> peer = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        IntStream.range(0, graph.nodeCount()).forEach(peer::addVertex);
        graph.edges()
                .forEach(edge -> peer.setEdgeWeight(peer.addEdge(edge.from(), edge.to()), Cost.toDouble(edge.cost())));
        var finder = new AStarShortestPath<>(peer, (node, target) -> Cost.toDouble(graph.h(node)));
        Runner runner = new Runner();
        List<IntToDoubleFunction> solvers = List.of(
                start -> finder.getPath(start, goal).getWeight(),
                start -> runner.solve(GraphEdits.withEnds(map, start, goal)).cost(),
                start -> runner.record(GraphEdits.withEnds(map, start, goal))
                        .result()
                        .cost());
        int[] starts = new Random(2).ints(QUERIES, 0, graph.nodeCount()).toArray();
        double total = IntStream.of(starts).mapToDouble(solvers.get(0)).sum();
        double[] best = new double[solvers.size()];
        Arrays.fill(best, Double.MAX_VALUE);
        for (int turn = 0; turn < ROUNDS * best.length; turn++) {
            long began = System.nanoTime();
            if (IntStream.of(starts)
                            .mapToDouble(solvers.get(turn % best.length))
                            .sum()
                    != total) {
                throw new IllegalStateException("The costs differ.");
            }
            best[turn % best.length] = Math.min(best[turn % best.length], (System.nanoTime() - began) / 1e6 / QUERIES);
        }
        System.out.printf(
                Locale.ROOT,
                "%,d nodes, %,d edges: JGraphT takes %.1f ms for a query. Starstep is %.1f times as fast, and %.1f times while recording.%n",
                graph.nodeCount(),
                graph.edges().size(),
                best[0],
                best[0] / best[1],
                best[0] / best[2]);
        String text = MapText.write(map);
        long began = System.nanoTime();
        MapFiles.parse(text, "the graph");
        System.out.printf(
                Locale.ROOT,
                "Its %.0f MB of DOT are read in %.1f s.%n",
                text.length() / 1e6,
                (System.nanoTime() - began) / 1e9);
    }

    private static void frames(Scenario map) throws Exception {
        try (WindowDriver driver = new WindowDriver()) {
            Path file = driver.folder.resolve("roads.dot");
            MapText.save(map, file);
            driver.open(file);
            Timeline timeline = driver.workspace.timeline();
            int steps = WindowDriver.call(() -> timeline.playhead().recording().steps());
            double idle = WindowDriver.mean(WindowDriver.pulses(2, pulse -> {}));
            for (double zoom : new double[] {1, 3, 2.5}) {
                WindowDriver.run(() -> driver.window.canvas().zoom(zoom));
                System.out.printf(
                        Locale.ROOT,
                        "%,d nodes at %.1f times the fitted size: play %.0f%%, pan %.0f%% of the idle frame rate%n",
                        map.graph().nodeCount(),
                        WindowDriver.call(
                                () -> driver.window.canvas().camera().get().zoom()),
                        share(idle, pulse -> timeline.seek(1 + (steps / 3 + 5 * pulse) % steps)),
                        share(
                                idle,
                                pulse -> driver.window
                                        .canvas()
                                        .pan(6 * Math.cos(pulse / 20.0), 6 * Math.sin(pulse / 20.0))));
            }
        }
    }

    private static double share(double idle, IntConsumer eachPulse) throws Exception {
        WindowDriver.pulses(3, eachPulse);
        return 100 * idle / WindowDriver.mean(WindowDriver.pulses(3, eachPulse));
    }
}
