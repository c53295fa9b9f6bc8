package org.starstep.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.LongUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

class LabTest {
    private static List<Long> counts(Curve curve, Count count) {
        return curve.observations().stream()
                .map(run -> count.of(run.counters()))
                .toList();
    }

    private static List<Long> law(LongUnaryOperator ofDistance) {
        return Experiment.USUAL_DISTANCES.stream().map(ofDistance::applyAsLong).toList();
    }

    private static List<Curve> run(Preset preset) {
        return Lab.run(preset.experiment()).curves();
    }

    @Test
    void aCorridorRelaxesThreeDInsertsOneMoreAndExpandsD() {
        Curve curve = run(Preset.CORRIDOR).get(0);
        assertThat(counts(curve, Count.RELAXED)).isEqualTo(law(d -> 3 * d));
        assertThat(counts(curve, Count.INSERTED)).isEqualTo(law(d -> 3 * d + 1));
        assertThat(counts(curve, Count.EXPANDED)).isEqualTo(law(d -> d));
        Fit fit = curve.line().orElseThrow();
        assertThat(fit.slope()).isCloseTo(3, within(1e-12));
        assertThat(fit.intercept()).isZero();
        assertThat(fit.rSquared()).hasValue(1);
        assertThat(curve.percentDifference()).hasValue(0);
    }

    @Test
    void inAnOpenFieldDijkstraIsQuadraticAndAStarPrunesOverNinetyPerCent() {
        List<Curve> curves = run(Preset.PRUNING);
        assertThat(counts(curves.get(0), Count.EXPANDED)).isEqualTo(law(d -> 2 * d * d + 1));
        assertThat(counts(curves.get(1), Count.EXPANDED)).isEqualTo(law(d -> d));
        assertThat(curves.get(0).avoided()).hasValue(0);
        assertThat(curves.get(0).growth().orElseThrow().slope()).isCloseTo(2, within(0.01));
        assertThat(curves.get(1).avoided()).hasValueCloseTo(100 * (1 - 280 / 28007.0), within(1e-9));
        assertThat(curves.get(1).samples()).allMatch(sample -> sample.avoided().orElseThrow() > 90);
    }

    @Test
    void towardsADiagonalGoalOldestFirstAndEuclideanAreQuadratic() {
        List<Curve> ties = run(Preset.TIES);
        assertThat(counts(ties.get(0), Count.EXPANDED)).isEqualTo(law(d -> d));
        assertThat(counts(ties.get(1), Count.EXPANDED)).containsExactly(35L, 120L, 255L, 440L, 675L, 960L, 1295L);
        Curve euclidean = run(Preset.EUCLIDEAN).get(1);
        assertThat(counts(euclidean, Count.EXPANDED)).containsExactly(32L, 134L, 310L, 550L, 874L, 1262L, 1718L);
        assertThat(euclidean.observations()).allMatch(Observation::shortest);
    }

    @Test
    void jumpingSavesOperationsAtEveryDensityAndLessAmongWalls() {
        Results results = Lab.run(Preset.JPS.experiment());
        Curve jps = results.curves().get(1);
        List<Double> savings = jps.samples().stream()
                .map(sample -> results.saving(sample).orElseThrow())
                .toList();
        assertThat(savings).hasSize(7).allMatch(saving -> saving > 0);
        assertThat(savings.get(6)).isLessThan(savings.get(0));
        assertThat(jps.observations().stream().map(Observation::exactCost))
                .isEqualTo(results.curves().get(0).observations().stream()
                        .map(Observation::exactCost)
                        .toList());
    }

    @Test
    void theNumbersFollowFromTheSeedOnAnyNumberOfThreads() {
        Experiment experiment = Experiments.random("5,20,12", 0.3, 7, 30, "", "heuristic=dx*1.5+dy", "algorithm=jps");
        List<List<String>> alone = rows(Lab.run(experiment, 1, share -> {}));
        assertThat(rows(Lab.run(experiment, 2, share -> {}))).isEqualTo(alone);
        assertThat(rows(Lab.run(experiment, 7, share -> {}))).isEqualTo(alone);
        assertThat(rows(Lab.run(Experiments.random("5,20,12", 0.3, 8, 30, "")))).isNotEqualTo(alone.subList(0, 90));
    }

    private static List<List<String>> rows(Results results) {
        return new Tables(results).data().rows();
    }

    @Test
    void aTrialKeepsItsMapWhenOthersAreAdded() {
        Trial trial = new Trial(12, 0.25, 2);
        Curve few = Lab.run(Experiments.random("12", 0.25, 3, 2, "")).curves().get(0);
        Curve many =
                Lab.run(Experiments.random("4,12,30", 0.25, 3, 5, "")).curves().get(0);
        assertThat(many.scenario(trial).grid()).isEqualTo(few.scenario(trial).grid());
        assertThat(many.scenario(trial).goal()).isEqualTo(few.scenario(trial).goal());
    }

    @Property(tries = 60, seed = "8")
    void aRandomGoalIsDMovesAwayAndItsRunCanBeHadAgain(
            @ForAll long seed,
            @ForAll @IntRange(max = 14) int distance,
            @ForAll @IntRange(max = 40) int percent,
            @ForAll boolean diagonals) {
        Curve curve = Lab.run(Experiments.random("" + distance, percent / 100.0, seed, 2, diagonals ? "moves=8" : ""))
                .curves()
                .get(0);
        for (Observation run : curve.observations()) {
            Scenario scenario = curve.scenario(run.trial());
            assertThat(scenario.solve().counters()).isEqualTo(run.counters());
            assertThat(scenario.with(Settings.WEIGHT, 0L).solve().counters().expanded())
                    .isEqualTo(run.dijkstra());
            assertThat(DijkstraShortestPath.findPathBetween(
                                    graphOf(scenario.grid(), diagonals), scenario.start(), scenario.goal())
                            .getLength())
                    .isEqualTo(distance);
        }
    }

    private static Graph<Cell, DefaultWeightedEdge> graphOf(Grid grid, boolean diagonals) {
        Graph<Cell, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        for (int node = 0; node < grid.width() * grid.height(); node++) {
            Cell cell = grid.cell(node);
            graph.addVertex(cell);
            for (int[] back : new int[][] {{-1, 0}, {0, -1}, {-1, -1}, {1, -1}}) {
                Cell other = new Cell(cell.x() + back[0], cell.y() + back[1]);
                boolean free =
                        List.of(cell, other, new Cell(cell.x(), other.y()), new Cell(other.x(), cell.y())).stream()
                                .allMatch(grid::isFree);
                if (free && (diagonals || back[0] * back[1] == 0)) {
                    graph.setEdgeWeight(graph.addEdge(cell, other), Math.hypot(back[0], back[1]));
                }
            }
        }
        return graph;
    }

    @Test
    void theShareOfWallsIsTheDensity() {
        Curve curve = Lab.run(Experiments.random("100", 0.3, 1, 1, "")).curves().get(0);
        Grid grid = curve.scenario(curve.observations().get(0).trial()).grid();
        int cells = grid.width() * grid.height();
        int walls = 0;
        for (int node = 0; node < cells; node++) {
            walls += grid.isFree(grid.cell(node)) ? 0 : 1;
        }
        assertThat((double) walls / cells).isCloseTo(0.3, within(0.01));
    }

    @Test
    void everyAlgorithmReachesTheGoalThoughTheSeriesDifferInTheirMoves() {
        String[] series = Settings.ALGORITHM.choices().stream()
                .map(choice -> "algorithm=" + choice.key() + (choice.key().equals("astar") ? ";moves=8-any" : ""))
                .toArray(String[]::new);
        Results results = Lab.run(Experiments.random("3,5,8", 0.35, 1, 5, series));
        assertThat(results.curves()).allSatisfy(curve -> {
            assertThat(curve.finished()).hasSize(15);
            assertThat(new Findings(results, curve).paragraphs().toString()).doesNotContain("NaN", "Infinity");
        });
    }

    @Test
    void reportsProgressAndStopsItsThreadsWhenCancelled() throws InterruptedException {
        List<Double> shares = new ArrayList<>();
        Lab.run(Preset.CORRIDOR.experiment(), 2, shares::add);
        assertThat(shares).isSorted().endsWith(1.0);

        List<Thread> workers = new ArrayList<>();
        assertThatThrownBy(() -> Lab.run(Experiments.random("500", 0.2, 1, 100_000, ""), 2, share -> {
                    Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> thread.getName().equals("Starstep lab"))
                            .forEach(workers::add);
                    Thread.currentThread().interrupt();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        for (Thread worker : workers) {
            worker.join(10_000);
        }
        assertThat(workers).isNotEmpty().noneMatch(Thread::isAlive);
    }
}
