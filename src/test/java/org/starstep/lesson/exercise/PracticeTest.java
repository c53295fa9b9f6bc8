package org.starstep.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.starstep.Maps;
import org.starstep.graph.Cost;
import org.starstep.trace.Write;

class PracticeTest {
    @Property(tries = 60, seed = "9")
    void noValueIsOnShowBeforeItIsAnswered(@ForAll long seed) {
        for (String algorithm : List.of("astar", "dijkstra", "greedy", "bfs", "dfs")) {
            HandTrace trace = HandTrace.of(MarkingTest.course(seed).with("algorithm", algorithm));
            Practice practice = new Practice(trace, Practice.Level.VALUES);
            for (HandTrace.Turn turn : trace.turns()) {
                assertThat(practice.open())
                        .extracting(HandTrace.Entry::node)
                        .isSorted()
                        .contains(turn.taken().node());
                assertThat(practice.playhead().step()).isEqualTo(practice.step());
                practice.choose(turn.taken().node());
                for (Write update : turn.updates()) {
                    assertThat(practice.neighbour()).contains(update.node());
                    assertThat(practice.playhead().frame().time()).isEqualTo(update.index());
                    assertThat(practice.playhead().beat().probe())
                            .as("a probe shows the new values")
                            .isNull();
                    long f = update.g() + trace.recording().h(update.node());
                    practice.enter(
                            List.of(Cost.format(update.g()), Cost.format(f).replace('.', ',')));
                }
            }
            assertThat(practice.isOver()).isTrue();
            assertThat(practice.playhead().showsOutcome()).isTrue();
            assertThat(practice.score().firstTime()).isEqualTo(practice.score().asked());
        }
    }

    @Test
    void aWrongChoiceIsExplainedWithoutNamingTheRightOne() {
        Practice practice = new Practice(HandTrace.of(Maps.typed(".S..", "...G")), Practice.Level.CHOOSE);
        practice.choose(1);
        practice.choose(0);
        assertThat(practice.reply().text()).hasToString("(0, 0) has f = 5, but another open cell has f = 3.");
        practice.choose(2);
        practice.choose(5);
        assertThat(practice.reply().text())
                .hasToString(
                        "(1, 1) and another open cell have the same f = 3, but the tie rule prefers the larger g: 2, not 1.");
        practice.hint();
        assertThat(practice.reply().text().toString())
                .startsWith("The least f in the open set is 3. It is shared by 3 cells.");
        practice.hint();
        assertThat(practice.reply().text()).hasToString("Next is (3, 0), with f = 3.");
        practice.choose(3);
        assertThat(practice.score()).isEqualTo(new Practice.Score(1, 3, 2, 2));
    }
}
