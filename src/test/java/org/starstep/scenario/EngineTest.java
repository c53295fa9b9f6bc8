package org.starstep.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.Maps;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.grid.Distance;
import org.starstep.grid.Grid;
import org.starstep.grid.generate.Generator;
import org.starstep.io.Gallery;
import org.starstep.io.GeneratedMaps;
import org.starstep.search.Change;
import org.starstep.search.Counters;

class EngineTest {
    /** Shared, so that the properties also show that one search leaves nothing behind for the next. */
    private static final Runner RUNNER = new Runner();

    @Property(seed = "1", tries = 600)
    void everySettingFollowsTheRulesCellForCell(@ForAll long seed) {
        Scenario scenario = Maps.random(seed);
        PencilSearch pencil = new PencilSearch(scenario).run();
        List<Cell> order = new ArrayList<>();

        Result result = scenario.begin()
                .subscribe(event -> {
                    if (event.change() == Change.CLOSED) {
                        order.add(event.cell());
                    }
                })
                .finish();

        assertThat(order).isEqualTo(pencil.order);
        assertThat(result.outcome().key()).isEqualTo(pencil.outcome);
        assertThat(result.path()).isEqualTo(pencil.path);
        assertThat(result.counters())
                .isEqualTo(new Counters(
                        order.size(),
                        pencil.inserted,
                        pencil.relaxed,
                        pencil.reopened,
                        pencil.openOps,
                        pencil.maxOpen,
                        order.size() + 2));
        RUNNER.solve(scenario.withEnds(scenario.goal(), scenario.start()));
        assertThat(RUNNER.solve(scenario).counters()).isEqualTo(result.counters());
    }

    @Property(seed = "2", tries = 300)
    void costsAgreeWithJGraphT(@ForAll long seed) {
        Scenario scenario = Maps.random(seed)
                .with("heuristic", seed % 2 == 0 ? "auto" : "perfect")
                .with("weight", "1")
                .with("max-expansions", "1000");
        Grid grid = scenario.grid();
        var graph = new SimpleDirectedWeightedGraph<Cell, DefaultWeightedEdge>(DefaultWeightedEdge.class);
        PencilSearch rules = new PencilSearch(scenario);
        for (int node = 0; node < grid.width() * grid.height(); node++) {
            graph.addVertex(grid.cell(node));
        }
        graph.vertexSet().stream()
                .filter(grid::isFree)
                .forEach(from -> rules.moves(from)
                        .forEach((to, cost) -> graph.setEdgeWeight(graph.addEdge(from, to), cost.doubleValue())));

        double shortest = new DijkstraShortestPath<>(graph).getPathWeight(scenario.start(), scenario.goal());

        assertThat(RUNNER.solve(scenario).cost()).isCloseTo(shortest, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"manhattan, 16", "euclidean, 19", "zero, 20", "perfect, 8"})
    void walkthroughTakesTheKnownWork(String heuristic, int expanded) {
        Result result = Gallery.walkthrough().with("heuristic", heuristic).solve();

        assertThat(result.cost()).isEqualTo(8);
        assertThat(result.counters().expanded()).isEqualTo(expanded);
        assertThat(result.counters().steps()).isEqualTo(expanded + 2);
    }

    @ParameterizedTest
    @CsvSource({"octile", "euclidean"})
    void roundingReopensNothingOnALargeMap(String heuristic) {
        Scenario map = GeneratedMaps.scenario(Generator.values()[0], 300, 200, 5, 0.2);

        Result result = map.with("moves", "8").with("heuristic", heuristic).solve();

        assertThat(result.counters().expanded()).isGreaterThan(5_000);
        assertThat(result.counters().reopened()).isZero();
    }

    @Test
    void squareRootsTieWithDiagonalMoves() {
        Grid grid = Grid.filled(4096, 4096, Grid.FREE);
        Distance euclidean = Distance.euclidean(grid, new Cell(0, 0));

        assertThat(euclidean.estimate(grid.node(new Cell(1, 7)))).isEqualTo(5 * Cost.SQRT2);
        assertThat(euclidean.estimate(grid.node(new Cell(4095, 4095)))).isEqualTo(4095 * Cost.SQRT2);
        assertThat(euclidean.estimate(grid.node(new Cell(3, 4)))).isEqualTo(5 * Cost.ONE);
    }

    @Test
    void eventsComeOneStepAtATime() {
        List<String> events = new ArrayList<>();
        Run run = Maps.typed("SG")
                .begin()
                .subscribe(
                        event -> events.add(event.change() + " " + event.cell().x()));

        assertThat(run.step()).isTrue();
        assertThat(events).containsExactly("OPENED 0");
        assertThat(run.step()).isTrue();
        assertThat(events).containsExactly("OPENED 0", "CURRENT 0", "CLOSED 0", "OPENED 1");
        assertThat(run.step()).isTrue();
        assertThat(run.step()).isFalse();
        assertThat(events).endsWith("OPENED 1", "CURRENT 1", "PATH 0", "PATH 1");
    }

    @Test
    void aRunIsNotDisturbedByTheRunnersNextSearch() {
        Runner runner = new Runner();
        Run paused = runner.begin(Gallery.walkthrough());
        paused.step();
        paused.step();

        runner.solve(Gallery.walkthrough().with("heuristic", "zero"));

        assertThat(paused.finish().counters().expanded()).isEqualTo(16);
    }

    @Test
    void anInterruptCancelsTheSearchAndLeavesTheRunnerSound() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> RUNNER.record(Gallery.walkthrough())).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(RUNNER.record(Gallery.walkthrough()).steps()).isEqualTo(18);
    }

    @Test
    void aWeightThatWouldOverflowIsRefused() {
        Scenario swamp = Scenario.of(Grid.filled(4096, 1, 9), new Cell(0, 0), new Cell(4095, 0))
                .with("weight", "100000");

        assertThat(swamp.solve().cost()).isEqualTo(9 * 4095);
        assertThatThrownBy(swamp.with("heuristic", "perfect")::solve).hasMessageContaining("weight");
    }
}
