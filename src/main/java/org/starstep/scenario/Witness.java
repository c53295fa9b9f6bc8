package org.starstep.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;

/**
 * The node on which the proof of A*'s optimality turns. One shortest path is fixed, and a node of it is <i>done</i> once
 * it has been expanded with its true cost g*. The witness is the first that is not done.
 */
public final class Witness {
    private final int[] path;
    private final long[] trueCosts;
    private final Map<Integer, Integer> placeOf = new HashMap<>();

    /** It searches the map, which an interrupt cancels. */
    public Witness(Survey survey) {
        Recording recording = survey.recording();
        Scenario plain = recording
                .scenario()
                .withRounds(List.of())
                .with(Settings.ALGORITHM, Algorithm.DIJKSTRA)
                .with(Settings.MAX_EXPANSIONS, Settings.MAX_EXPANSIONS.defaultValue());
        path = plain.solve().route().nodes().toArray();
        trueCosts = IntStream.of(path).mapToLong(survey.fromStart()::from).toArray();
        for (int place = 0; place < path.length; place++) {
            placeOf.put(path[place], place);
        }
    }

    /** Whether the proof is about this search. */
    public static boolean suits(Recording recording) {
        return recording.algorithm() == Algorithm.ASTAR || recording.algorithm() == Algorithm.DIJKSTRA;
    }

    public boolean hasPath() {
        return path.length > 0;
    }

    /** C*, if there is a path. */
    public long shortestCost() {
        return trueCosts[path.length - 1];
    }

    /** The node after this one on the fixed path, or {@link Graph#NO_NODE}. */
    public int next(int node) {
        int place = placeOf.getOrDefault(node, path.length);
        return place + 1 < path.length ? path[place + 1] : Graph.NO_NODE;
    }

    /** The first node of the path that is not done, or {@link Graph#NO_NODE}. */
    public int first(Frame frame) {
        for (int place = 0; place < path.length; place++) {
            if (frame.status(path[place]) == Status.OPEN || frame.g(path[place]) != trueCosts[place]) {
                return path[place];
            }
        }
        return Graph.NO_NODE;
    }

    /** Whether a node is the witness, and is open with g = g* as the proof says. Without reopening it may not be. */
    public boolean holdsAt(int node, Frame frame) {
        Integer place = placeOf.get(node);
        return place != null
                && frame.status(node) == Status.OPEN
                && frame.g(node) == trueCosts[place]
                && first(frame) == node;
    }
}
