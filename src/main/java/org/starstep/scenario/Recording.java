package org.starstep.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.GridGraph;
import org.starstep.gridsearch.Hierarchy;
import org.starstep.gridsearch.JumpScanner;
import org.starstep.search.Channel;
import org.starstep.search.Counters;
import org.starstep.search.Query;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;
import org.starstep.trace.Recorder;
import org.starstep.trace.Trace;
import org.starstep.trace.Write;

/**
 * A finished search with its steps, and all that is needed to explain them. Where the scenario has rounds of changes,
 * one trace runs through them all, and each has a recording of its own for its map, its heuristic and its result.
 */
public final class Recording {
    /** What a round keeps for each node: its graph, and at times a table of estimates. */
    private static final int ROUND_BYTES_PER_NODE = 4;

    /** IDA* can fill any memory on the smallest map, and a million of its steps show all that there is to see. */
    private static final long MOST_DEEPENING_BYTES = 200_000_000;

    private record Part(
            Setup setup,
            Result result,
            int firstStep,
            boolean afresh,
            Reopenings reopenings,
            @Nullable Counters baseline,
            Supplier<int[]> cheaperPath) {}

    private final List<Part> parts;
    private final int round;
    private final Part part;
    private final Trace trace;
    private final Result overall;

    private Recording(List<Part> parts, int round, Trace trace, Result overall) {
        this.parts = parts;
        this.round = round;
        this.trace = trace;
        this.overall = overall;
        part = parts.get(round);
    }

    static Recording of(Run run, Workbench bench, long maxBytes) {
        Settings settings = run.setup().settings();
        Algorithm algorithm = settings.algorithm();
        int nodeCount = run.setup().graph().nodeCount();
        Recorder recorder = new Recorder(
                nodeCount,
                algorithm.channels(settings),
                algorithm == Algorithm.IDA ? Math.min(maxBytes, MOST_DEEPENING_BYTES) : maxBytes);
        run.listen(recorder);
        Reopenings.Notes notes = new Reopenings.Notes(nodeCount, recorder);
        boolean mayReopen = !settings.isAlwaysConsistent() && !algorithm.isIncremental();
        if (mayReopen) {
            run.listen(notes);
        }
        long roundBytes = (long) nodeCount * (ROUND_BYTES_PER_NODE + (mayReopen ? Integer.BYTES : 0));
        List<Part> parts = new ArrayList<>();
        do {
            int firstStep = recorder.steps() + 1;
            if (run.round() == 0 || recorder.beginRound(run.isAfresh(), roundBytes)) {
                Result result = run.finishRound();
                Counters baseline = algorithm.isMeasuredAgainstAStar() ? bench.baseline(run.setup()) : null;
                int[] cheaper = result.excess() > 0 && !algorithm.promise().isShortest()
                        ? bench.shortestPath(run.setup())
                        : new int[0];
                parts.add(new Part(
                        run.setup(), result, firstStep, run.isAfresh(), notes.endRound(), baseline, cheaper::clone));
            }
        } while (run.nextRound());
        return new Recording(List.copyOf(parts), 0, recorder.trace(), run.finish());
    }

    /** The map and ends of this round. That of the first is the scenario that was searched, with its rounds. */
    public Scenario scenario() {
        return part.setup.scenario();
    }

    public Algorithm algorithm() {
        return part.setup.algorithm();
    }

    public Graph graph() {
        return part.setup.graph();
    }

    /** The same, for a scenario on a grid. */
    public GridGraph gridGraph() {
        return (GridGraph) graph();
    }

    public Query query() {
        return part.setup.query();
    }

    public Trace trace() {
        return trace;
    }

    /** How this round ended. That of the first holds the others as its replans. */
    public Result result() {
        return round == 0 ? overall : part.result;
    }

    public Reopenings reopenings() {
        return part.reopenings;
    }

    /** The work of a fresh A* on this round's map, for the algorithms that are shown beside it. */
    public Optional<Counters> baseline() {
        return Optional.ofNullable(part.baseline);
    }

    /** A shortest path, if an algorithm that does not promise one has missed it; else empty. */
    public int[] cheaperPath() {
        return part.cheaperPath.get();
    }

    /** The rays of JPS on this round's map. */
    public Optional<JumpScanner> scanner() {
        return Optional.ofNullable(part.setup.scanner());
    }

    /** The clusters of HPA* on this round's map. */
    public Optional<Hierarchy> hierarchy() {
        return Optional.ofNullable(part.setup.hierarchy());
    }

    /** 0 for the first search, and then one for each change. */
    public int round() {
        return round;
    }

    /** The number of rounds that can be shown, with the first search. */
    public int rounds() {
        return parts.size();
    }

    public Recording round(int number) {
        return number == round ? this : new Recording(parts, number, trace, overall);
    }

    /** The recording of the round to which a step belongs. */
    public Recording at(int step) {
        return round(trace.roundOf(step));
    }

    /** Whether this round makes no use of the one before. */
    public boolean isAfresh() {
        return part.afresh;
    }

    public int firstStep() {
        return part.firstStep;
    }

    /** The step with which this round ended, which lies beyond a trace that was cut short. */
    public long lastStep() {
        return part.firstStep - 1 + part.result.counters().steps();
    }

    /** The number of steps that can be shown, in all rounds. */
    public int steps() {
        return trace.steps();
    }

    /** False if the trace reached its memory ceiling before the search ended. The result is whole in any case. */
    public boolean isComplete() {
        return parts.size() == overall.replans().size() + 1
                && steps() == round(parts.size() - 1).lastStep();
    }

    /** A new frame that shows the state after a step, and can seek to any other. */
    public Frame frameAt(int step) {
        return trace.frameAt(step);
    }

    /** The open nodes of a frame of this round, in the order in which they would be taken. */
    public OpenOrder openOrder(Frame frame, Channel channel) {
        return algorithm().openOrder(part.setup, frame, channel);
    }

    /** How many nodes a frame has in its open sets, or on its stack. */
    public int openCount(Frame frame) {
        if (algorithm() == Algorithm.IDA) {
            return (int) (frame.value(Channel.TOP) % Cost.INFINITE);
        }
        return frame.openNodes().length + (trace.has(Channel.BACKWARD) ? frame.openNodes(Channel.BACKWARD).length : 0);
    }

    /** The value, such as f, by which a frame's step took its node, if it took one. */
    public OptionalLong takenKey(Frame frame) {
        int node = frame.current();
        Channel side = trace.closing(frame.step()).map(Write::channel).orElse(Channel.MAIN);
        long key = node == Graph.NO_NODE
                ? Cost.INFINITE
                : algorithm().key(part.setup, frame, side).applyAsLong(node);
        return key >= Cost.INFINITE ? OptionalLong.empty() : OptionalLong.of(key);
    }

    /** The weighted estimate for a node, in the units of {@link org.starstep.graph.Cost}. */
    public long h(int node) {
        return query().heuristic().estimate(node);
    }

    /** The estimate of the search that writes a channel: towards the start for the backward one. */
    public long h(Channel channel, int node) {
        return channel == Channel.BACKWARD ? part.setup.backward().estimate(node) : h(node);
    }

    /** A node's name as the user reads it. */
    public String name(int node) {
        return scenario().name(node);
    }
}
