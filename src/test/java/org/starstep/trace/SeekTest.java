package org.starstep.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.starstep.Maps;
import org.starstep.explain.Playhead;
import org.starstep.graph.Graph;
import org.starstep.io.Gallery;
import org.starstep.scenario.Edits;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Runner;
import org.starstep.search.AStar;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Counters;
import org.starstep.search.Frontier;
import org.starstep.search.Query;

class SeekTest {
    @Property(tries = 20, seed = "9")
    void checkpointsThatShareTheirPagesRestoreALargerMap(@ForAll long seed) {
        Random random = new Random(seed);
        Recording recording = Edits.blank(45, 31).with("heuristic", "zero").record();
        Frame frame = new Frame(recording.trace(), 100 + random.nextInt(200)).seek(recording.steps());

        for (int step : random.ints(20, 0, recording.steps()).toArray()) {
            Frame fresh = recording.frameAt(step);
            frame.seek(step);
            assertThat(IntStream.range(0, 45 * 31))
                    .allMatch(node ->
                            frame.status(node) == fresh.status(node) && frame.changedAt(node) == fresh.changedAt(node));
            assertThat(frame.openNodes()).isEqualTo(fresh.openNodes());
        }
    }

    private record NodeState(Status status, long g, int parent) {}

    private record State(Map<Integer, NodeState> nodes, int current, List<Long> counters) {}

    @Property(seed = "4")
    void seekingInAnyOrderGivesTheFrameOfAFreshRun(@ForAll long seed) {
        Recording recording = Maps.random(seed).record();
        Random random = new Random(seed);
        // A small gap makes far seeks go by way of checkpoints.
        Frame frame = new Frame(recording.trace(), 1 + random.nextInt(60));
        for (int seeks = 0; seeks < 25; seeks++) {
            int step = random.nextBoolean()
                    ? random.nextInt(recording.steps() + 1)
                    : Math.max(0, Math.min(frame.step() + random.nextInt(5) - 2, recording.steps()));

            assertThat(stateOf(frame.seek(step))).isEqualTo(runAfresh(recording.query(), step));
        }
    }

    @Property(seed = "5")
    void theOpenOrderBeginsWithTheNodeThatIsTakenNext(@ForAll long seed) {
        Recording recording = Maps.random(seed).record();
        Frame frame = recording.frameAt(0);
        for (int step = recording.steps(); step > 1; step--) {
            int taken = recording.trace().current(step);
            OpenOrder order = recording.openOrder(frame.seek(step - 1), Channel.MAIN);

            assertThat(order.size())
                    .isEqualTo(frame.inserted() - frame.expanded())
                    .isGreaterThanOrEqualTo(taken == Graph.NO_NODE ? 0 : 1);
            if (taken != Graph.NO_NODE) {
                assertThat(order.node(0)).isEqualTo(taken);
            }
        }
    }

    @Test
    void pastItsMemoryCeilingATraceStopsAndSaysSoAndTheResultIsWhole() {
        Recording recording = new Runner(400).record(Gallery.walkthrough());

        assertThat(recording.isComplete()).isFalse();
        assertThat(recording.steps()).isBetween(2, 17);
        assertThat(recording.result().cost()).isEqualTo(8);
        assertThat(new Playhead(recording, 99).beat().sentence().toString())
                .contains("memory is full", "16 expansions", "cost 8");
    }

    private static State stateOf(Frame frame) {
        Map<Integer, NodeState> nodes = new TreeMap<>();
        List<Integer> open = new ArrayList<>();
        for (int node = 0; node < frame.trace().nodeCount(); node++) {
            if (frame.status(node) != Status.UNSEEN) {
                nodes.put(node, new NodeState(frame.status(node), frame.g(node), frame.parent(node)));
            }
            if (frame.status(node) == Status.OPEN) {
                open.add(node);
            }
        }
        assertThat(frame.openNodes())
                .containsExactly(open.stream().mapToInt(node -> node).toArray());
        return new State(
                nodes,
                frame.current(),
                List.of((long) frame.expanded(), (long) frame.inserted(), (long) frame.relaxed(), (long)
                        frame.reopened()));
    }

    private static State runAfresh(Query query, int steps) {
        Map<Integer, NodeState> nodes = new TreeMap<>();
        int[] current = {Graph.NO_NODE};
        AStar search = new AStar(query, new Frontier(query.graph()));
        search.subscribe((change, node, g, parent) -> {
            Status status = change == Change.CLOSED ? Status.CLOSED : change == Change.PATH ? Status.PATH : Status.OPEN;
            nodes.put(node, new NodeState(status, g, parent));
            current[0] = change == Change.CURRENT ? node : current[0];
        });
        for (int step = 0; step < steps; step++) {
            current[0] = Graph.NO_NODE;
            search.step();
        }
        Counters counters = search.counters();
        return new State(
                nodes,
                current[0],
                List.of(counters.expanded(), counters.inserted(), counters.relaxed(), counters.reopened()));
    }
}
