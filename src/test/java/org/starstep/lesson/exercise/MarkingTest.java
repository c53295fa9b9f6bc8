package org.starstep.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.starstep.Maps;
import org.starstep.grid.Moves;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Coordinates;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.search.TieBreak;

class MarkingTest {
    private static final List<Algorithm> COVERED =
            List.of(Algorithm.ASTAR, Algorithm.DIJKSTRA, Algorithm.GREEDY, Algorithm.BFS, Algorithm.DFS);

    /** A grid or a graph, under some course's conventions. */
    static Scenario course(long seed) {
        Random random = new Random(seed * 7919);
        Settings settings = Settings.DEFAULTS;
        MapKind maps;
        if (random.nextBoolean()) {
            maps = new MapKind.Grids(3 + random.nextInt(5), 3 + random.nextInt(4), random.nextBoolean());
            settings = settings.with(Settings.MOVES, any(random, List.of(Moves.values())))
                    .with(Settings.COORDINATES, any(random, List.of(Coordinates.values())))
                    .withText(Settings.NEIGHBOUR_ORDER, any(random, List.of("N", "W,S,E,N")))
                    .withText(Settings.WEIGHT, any(random, List.of("1", "1", "3")));
        } else {
            maps = new MapKind.Graphs(
                    6 + random.nextInt(6), random.nextBoolean(), any(random, List.of(ExamGraphs.Kind.values())));
        }
        return maps.draw(settings, seed).with(Settings.TIE_BREAK, any(random, List.of(TieBreak.values())));
    }

    private static <T> T any(Random random, List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    @Property(tries = 150, seed = "9")
    void everyAnswerKeyIsAccepted(@ForAll long seed) {
        for (Algorithm algorithm : COVERED) {
            Scenario scenario = course(seed).with(Settings.ALGORITHM, algorithm);
            HandTrace key = HandTrace.of(scenario);
            String withoutGoal = key.turns().stream()
                    .limit(key.length())
                    .map(turn -> scenario.name(turn.taken().node()))
                    .collect(Collectors.joining("->"));
            for (boolean anyTie : List.of(false, true)) {
                Marker marker = new Marker(scenario, anyTie);
                assertThat(marker.mark(key.order()).isCorrect()).isTrue();
                assertThat(marker.mark(withoutGoal).isCorrect()).isTrue();
            }
        }
    }

    @Property(tries = 600, seed = "9")
    void eachMistakeIsDiagnosedWhereItChangesTheOrder(@ForAll long seed) {
        Scenario scenario = course(seed);
        Pupil pupil = new Pupil(scenario);
        Marker marker = new Marker(scenario, false);
        TieBreak rule = scenario.settings().get(Settings.TIE_BREAK);
        List<Integer> right = pupil.order(null, rule, null);
        assertThat(marker.mark(pupil.written(right)).isCorrect()).isTrue();
        List<Mistake> listed = List.of(Mistake.IGNORES_G, Mistake.IGNORES_H, Mistake.STOPS_EARLY, Mistake.NO_REOPENING);
        Map<Mistake, String> answers = new EnumMap<>(Mistake.class);
        listed.forEach(mistake -> answers.put(mistake, pupil.written(pupil.order(mistake, rule, null))));
        TieBreak other = TieBreak.values()[Math.floorMod(seed, TieBreak.values().length)];
        answers.put(Mistake.TIE_BREAK, pupil.written(pupil.order(null, other, null)));
        answers.put(Mistake.SWAPPED, pupil.written(right).replaceAll("(\\d+), (\\d+)", "$2, $1"));
        answers.forEach((mistake, answer) -> {
            Marks marks = marker.mark(answer);
            assertThat(marks.firstWrong()).isEqualTo(firstDifference(answer, pupil.written(right)));
            Statistics.label(mistake.key())
                    .collect(marks.isCorrect())
                    .coverage(seen -> seen.check(false).count(n -> n >= 40));
            if (marks.isCorrect()) {
                return;
            }
            assertThat(marks.causes()).extracting(Marks.Cause::mistakes).contains(Set.of(mistake));
            for (Mistake blamed : listed) {
                assertThat(marks.causes().stream()
                                .anyMatch(cause -> cause.mistakes().contains(blamed)))
                        .as("%s is named exactly if it gives %s", blamed, answer)
                        .isEqualTo(List.of(
                                        answer,
                                        answer + " "
                                                + scenario.name(scenario.board().goalNode()))
                                .contains(answers.get(blamed)));
            }
        });
    }

    private static int firstDifference(String answer, String right) {
        String between = "(?<!,) ";
        return 1 + Arrays.mismatch(answer.split(between, -1), right.split(between, -1));
    }

    @Property(tries = 200, seed = "9")
    void anyTieAcceptsEveryOrderAmongTiesAndNothingElse(@ForAll long seed) {
        Scenario scenario = course(seed);
        Pupil pupil = new Pupil(scenario);
        List<Integer> order = new ArrayList<>(pupil.order(null, TieBreak.POSITION, new Random(seed)));
        assertThat(new Marker(scenario, true).mark(pupil.written(order)).isCorrect())
                .isTrue();
        Marks strict = new Marker(scenario, false).mark(pupil.written(order));
        assertThat(strict.isCorrect() || strict.cause().startsWith("another tie-break"))
                .isTrue();
        order.add(1, order.get(0));
        assertThat(new Marker(scenario, true).mark(pupil.written(order)).firstWrong())
                .isEqualTo(2);
    }

    static Scenario graph(String statements) throws MapFileException {
        return MapFiles.parse("digraph { start=S; goal=G; " + statements + " }", "test")
                .scenario();
    }

    @Test
    void reasonsGiveTheNumbersOfTheStep() throws MapFileException {
        Marker marker = new Marker(
                graph("A [h=2]; B [h=1]; C [h=9]; S->A [label=1]; S->B [label=2]; S->C [label=1]; B->G [label=2]"),
                false);
        assertThat(marker.mark("S C").reason()).hasToString("C has f = 10, but A has f = 3.");
        assertThat(marker.mark("S B A").reason())
                .hasToString("B and A have the same f = 3, but the tie rule prefers the first in alphabetical order.");
        assertThat(marker.mark("S B A").cause()).startsWith("another tie-break (larger g or newest first)");
        assertThat(marker.mark("S G").reason().toString()).startsWith("G is not in the open set");
        assertThat(marker.mark("S A B G C").firstWrong()).isEqualTo(5);
        assertThat(marker.mark("S A").cause()).isEqualTo("breaking off before the end");
        assertThat(marker.mark("A B G").cause()).isEqualTo("leaving out the start");
        assertThat(marker.mark("S C C A").causes()).isEmpty();
        assertThat(marker.mark("").firstWrong()).isEqualTo(1);
    }

    @Test
    void twoMistakesAreFoundTogether() {
        Marker marker = new Marker(Maps.typed("S..", "..G"), false);
        assertThat(marker.mark("(0,0) (1,0) (1,1) (1,2)").cause())
                .contains("another tie-break", "together with x and y swapped");
    }

    @Test
    void inAQueueOnlyTheOrderOfNeighboursIsATie() throws MapFileException {
        Scenario scenario = graph("algorithm=bfs; S->A; S->B; A->C; B->D; D->G");
        assertThat(new Marker(scenario, true).mark("S B A D C").isCorrect()).isTrue();
        assertThat(new Marker(scenario, true).mark("S B A C D").firstWrong()).isEqualTo(4);
        assertThat(new Marker(scenario, false).mark("S A C B D").cause()).isEqualTo("a stack in place of the queue");
    }

    @Test
    void aSearchMayEndWithoutTheGoal() {
        assertThat(new Marker(Maps.typed("S.#G"), false).mark("0,0 1,0").isCorrect())
                .isTrue();
        assertThat(new Marker(Maps.typed("S.#G"), false).mark("0,0 1,0 3,0").firstWrong())
                .isEqualTo(3);
        Marker limited = new Marker(Maps.typed("S...G").with("max-expansions", "2"), false);
        assertThat(limited.mark("0,0 1,0").isCorrect()).isTrue();
        assertThat(limited.mark("0,0 1,0 2,0").firstWrong()).isEqualTo(3);
    }

    @Test
    void otherAlgorithmsAreRefusedWithTheReason() {
        for (Algorithm algorithm : EnumSet.complementOf(EnumSet.copyOf(COVERED))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new Marker(Maps.typed("S.G").with(Settings.ALGORITHM, algorithm), false))
                    .withMessageContainingAll("cover A*, Dijkstra", algorithm.noun());
        }
    }
}
