package org.starstep.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.Maps;
import org.starstep.analysis.Audit;
import org.starstep.explain.Playhead;
import org.starstep.explain.WitnessWords;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.io.Gallery;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Survey;
import org.starstep.scenario.Witness;
import org.starstep.trace.Frame;

/** The heap, the witness and "Run until", each of which follows a recorded search. */
class FollowersTest {
    @Property(seed = "9", tries = 200)
    void theHeapHoldsTheOpenSetWithTheNextNodeOnTopAfterFewSwaps(@ForAll long seed) {
        Recording recording = Maps.random(seed).record();
        HeapReplay replay = new HeapReplay(recording);
        Frame frame = recording.frameAt(0);
        Random random = new Random(seed);
        int mostSwaps =
                31 - Integer.numberOfLeadingZeros(recording.result().counters().maxOpen());
        for (int seeks = 0; seeks < 20; seeks++) {
            int step = 1 + random.nextInt(recording.steps() - 1);
            replay.seek(frame.seekWithin(step, random.nextInt(4)));
            List<HeapReplay.Entry> heap = replay.seek(frame.seek(step)).entries();

            assertThat(heap.stream().mapToInt(HeapReplay.Entry::node).sorted().toArray())
                    .isEqualTo(frame.openNodes());
            assertThat(IntStream.range(1, heap.size())
                            .allMatch(i ->
                                    heap.get((i - 1) / 2).f() <= heap.get(i).f()))
                    .isTrue();
            assertThat(replay.operations()).allMatch(operation -> operation.swaps() <= mostSwaps);
            if (recording.trace().current(step + 1) != Graph.NO_NODE) {
                assertThat(heap.get(0).node()).isEqualTo(recording.trace().current(step + 1));
            }
        }
    }

    @Property(seed = "10", tries = 200)
    void untilTheEndThereIsAnOpenWitnessWhoseFIsAtMostTheShortestCost(@ForAll long seed) {
        Recording recording = Maps.random(seed)
                .with("reopen", "yes")
                .with("weight", "1")
                .with("heuristic", "perfect * ((x + 2 * y) % 3) / 2")
                .record();
        Survey survey = new Survey(recording);
        Witness witness = new Witness(survey);
        Frame frame = recording.frameAt(0);

        assertThat(witness.hasPath()).isEqualTo(survey.shortestCost() != Cost.INFINITE);
        for (int step = 1; witness.hasPath() && step < recording.steps(); step++) {
            int node = witness.first(frame.seek(step));

            assertThat(witness.holdsAt(node, frame)).isTrue();
            assertThat(frame.openNodes()).contains(node);
            assertThat(frame.g(node) + survey.toGoal().from(node)).isEqualTo(survey.shortestCost());
            assertThat(Audit.exceeds(frame.g(node) + recording.h(node), survey.shortestCost()))
                    .isFalse();
        }
    }

    @Test
    void withoutReopeningTheWitnessIsLost() {
        Recording recording = Gallery.named("second-look").with("reopen", "no").record();
        Witness witness = new Witness(new Survey(recording));

        assertThat(IntStream.rangeClosed(4, 6)
                        .mapToObj(step -> WitnessWords.tell(witness, new Playhead(recording, step))
                                .toString()))
                .containsExactly(
                        "The witness is A.\nf = 2 + 7 = 9 ≤ C* = 9",
                        "There is no witness: C should be open with g = g*, and it is not.",
                        "The goal is taken, on a path of cost 11 > C* = 9.");
    }

    @ParameterizedTest
    @CsvSource({
        "walkthrough, TIE, 1, 2",
        "walkthrough, IMPROVEMENT, 1, 10",
        "walkthrough, IMPROVEMENT, 10, 12",
        "walkthrough, IMPROVEMENT, 12, 0",
        "walkthrough, REOPENING, 1, 0",
        "walkthrough, GOAL_OPENED, 1, 17",
        "second-look, TIE, 1, 0",
        "second-look, REOPENING, 1, 5",
        "too-soon, GOAL_OPENED, 1, 3",
        "too-soon, GOAL_OPENED, 3, 0"
    })
    void aMilestoneIsFoundAtItsStep(String map, Milestone milestone, int from, int step) {
        assertThat(milestone.after(Gallery.named(map).record(), from).orElse(0)).isEqualTo(step);
    }

    @Test
    void everyAlgorithmBearsALookForEveryMilestone() {
        for (Scenario map : Gallery.maps()) {
            Recording recording = map.record();
            for (Milestone milestone : Milestone.values()) {
                int from = recording.steps() / 2;
                assertThat(milestone.after(recording, from).orElse(recording.steps()))
                        .isBetween(from + 1, recording.steps());
            }
        }
    }
}
