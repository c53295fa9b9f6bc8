package org.starstep.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.Maps;
import org.starstep.Programs;
import org.starstep.explain.CodeLine;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.io.Gallery;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** Runs the listings as they are copied, and holds their costs and their work against the engine's. */
class ListingsTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Reads the problems of {@link #problem}, and prints the cost, the expansions and the path of each. */
    private static final String JAVA_DRIVER = """
            import java.util.*;
            public class Driver {
                public static void main(String[] args) throws Exception {
                    Scanner in = new Scanner(new java.io.File("problems.txt"));
                    while (in.hasNext()) {
                        int start = in.nextInt(), goal = in.nextInt();
                        long[] h = new long[in.nextInt()];
                        List<List<AStar.Edge>> edges = new ArrayList<>();
                        for (int n = 0; n < h.length; n++) {
                            h[n] = in.nextLong();
                            edges.add(new ArrayList<>());
                            for (int left = in.nextInt(); left > 0; left--) {
                                edges.get(n).add(new AStar.Edge(in.nextInt(), in.nextLong()));
                            }
                        }
                        int[] expanded = {0};
                        var path = new AStar(n -> { expanded[0]++; return edges.get(n); }, n -> h[n]).search(start, goal);
                        long cost = Double.isInfinite(path.cost()) ? -1 : (long) path.cost();
                        System.out.println(cost + " " + expanded[0] + " " + path.nodes());
                    }
                }
            }
            """;

    private static final String PYTHON_DRIVER = """
            from astar import astar, inf
            for line in open("problems.txt"):
                take = iter(map(int, line.split())).__next__
                start, goal, h, edges, expanded = take(), take(), [], [], []
                for n in range(take()):
                    h.append(take())
                    edges.append([(take(), take()) for _ in range(take())])
                cost, path = astar(start, goal, lambda n: expanded.append(n) or edges[n], h.__getitem__)
                print(-1 if cost == inf else cost, len(expanded), path)
            """;

    @TempDir
    Path folder;

    @Test
    void theJavaListingRunsAndAgreesWithTheEngine() throws Exception {
        Path listing = Files.writeString(folder.resolve("AStar.java"), CodeListing.JAVA.text());
        assertSolvesTheWalkthrough(Programs.run(folder, JAVA, "AStar.java").replace("8.0", "8"));

        Path driver = Files.writeString(folder.resolve("Driver.java"), JAVA_DRIVER);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", listing.toString(), driver.toString()))
                .isZero();
        assertAgreesWithTheEngine(JAVA, "-cp", ".", "Driver");
    }

    @Test
    @Tag("external")
    void thePythonListingRunsAndAgreesWithTheEngine() throws Exception {
        Files.writeString(folder.resolve("astar.py"), CodeListing.PYTHON.text());
        assertSolvesTheWalkthrough(Programs.run(folder, "python3", "astar.py"));

        Files.writeString(folder.resolve("driver.py"), PYTHON_DRIVER);
        assertAgreesWithTheEngine("python3", "driver.py");
    }

    @ParameterizedTest
    @EnumSource(CodeListing.class)
    void everyPartOfTheSearchHasALineOfTheCopiedProgramWithAFormula(CodeListing listing) {
        List<CodeListing.Line> lines = listing.lines();

        assertThat(listing.text()).doesNotContain("#:", "//:");
        assertThat(lines).allMatch(line -> listing.text().contains(line.text()));
        assertThat(lines.stream().flatMap(line -> line.parts().stream())).contains(CodeLine.values());
        assertThat(lines.stream().filter(line -> !line.formula().isEmpty()))
                .hasSizeGreaterThanOrEqualTo(CodeLine.values().length - 1)
                .allMatch(line -> new Tex(line.formula(), false).width() > 0);
    }

    private static void assertSolvesTheWalkthrough(String output) {
        Result result = Gallery.walkthrough().solve();
        assertThat(output.lines())
                .containsExactly(
                        "cost " + Cost.format(result.exactCost()),
                        "path " + String.join(" ", result.route().names()));
    }

    private void assertAgreesWithTheEngine(String... command) throws Exception {
        List<Recording> recordings = scenarios().map(Scenario::record).toList();
        Files.write(
                folder.resolve("problems.txt"),
                recordings.stream().map(ListingsTest::problem).toList());
        List<Result> results = recordings.stream().map(Recording::result).toList();

        assertThat(results.stream().filter(result -> result.counters().reopened() > 0))
                .hasSizeGreaterThan(20);
        assertThat(results).anyMatch(result -> !result.found());
        assertThat(Programs.run(folder, command).lines())
                .containsExactlyElementsOf(results.stream()
                        .map(result -> (result.found() ? result.exactCost() : -1) + " "
                                + result.counters().expanded() + " "
                                + result.route().nodes().boxed().toList())
                        .toList());
    }

    /** Under consistent, inconsistent and overestimating heuristics. */
    private static Stream<Scenario> scenarios() {
        Stream<Scenario> grids = LongStream.range(0, 100)
                .mapToObj(Maps::random)
                .map(map -> map.withSettings(
                        Settings.DEFAULTS.with(Settings.MOVES, map.settings().get(Settings.MOVES))))
                .flatMap(map -> Stream.of("auto", "perfect * ((x + 2 * y) % 3) / 2", "3 * manhattan")
                        .map(heuristic -> map.with("heuristic", heuristic)));
        return Stream.concat(
                        grids, Stream.of(Gallery.named("second-look"), Gallery.named("romania"), Martelli.graph(8)))
                .map(map -> map.with("tie-break", "high-g"));
    }

    /** The ends and the number of nodes; then for each node its h, the number of its moves, and their ends and costs. */
    private static String problem(Recording recording) {
        Graph graph = recording.graph();
        StringBuilder text = new StringBuilder(
                recording.query().start() + " " + recording.query().goal() + " " + graph.nodeCount());
        for (int node = 0; node < graph.nodeCount(); node++) {
            List<String> moves = new ArrayList<>();
            graph.successors(node, (to, cost) -> moves.add(" " + to + " " + cost));
            text.append(" " + recording.h(node) + " " + moves.size()).append(String.join("", moves));
        }
        return text.toString();
    }
}
