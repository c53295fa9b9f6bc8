package org.starstep.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.Family;
import org.starstep.graph.Cost;
import org.starstep.grid.Grid;
import org.starstep.io.GridText;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Counters;
import org.starstep.search.Outcome;
import org.starstep.trace.Frame;

/** What every algorithm of the table must do, on seeded random maps. */
class FamilyTest {
    private static final int TRIES = Integer.getInteger("tries", 300);

    private static List<Result> results(Result first) {
        return Stream.concat(Stream.of(first), first.replans().stream()).toList();
    }

    @ParameterizedTest
    @EnumSource
    void itKeepsItsPromiseInEveryRound(Algorithm algorithm) {
        Runner runner = new Runner();
        Set<Outcome> met = EnumSet.noneOf(Outcome.class);
        for (int seed = 0; seed < TRIES; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Scenario scenario = Family.withRounds(Family.safe(algorithm, random, seed % 30 == 0 ? 90 : 22), random, 2);
            List<Result> results = results(runner.solve(scenario));
            for (int round = 0; round < results.size(); round++) {
                checkPromise(scenario.afterRounds(round), results.get(round), GridText.write(scenario));
                met.add(results.get(round).outcome());
            }
        }
        assertThat(met).containsExactly(Outcome.FOUND, Outcome.NO_PATH);
    }

    private static void checkPromise(Scenario scenario, Result result, String name) {
        Reference reference = new Reference(scenario);
        double shortest = reference.shortest();
        assertThat(result.found()).as(name).isEqualTo(Double.isFinite(shortest));
        assertThat(result.caveat()).as(name).isEmpty();
        if (result.found()) {
            assertThat(result.cost()).as(name).isCloseTo(reference.cost(result.path()), within(1e-5));
            assertThat(Cost.toDouble(result.shortestCost())).as(name).isCloseTo(shortest, within(1e-5));
            assertThat(new HashSet<>(result.path())).as(name).hasSameSizeAs(result.path());
            switch (scenario.settings().algorithm().promise()) {
                case FEWEST_MOVES -> assertThat(result.path()).as(name).hasSize((int) reference.fewestMoves() + 1);
                case NEAR_SHORTEST, A_PATH -> {}
                default -> assertThat(result.cost()).as(name).isCloseTo(shortest, within(1e-5));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void underAnySettingsItEndsWithALegalPathOrATrueVerdict(Algorithm algorithm) {
        for (int seed = 0; seed < TRIES; seed++) {
            Scenario scenario = Family.wild(algorithm, new Random(seed * 0x9E3779B97F4A7C15L));
            String name = GridText.write(scenario);
            List<Result> results = results(scenario.solve());
            for (int round = 0; round < results.size(); round++) {
                Result result = results.get(round);
                Reference reference = new Reference(scenario.afterRounds(round));
                switch (result.outcome()) {
                    case FOUND ->
                        assertThat(result.cost()).as(name).isCloseTo(reference.cost(result.path()), within(1e-5));
                    case NO_PATH -> assertThat(reference.shortest()).as(name).isInfinite();
                    case LIMIT ->
                        assertThat(result.counters().expanded())
                                .as(name)
                                .isEqualTo(scenario.settings().get(Settings.MAX_EXPANSIONS));
                    case INTERRUPTED ->
                        assertThat(round).as(name).isLessThan(scenario.rounds().size());
                }
                if (result.found()
                        && algorithm.promise() == Promise.SHORTEST_IF_CONSISTENT
                        && !scenario.settings().hasSensor()) {
                    assertThat(result.excess() < 100 || result.caveat().contains("promise is off"))
                            .as(name)
                            .isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void seekingInAnyOrderGivesTheStateOfALiveRun(Algorithm algorithm) {
        for (int seed = 0; seed < TRIES / 5; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Scenario scenario = Family.wild(algorithm, random);
            List<Map<String, String>> live = statesOfLiveRun(scenario);
            Recording recording = scenario.record();
            Frame frame = recording.frameAt(0);

            assertThat(recording.steps()).isEqualTo(live.size());
            for (int seeks = 0; seeks < 20; seeks++) {
                int step = 1 + random.nextInt(recording.steps());
                assertThat(stateOf(frame.seek(step), scenario.grid()))
                        .as(GridText.write(scenario) + step)
                        .isEqualTo(live.get(step - 1));
            }
        }
    }

    /** Keeps the last value that the event stream gave for each channel and node, with the search's own counters. */
    private static List<Map<String, String>> statesOfLiveRun(Scenario scenario) {
        List<Map<String, String>> states = new ArrayList<>();
        Map<String, String> state = new HashMap<>();
        List<Event> events = new ArrayList<>();
        Run run = scenario.begin().subscribe(events::add);
        for (int round = 0; run.step(); round = run.round()) {
            if (run.round() > round && run.isAfresh()) {
                state.clear();
            }
            for (Event event : events) {
                String key = event.channel()
                        + (event.channel().isPerNode() ? event.cell().toString() : "");
                if (event.change() != Change.CURRENT) {
                    double unit = event.channel().isCount() ? Cost.ONE : 1;
                    state.compute(
                            key,
                            (same, old) -> Double.isInfinite(event.g())
                                    ? null
                                    : String.valueOf(Math.round(event.g() / unit * Cost.ONE)));
                }
            }
            events.clear();
            Counters counters = run.counters();
            state.put(
                    "counters",
                    List.of(counters.expanded(), counters.inserted(), counters.relaxed(), counters.reopened())
                            .toString());
            states.add(new HashMap<>(state));
        }
        return states;
    }

    private static Map<String, String> stateOf(Frame frame, Grid grid) {
        Map<String, String> state = new HashMap<>();
        for (Channel channel : Channel.values()) {
            int nodes = !frame.trace().has(channel) ? 0 : channel.isPerNode() ? grid.width() * grid.height() : 1;
            for (int node = 0; node < nodes; node++) {
                if (frame.value(channel, node) != Cost.INFINITE) {
                    state.put(
                            channel + (channel.isPerNode() ? grid.cell(node).toString() : ""),
                            String.valueOf(frame.value(channel, node)));
                }
            }
        }
        state.put(
                "counters",
                List.of(frame.expanded(), frame.inserted(), frame.relaxed(), frame.reopened())
                        .toString());
        return state;
    }

    @ParameterizedTest
    @EnumSource(names = {"LPA", "DSTAR_LITE"})
    void aRepairAgreesWithAFreshSearchAfterEachOfHundredsOfEdits(Algorithm algorithm) {
        long repairs = 0;
        long fresh = 0;
        for (int seed = 0; seed < TRIES / 25; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Scenario scenario =
                    Family.withRounds(Family.safe(algorithm, random, 24).with("heuristic", "auto"), random, 300);
            Recording recording = scenario.record();
            for (int round = 1; round < recording.rounds(); round++) {
                Recording now = recording.round(round);
                checkPromise(now.scenario(), now.result(), "seed " + seed + ", round " + round);
                repairs += now.isAfresh() ? 0 : now.result().counters().expanded();
                fresh += now.isAfresh() ? 0 : now.baseline().orElseThrow().expanded();
            }
        }
        assertThat(repairs).isPositive().isLessThan(fresh / 2);
    }

    @Test
    void aRobotWithASensorArrivesOrRightlyGivesUp() {
        for (int seed = 0; seed < TRIES; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Scenario base = Family.safe(Algorithm.DSTAR_LITE, random, 22)
                    .with("heuristic", "auto")
                    .with(Settings.SENSOR_RANGE, 1 + random.nextInt(4));
            Scenario scenario = Family.withRounds(base, random, random.nextInt(6));
            Result last = results(scenario.solve()).get(scenario.rounds().size());
            Reference reference =
                    new Reference(scenario.afterRounds(scenario.rounds().size()));

            assertThat(last.outcome())
                    .isEqualTo(Double.isFinite(reference.shortest()) ? Outcome.FOUND : Outcome.NO_PATH);
            assertThat(Double.isFinite(reference.cost(last.path()))).isEqualTo(last.found());
        }
    }
}
