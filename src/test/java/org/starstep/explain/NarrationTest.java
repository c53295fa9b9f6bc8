package org.starstep.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.Maps;
import org.starstep.io.Gallery;
import org.starstep.scenario.Scenario;

class NarrationTest {
    private static String said(Scenario scenario, int step) {
        return new Playhead(scenario.record(), step).beat().sentence().toString();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "high-g   | 3 | Expand (1, 0). Two open cells tie at f = 8, and at g = 1 too; it comes first in reading order.",
                "high-g   | 10 | Expand (2, 1). Three open cells tie at f = 8, and it has the largest g, 3.",
                "high-g   | 5 | Expand (3, 0). Four open cells tie at f = 8, and of those with the largest g, 3, it comes",
                "low-g    | 4 | Expand (0, 1). Three open cells tie at f = 8, and it has the smallest g, 1.",
                "fifo     | 4 | Expand (0, 1). Three open cells tie at f = 8, and it has waited longest.",
                "lifo     | 3 | Expand (0, 1). Two open cells tie at f = 8, and its g was set last.",
                "position | 4 | Expand (2, 0). Three open cells tie at f = 8, and it comes first in reading order."
            })
    void namesTheRuleThatBrokeATie(String tieBreak, int step, String beginning) {
        assertThat(said(Gallery.walkthrough().with("tie-break", tieBreak), step))
                .startsWith(beginning);
    }

    @Test
    void saysWhichGBeatWhich() {
        assertThat(said(Gallery.walkthrough(), 10)).endsWith("It improves (2, 2), where g = 4 beats 6.");
    }

    @Test
    void saysThatOpeningTheGoalDoesNotEndTheSearch() {
        assertThat(said(Gallery.walkthrough(), 17)).contains("the search ends only when it is taken");
    }

    @Test
    void saysWhyTheSearchEnded() {
        assertThat(said(Gallery.walkthrough(), 18)).contains("It is the goal", "8 moves and cost 8");
        assertThat(said(Maps.typed("S#G"), 3)).startsWith("There is no path.");
        assertThat(said(Gallery.walkthrough().with("max-expansions", "3"), 5))
                .contains("limit of 3 expansions", "(3, 0) would be next and stays open");
    }

    @Test
    void followsTheCoursesCoordinates() {
        assertThat(said(Gallery.walkthrough().with("coordinates", "row-col"), 5))
                .startsWith("Expand (0, 3).");
    }

    @Test
    void linesShowEachNeighbourAsItIsLookedAt() {
        Playhead playhead = new Playhead(Gallery.walkthrough().record(), 5);
        playhead.setByLine(true);
        playhead.seek(5, 1);
        List<String> lines = new ArrayList<>();
        for (; playhead.step() == 5; playhead.move(1)) {
            Probe probe = playhead.beat().probe();
            lines.add(CodeLine.values()[playhead.beat().lines().iterator().next()]
                    + (probe == null || probe.verdict() == null ? "" : " " + probe.verdict()));
        }

        assertThat(lines)
                .containsExactly(
                        "LOOP",
                        "TAKE",
                        "GOAL_TEST",
                        "CLOSE",
                        "NEIGHBOUR WALL",
                        "NEIGHBOUR",
                        "COMPARE NEW",
                        "SET_G NEW",
                        "OPEN NEW",
                        "NEIGHBOUR",
                        "COMPARE NO_BETTER");
    }

    @Test
    void tellsACellsHistory() {
        CellStory story = CellStory.of(new Playhead(Gallery.walkthrough().record(), 11), 2 * 5 + 2);

        assertThat(story.values()).hasToString("f = g + h = 4 + 4 = 8");
        assertThat(story.history())
                .map(Prose::toString)
                .containsExactly(
                        "Step 9: opened from (3, 2) with g = 6",
                        "Step 10: improved from (2, 1) with g = 4",
                        "Step 11: expanded");
    }

    @Property(seed = "6", tries = 60)
    void goingBackLineByLineSaysAndShowsWhatGoingForwardsDid(@ForAll long seed) {
        Playhead playhead = new Playhead(Maps.random(seed).record(), 1);
        playhead.setByLine(true);
        List<List<Object>> forwards = new ArrayList<>(List.of(seen(playhead)));
        while (!playhead.atEnd()) {
            playhead.move(1);
            forwards.add(seen(playhead));
        }
        for (int i = forwards.size() - 1; i >= 0; i--) {
            assertThat(seen(playhead)).isEqualTo(forwards.get(i));
            playhead.move(-1);
        }
    }

    private static List<Object> seen(Playhead playhead) {
        return List.of(
                playhead.beat(),
                playhead.frame().relaxed(),
                playhead.openOrder().size());
    }
}
