package org.starstep.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.starstep.Family;
import org.starstep.Maps;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.search.Change;
import org.starstep.search.Channel;

/** The orders and refusals that set the algorithms apart. */
class OrderTest {
    private static List<Cell> expansions(Scenario scenario) {
        List<Cell> order = new ArrayList<>();
        scenario.begin()
                .subscribe(event -> {
                    if (event.change() == Change.CLOSED) {
                        order.add(event.cell());
                    }
                })
                .finish();
        return order;
    }

    private static List<Cell> neighbours(Scenario scenario, Cell cell) {
        GridGraph map = new GridGraph(scenario.grid(), scenario.settings().moveRules());
        return map.rules().order().stream()
                .filter(way -> map.isLegal(cell, way))
                .map(cell::step)
                .toList();
    }

    private static boolean recurse(Scenario scenario, Cell cell, List<Cell> order) {
        if (cell.equals(scenario.goal())) {
            return true;
        }
        order.add(cell);
        return neighbours(scenario, cell).stream()
                .anyMatch(next -> !order.contains(next) && recurse(scenario, next, order));
    }

    @Property(seed = "21", tries = 200)
    void depthFirstExpandsInTheOrderOfTheRecursiveSearch(@ForAll long seed) {
        Scenario scenario = Family.safe(Algorithm.DFS, new Random(seed * 0x9E3779B97F4A7C15L), 10);
        List<Cell> order = new ArrayList<>();
        recurse(scenario, scenario.start(), order);

        assertThat(expansions(scenario)).isEqualTo(order);
    }

    @Property(seed = "22", tries = 200)
    void breadthFirstExpandsInTheOrderOfAPlainQueue(@ForAll long seed) {
        Scenario scenario = Family.safe(Algorithm.BFS, new Random(seed * 0x9E3779B97F4A7C15L), 10);
        List<Cell> queue = new ArrayList<>(List.of(scenario.start()));
        int taken = 0;
        for (; taken < queue.size() && !queue.get(taken).equals(scenario.goal()); taken++) {
            neighbours(scenario, queue.get(taken)).stream()
                    .filter(next -> !queue.contains(next))
                    .toList()
                    .forEach(queue::add);
        }

        assertThat(expansions(scenario)).isEqualTo(queue.subList(0, taken));
    }

    @Property(seed = "23", tries = 200)
    void aRepairExpandsNoCellMoreThanTwice(@ForAll long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Scenario scenario = Family.withRounds(Family.safe(Algorithm.LPA, random, 16), random, 8);
        Map<String, Integer> counts = new HashMap<>(Map.of("", 0));
        Run run = scenario.begin();
        run.subscribe(event -> counts.merge(
                        run.round() + " " + event.cell(), event.change() == Change.CLOSED ? 1 : 0, Integer::sum))
                .finish();

        assertThat(counts.values()).allMatch(count -> count <= 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lpa", "dstar-lite"})
    void anInflatedHeuristicDoesNotMakeARepairExplode(String algorithm) {
        Random random = new Random(1);
        Grid grid = Grid.of(60, 60, (x, y) -> 1 + random.nextInt(4));
        Scenario scenario = Scenario.of(grid, new Cell(0, 0), new Cell(59, 59))
                .with("algorithm", algorithm)
                .with("moves", "8")
                .with("weight", "2");
        List<Cell> path = scenario.solve().path();
        List<Round> walls = IntStream.of(3, 30, 55)
                .mapToObj(i -> new Round(List.of(new Round.Edit(path.get(i), Grid.WALL))))
                .toList();

        assertThat(scenario.withRounds(walls).solve().replans())
                .hasSize(3)
                .allMatch(result -> result.found() && result.counters().expanded() <= 8 * 60 * 60);
    }

    @Test
    void jpsRefusesTerrainAndSaysWhy() {
        assertThatThrownBy(Maps.typed("algorithm: jps", "S9G")::solve).hasMessageContaining("without terrain costs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jps", "bidirectional", "lpa", "dstar-lite", "ida"})
    void anOverestimateTurnsThePromiseOff(String algorithm) {
        Scenario scenario = Maps.typed("moves: 8", "heuristic: manhattan", "S..", "...", "..G")
                .with("algorithm", algorithm);

        assertThat(scenario.solve().caveat()).contains("promise is off");
        assertThat(scenario.with("moves", "4")
                        .with("heuristic", "dx + dy")
                        .solve()
                        .caveat())
                .isEmpty();
    }

    @Test
    void aRobotStopsAtTheArrivalThatTheRoundNames() {
        Scenario pocket =
                Maps.typed("algorithm: dstar-lite", "sensor-range: 1", ".......", ".#####.", "S....#G", "#######");
        Round.Edit there = new Round.Edit(new Cell(2, 2), Round.START);
        ToDoubleFunction<Integer> walked = arrivals -> {
            Recording recording = pocket.withRounds(List.of(new Round(Collections.nCopies(arrivals, there))))
                    .record();
            return Cost.toDouble(recording.frameAt((int) recording.lastStep()).value(Channel.ROBOT));
        };

        assertThat(List.of(walked.applyAsDouble(1), walked.applyAsDouble(2))).containsExactly(2.0, 6.0);
    }
}
