package org.starstep.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.starstep.Graphs;
import org.starstep.analysis.Audit;
import org.starstep.analysis.Leeway;
import org.starstep.explain.EstimateTable;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;

class GraphSearchTest {
    @Property(tries = 900, seed = "71")
    void everyAlgorithmKeepsItsPromiseOnAnyGraph(
            @ForAll long seed, @ForAll Algorithm algorithm, @ForAll @IntRange(max = 3) int choice) {
        Assume.that(!algorithm.needsGrid());
        String heuristic = List.of("table", "zero", "euclidean", "perfect").get(choice);
        Scenario map = Graphs.random(seed, !algorithm.isIncremental())
                .with(Settings.ALGORITHM, algorithm)
                .with("heuristic", heuristic);
        long shortest = Graphs.trueCosts(map)[map.board().startNode()];

        Result result = map.solve();

        assertThat(result.found()).isEqualTo(shortest != Cost.INFINITE);
        if (result.found()) {
            int[] nodes = result.route().nodes().toArray();
            assertThat(nodes)
                    .startsWith(map.board().startNode())
                    .endsWith(map.board().goalNode());
            assertThat(result.exactCost())
                    .isEqualTo(IntStream.range(1, nodes.length)
                            .mapToLong(i -> cheapest(map.graph(), nodes[i - 1], nodes[i]))
                            .sum());
            assertThat(result.shortestCost()).isEqualTo(shortest);
            boolean careless =
                    List.of(Algorithm.BFS, Algorithm.DFS, Algorithm.GREEDY).contains(algorithm);
            assertThat(result.isShortest() || careless || heuristic.equals("table"))
                    .isTrue();
        }
    }

    private static long cheapest(NamedGraph graph, int from, int to) {
        return graph.edges().stream()
                .filter(edge -> (edge.from() == from && edge.to() == to)
                        || (edge.twoWay() && edge.from() == to && edge.to() == from))
                .mapToLong(Edge::cost)
                .min()
                .orElseThrow();
    }

    @Property(tries = 200, seed = "72")
    void theStraightLineIsConsistentToTheLastDigit(@ForAll long seed) {
        Recording recording =
                Graphs.random(seed, false).with("heuristic", "euclidean").record();

        assertThat(recording.h(recording.query().goal())).isZero();
        for (int node = 0; node < recording.graph().nodeCount(); node++) {
            long h = recording.h(node);
            recording
                    .graph()
                    .successors(node, (next, cost) -> assertThat(h).isLessThanOrEqualTo(cost + recording.h(next)));
        }
    }

    @Test
    void theStraightLineIsScaledByTheTightestEdge() {
        Recording recording = Graphs.parse("""
                        digraph { start=S; goal=G; heuristic=euclidean;
                          S [pos="0,0"]; A [pos="30,0"]; G [pos="30,40"];
                          S -> A [weight=3]; A -> G [weight=8]; }""").record();

        assertThat(IntStream.range(0, 3).mapToObj(node -> Cost.format(recording.h(node))))
                .containsExactly("4", "0", "5");
    }

    @Property(tries = 150, seed = "73")
    void aRangeHoldsExactlyTheValuesThatAnAuditAccepts(@ForAll long seed) {
        Scenario random = Graphs.random(seed, true);
        Recording perfect = random.with("heuristic", "perfect").record();
        NamedGraph graph = random.graph();
        Scenario map = random.withBoard(random.graphBoard()
                .with(graph.withVertices(node -> graph.vertex(node).withH(perfect.h(node)))));
        int node = Math.floorMod(seed, graph.nodeCount());

        EstimateTable.Row row = new EstimateTable(new Survey(map.record())).row(node);

        Leeway consistent = row.consistent().orElseThrow();
        assertThat(row.admissible().most()).isEqualTo(Graphs.trueCosts(map)[node]);
        for (long h = 0; h < 12 * Cost.ONE; h += Cost.ONE / 10) {
            Audit audit =
                    GraphEdits.change(map, node, graph.vertex(node).withH(h)).audit();
            assertThat(audit.admissible()).isEqualTo(row.admissible().contains(h));
            assertThat(audit.consistent()).isEqualTo(consistent.contains(h));
        }
    }

    @Test
    void namesAreInTheOrderThatPeopleMean() {
        List<String> names = List.of("2", "10", "a", "B", "b", "Éclair", "f", "n2", "n10", "n10a", "Zed");
        List<Vertex> backwards = IntStream.range(0, names.size())
                .mapToObj(i -> Vertex.named(names.get(names.size() - 1 - i)))
                .toList();

        assertThat(NamedGraph.of(backwards, List.of()).vertices())
                .extracting(Vertex::name)
                .isEqualTo(names);
    }

    @Test
    void whatNeedsAGridOrPositiveCostsIsRefusedWithTheReason() {
        Scenario map = Graphs.parse("digraph { start=S; goal=G; S -> G [weight=0] }");

        Stream.of("algorithm=jps", "algorithm=hpa", "heuristic=manhattan", "heuristic=dx+1")
                .forEach(series -> assertThatIllegalArgumentException()
                        .isThrownBy(map.withSettings(Series.parse(series, map.settings()))::solve)
                        .withMessageContaining("needs a grid"));
        assertThatIllegalArgumentException()
                .isThrownBy(map.with("algorithm", "lpa")::solve)
                .withMessageContaining("zero-cost");
        assertThatIllegalArgumentException()
                .isThrownBy(Edits.blank(2, 2).with("heuristic", "table")::solve)
                .withMessageContaining("needs a named graph");
    }

    @Property(tries = 120, seed = "74")
    void aGeneratedGraphHasTheTableThatWasAskedFor(
            @ForAll long seed,
            @ForAll ExamGraphs.Kind kind,
            @ForAll @IntRange(min = 4, max = 26) int nodes,
            @ForAll boolean directed) {
        Scenario map = ExamGraphs.generate(kind, nodes, directed, seed);
        NamedGraph graph = map.graph();
        long[] truth = Graphs.trueCosts(map);

        boolean admissible = IntStream.range(0, nodes).allMatch(node -> graph.h(node) <= truth[node]);
        boolean consistent = graph.edges().stream()
                .allMatch(edge -> graph.h(edge.from()) - graph.h(edge.to()) <= edge.cost()
                        && (directed || graph.h(edge.to()) - graph.h(edge.from()) <= edge.cost()));

        assertThat(truth).hasSize(nodes).doesNotContain(Cost.INFINITE);
        assertThat(graph.h(map.board().goalNode())).isZero();
        assertThat(consistent).isEqualTo(kind == ExamGraphs.Kind.CONSISTENT);
        assertThat(admissible).isEqualTo(kind != ExamGraphs.Kind.INADMISSIBLE);
        assertThat(ExamGraphs.generate(kind, nodes, directed, seed)).isEqualTo(map);
    }
}
