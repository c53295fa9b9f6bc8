package org.starstep.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.Family;
import org.starstep.Maps;
import org.starstep.graph.Graph;
import org.starstep.grid.Box;
import org.starstep.io.Gallery;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.search.Stage;

/** Every algorithm's words, tables and marks, at every step and line of seeded random searches. */
class GuidesTest {
    private static final int TRIES = Integer.getInteger("tries", 12);

    private static Recording wild(Algorithm algorithm, int seed) {
        Scenario scenario = seed % 6 < 4 || algorithm.needsGrid()
                ? Family.wild(algorithm, new Random(seed * 0x9E3779B97F4A7C15L))
                : ExamGraphs.generate(
                                ExamGraphs.Kind.values()[seed % ExamGraphs.Kind.values().length], 8, seed % 4 < 2, seed)
                        .with(Settings.ALGORITHM, algorithm);
        return scenario.with(
                        Settings.MAX_EXPANSIONS,
                        Math.min(60, scenario.settings().get(Settings.MAX_EXPANSIONS)))
                .record();
    }

    /** All that the window would show of a position. */
    private static String shown(Playhead at) {
        Guide guide = at.guide();
        Scenario map = at.recording().scenario();
        Box inView = map.isGraph()
                ? new Box(0, 0, 1, 1)
                : new Box(0, 0, map.grid().width(), map.grid().height());
        List<Object> all = new ArrayList<>(List.of(
                at.beat().sentence(),
                at.beat().equation(),
                new TreeSet<>(at.beat().lines()),
                guide.figures(at),
                at.taken()));
        for (Listing listing : List.of(guide.open(at), guide.closed(at))) {
            IntStream.range(0, listing.size()).forEach(row -> all.add(guide.row(at, listing.get(row), "–")));
        }
        guide.marks(at, inView).forEach(mark -> all.add(mark.kind() + Arrays.toString(mark.nodes()) + mark.text()));
        int node = (at.step() * 31 + at.line()) % at.recording().graph().nodeCount();
        all.add(CellStory.of(at, node) + guide.note(at, node));
        Reading reading = guide.reading(at, node);
        all.add(reading == null ? "" : Words.cost(reading.middle()));
        return all.toString();
    }

    @ParameterizedTest
    @EnumSource
    void everyLineIsToldAndLooksTheSameOnTheWayBack(Algorithm algorithm) {
        for (int seed = 0; seed < TRIES; seed++) {
            Playhead at = new Playhead(wild(algorithm, seed), 1);
            at.setByLine(seed % 2 == 0);
            at.seek(1, 1);
            int codeLines =
                    at.guide().code(at.recording().scenario().settings()).size();
            List<String> forwards = new ArrayList<>(List.of(shown(at)));
            while (!at.atEnd()) {
                at.move(1);
                forwards.add(shown(at));
                assertThat(at.beat().sentence().toString()).endsWith(".").doesNotContain("{}", "_", "..", "  ");
                assertThat(at.beat().lines()).allMatch(line -> line < codeLines);
            }
            // An infinite cost that slipped into a sum would begin with these digits.
            assertThat(forwards).noneMatch(text -> text.contains("46116"));
            for (int i = forwards.size() - 1; !at.atStart(); at.move(-1)) {
                assertThat(shown(at)).isEqualTo(forwards.get(i--));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"IDA", "DSTAR_LITE"})
    void theFirstRowOfTheOpenSetIsTakenNext(Algorithm algorithm) {
        int checked = 0;
        for (int seed = 0; seed < 4 * TRIES; seed++) {
            Recording recording = wild(algorithm, seed);
            Playhead at = new Playhead(recording, 1);
            for (; !at.atEnd(); at.move(1)) {
                int next = recording.trace().current(at.step() + 1);
                if (next != Graph.NO_NODE && recording.frameAt(at.step() + 1).stage() != Stage.DROP_HEURISTIC) {
                    assertThat(at.guide().open(at).get(0).node()).isEqualTo(next);
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(100);
    }

    private static List<String> told(String map) {
        Recording recording = Gallery.maps().stream()
                .filter(each -> each.title().equals(map))
                .findFirst()
                .orElseThrow()
                .record();
        Playhead at = new Playhead(recording, 1);
        return IntStream.rangeClosed(1, recording.steps())
                .mapToObj(step -> {
                    at.seek(step);
                    return at.beat().sentence() + " | " + at.beat().equation();
                })
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fewest moves, or least cost | No path has fewer moves, but moves differ in cost.
            Mirage | Greedy search never asks what a way has cost.
            The first meeting | on a path of cost 18. It cannot stop at 18
            Deeper each time | The bound rises to 7, the least f that was cut off
            Jumps | a forced neighbour
            Clusters | Smoothing cuts the detours
            Repair | that way is gone, so g becomes ∞
            A door closes | Change 1: (3, 2) becomes a wall and the robot is at (2, 2).
            Into the unknown | sees that the way is not as it thought
            """)
    void theGalleryMapSaysWhatItsAlgorithmIsAbout(String map, String words) {
        assertThat(told(map)).anyMatch(step -> step.contains(words));
    }

    @Test
    void idaOnOpenGroundEndsAtItsLimitAndSaysWhy() {
        Scenario open = Maps.typed(
                "algorithm: ida", "max-expansions: 5000", "S.......", "........", "........", "......##", "......#G");

        assertThat(new Playhead(open.record(), Integer.MAX_VALUE)
                        .beat()
                        .sentence()
                        .toString())
                .contains("limit of 5,000 expansions", "remembers only its path", "A* is done after 36 expansions");
    }
}
