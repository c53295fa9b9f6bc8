package org.starstep.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.starstep.scenario.Settings;
import org.starstep.search.Counters;
import org.starstep.search.TieBreak;

class ExerciseSetTest {
    private static List<HandTrace> draw(MapKind maps, Set<Feature> features, int count, long seed) {
        return new ExerciseSet(
                        maps, Settings.DEFAULTS.with(Settings.TIE_BREAK, TieBreak.FIFO), features, 0, count, seed)
                .draw();
    }

    @Test
    void exercisesDifferAndAreOfLikeLength() {
        for (MapKind maps : List.of(MapKind.USUAL_GRIDS, MapKind.USUAL_GRAPHS)) {
            List<HandTrace> set = draw(maps, Set.of(), 30, 7);
            assertThat(set)
                    .extracting(each -> each.scenario().board())
                    .hasSize(30)
                    .doesNotHaveDuplicates();
            IntSummaryStatistics lengths =
                    set.stream().mapToInt(HandTrace::length).summaryStatistics();
            assertThat(lengths.getMax() - lengths.getMin()).isLessThanOrEqualTo(2);
            assertThat(draw(maps, Set.of(), 1, 7).get(0).scenario())
                    .isEqualTo(set.get(0).scenario());
            assertThat(draw(maps, Set.of(), 1, 8).get(0).scenario())
                    .isNotEqualTo(set.get(0).scenario());
        }
    }

    @Test
    void eachHasWhatWasAskedFor() {
        for (HandTrace exercise : draw(MapKind.USUAL_GRAPHS, EnumSet.allOf(Feature.class), 5, 7)) {
            Counters counters = exercise.scenario().solve().counters();
            assertThat(counters.reopened()).isPositive();
            assertThat(counters.relaxed()).isGreaterThanOrEqualTo(counters.inserted());
            assertThat(exercise.turns()).anyMatch(turn -> turn.tied() > 1);
            assertThat(exercise.scenario().audit().admissible()).isTrue();
        }
    }

    @Test
    void whatCannotBeHadIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> draw(MapKind.USUAL_GRIDS, Set.of(Feature.REOPENING), 1, 1))
                .withMessageContaining("never reopens under a consistent heuristic");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        new ExerciseSet(new MapKind.Grids(3, 3, false), Settings.DEFAULTS, Set.of(), 40, 2, 1)::draw)
                .withMessageContaining("only 0 of 2");
    }
}
