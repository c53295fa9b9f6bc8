package org.starstep.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.starstep.Maps;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.scenario.Event;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Survey;
import org.starstep.scenario.Survey.Fate;
import org.starstep.search.Change;

/** What the textbooks prove about A*, held against distances that are worked out here by plain relaxation. */
class TheoryTest {
    private static final List<String> CONSISTENT =
            List.of("auto", "zero", "chebyshev", "octile", "perfect", "perfect / 2", "max(auto, perfect - 3)");
    private static final List<String> ADMISSIBLE =
            List.of("perfect * ((x + y) % 2)", "auto * ((x * 7 + y * 3) % 4) / 3", "perfect * (x % 3) / 2");
    private static final double NOISE = 1e-6;

    /** True distances by Bellman and Ford, in ordinary doubles. */
    private record Truth(Scenario map, GridGraph graph, double[] fromStart, double[] toGoal) {
        static Truth of(Scenario map) {
            GridGraph graph = new GridGraph(map.grid(), map.settings().moveRules());
            double[] fromStart = new double[graph.nodeCount()];
            Arrays.fill(fromStart, Double.POSITIVE_INFINITY);
            double[] toGoal = fromStart.clone();
            fromStart[map.grid().node(map.start())] = 0;
            toGoal[map.grid().node(map.goal())] = 0;
            Truth truth = new Truth(map, graph, fromStart, toGoal);
            boolean changed = true;
            while (changed) {
                changed = truth.relax();
            }
            return truth;
        }

        private boolean relax() {
            double[] before = DoubleStream.concat(Arrays.stream(fromStart), Arrays.stream(toGoal))
                    .toArray();
            nodes().forEach(node -> graph.successors(node, (next, cost) -> {
                fromStart[next] = Math.min(fromStart[next], fromStart[node] + Cost.toDouble(cost));
                toGoal[node] = Math.min(toGoal[node], toGoal[next] + Cost.toDouble(cost));
            }));
            return !Arrays.equals(
                    before,
                    DoubleStream.concat(Arrays.stream(fromStart), Arrays.stream(toGoal))
                            .toArray());
        }

        IntStream nodes() {
            return IntStream.range(0, graph.nodeCount());
        }

        double shortest() {
            return toGoal[map.grid().node(map.start())];
        }
    }

    private static Scenario map(long seed, List<String> heuristics) {
        return Maps.random(seed)
                .with("heuristic", heuristics.get(Math.floorMod(seed, heuristics.size())))
                .with("weight", "1")
                .with("reopen", "yes")
                .with("max-expansions", "50000000");
    }

    private static List<Event> expansions(Scenario map) {
        List<Event> events = new ArrayList<>();
        map.begin().subscribe(events::add).finish();
        return events.stream().filter(event -> event.change() == Change.CLOSED).toList();
    }

    @Property(tries = 300, seed = "51")
    void aConsistentHeuristicNeverReopensAndFNeverFalls(@ForAll long seed) {
        Scenario map = map(seed, CONSISTENT);

        assertThat(map.audit().consistent()).isTrue();
        assertThat(map.solve().counters().reopened()).isZero();
        assertThat(expansions(map).stream().map(Event::f).toList()).isSorted();
    }

    @Property(tries = 300, seed = "52")
    void anAdmissibleHeuristicGivesTheShortestPath(@ForAll long seed) {
        Scenario map = map(seed, ADMISSIBLE);

        assertThat(map.audit().admissible()).isTrue();
        assertThat(map.solve().cost()).isCloseTo(Truth.of(map).shortest(), within(NOISE));
    }

    @Property(tries = 300, seed = "53")
    void aWeightBoundsTheCost(
            @ForAll long seed, @ForAll @IntRange(max = 100) int twentieths, @ForAll boolean consistent) {
        double weight = twentieths / 20.0;
        Scenario map = map(seed, consistent ? CONSISTENT : ADMISSIBLE)
                .with("weight", Double.toString(weight))
                .with("reopen", consistent && seed % 2 == 0 ? "no" : "yes");

        assertThat(map.solve().cost())
                .isLessThanOrEqualTo(Math.max(1, weight) * Truth.of(map).shortest() + NOISE);
    }

    @Property(tries = 300, seed = "54")
    void everyMustCellIsExpandedAndNoNeverCellIs(@ForAll long seed) {
        Scenario map = map(seed, CONSISTENT);
        Truth truth = Truth.of(map);
        Recording recording = map.record();
        IntFunction<Fate> fates = new Survey(recording).fates();
        Set<Integer> expanded = expansions(map).stream()
                .map(event -> map.grid().node(event.cell()))
                .collect(Collectors.toSet());

        truth.nodes().forEach(node -> {
            double f = truth.fromStart[node] + Cost.toDouble(recording.h(node));
            Fate fate = f < truth.shortest() - NOISE
                    ? Fate.MUST
                    : f > truth.shortest() + NOISE || Double.isInfinite(f) ? Fate.NEVER : Fate.MAY;
            assertThat(fates.apply(node)).isEqualTo(fate);
            assertThat(fate).isNotEqualTo(expanded.contains(node) ? Fate.NEVER : Fate.MUST);
        });
    }

    @Property(tries = 400, seed = "55")
    void theAuditCountsWhatTheDefinitionsSay(@ForAll long seed) {
        Scenario map = seed % 4 == 0 ? map(seed / 4, ADMISSIBLE) : Maps.random(seed);
        Truth truth = Truth.of(map);
        Recording recording = map.record();
        IntToDoubleFunction h = node -> Cost.toDouble(recording.h(node));
        List<Double> drops = new ArrayList<>();
        truth.nodes()
                .forEach(node -> truth.graph.successors(
                        node,
                        (next, cost) ->
                                drops.add(h.applyAsDouble(node) - h.applyAsDouble(next) - Cost.toDouble(cost))));
        double[] excesses = truth.nodes()
                .mapToDouble(node -> h.applyAsDouble(node) - truth.toGoal[node])
                .filter(excess -> excess > NOISE)
                .toArray();

        Audit audit = map.audit();

        assertThat(audit.overestimatedNodes()).isEqualTo(excesses.length);
        assertThat(audit.inconsistentMoves())
                .isEqualTo(drops.stream().filter(drop -> drop > NOISE).count());
        Audit.Overestimate worst = audit.worstNode();
        assertThat(worst == null ? 0 : Cost.toDouble(worst.h() - worst.trueCost()))
                .isCloseTo(Arrays.stream(excesses).max().orElse(0), within(NOISE));
        assertThat(new Survey(recording).audit()).isEqualTo(audit);
        assertThat(map.withSettings(map.settings().madeSafe()).audit().consistent())
                .isTrue();
    }

    @Property(tries = 400, seed = "56")
    void aResultKnowsHowMuchLongerItIs(@ForAll long seed) {
        Scenario map = seed % 2 == 0 ? map(seed / 2, ADMISSIBLE).with("reopen", "no") : Maps.random(seed);
        Result result = map.solve();

        Assume.that(result.found());
        assertThat(Cost.toDouble(result.excess()))
                .isCloseTo(result.cost() - Truth.of(map).shortest(), within(NOISE));
    }

    @Property(tries = 200, seed = "57")
    void allShortestPathsAreFoundAndCounted(@ForAll long seed) {
        Scenario map = map(seed, CONSISTENT);
        Truth truth = Truth.of(map);
        long[] ways = new long[truth.graph.nodeCount()];
        ways[map.grid().node(map.start())] = 1;
        truth.nodes()
                .boxed()
                .sorted(Comparator.comparingDouble(node -> truth.fromStart[node]))
                .forEach(node -> truth.graph.successors(node, (next, cost) -> {
                    boolean tight =
                            Math.abs(truth.fromStart[node] + Cost.toDouble(cost) - truth.fromStart[next]) < NOISE;
                    ways[next] += tight ? ways[node] : 0;
                }));

        ShortestPaths paths = new Survey(map.record()).shortestPaths();

        assertThat(paths.count()).contains(BigInteger.valueOf(ways[map.grid().node(map.goal())]));
        truth.nodes()
                .forEach(node -> assertThat(paths.includes(node))
                        .isEqualTo(Math.abs(truth.fromStart[node] + truth.toGoal[node] - truth.shortest()) < NOISE));
    }

    @Test
    void theShortestPathsAcrossAnOpenFieldAreABinomialCoefficient() {
        Scenario map = Scenario.of(Grid.filled(51, 51, Grid.FREE), new Cell(0, 0), new Cell(50, 50));
        BigInteger count = new Survey(map.record()).shortestPaths().count().orElseThrow();

        assertThat(count).isEqualTo(new BigInteger("100891344545564193334812497256"));
        assertThat(Words.number(count)).isEqualTo("about 1 × 10²⁹");
    }

    /** 1 + 1393² is 2 × 985², where the rounded √2 makes the straight line fall by a little more than 1. */
    @ParameterizedTest
    @ValueSource(strings = {"euclidean", "sqrt(dx^2 + dy^2)", "(dx*dx + dy*dy)^0.5"})
    void roundingIsNoFault(String heuristic) {
        Scenario map = Scenario.of(Grid.filled(2, 1396, Grid.FREE), new Cell(1, 1395), new Cell(0, 0))
                .with("heuristic", heuristic);
        Recording recording = map.record();

        assertThat(recording.h(2 * 1394 + 1) - recording.h(2 * 1393 + 1)).isGreaterThan(Cost.ONE);
        assertThat(map.audit()).isEqualTo(Audit.FLAWLESS);
        assertThat(map.with("moves", "8").audit()).isEqualTo(Audit.FLAWLESS);
        assertThat(map.with("weight", "1.00001").audit().admissible()).isFalse();
    }
}
