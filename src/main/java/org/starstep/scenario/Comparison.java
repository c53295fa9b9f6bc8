package org.starstep.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.starstep.graph.Graph;
import org.starstep.graph.Interruption;

/** The searches of several settings on one map. It never changes, so threads may share it. */
public final class Comparison {
    /** So many searches can be counted, though fewer can be drawn side by side. */
    public static final int MOST_SERIES = 64;

    private static final int SHARED = -1;

    private final List<Recording> recordings;

    /** For each node, the step in which it is first expanded; 0 if it never is, and SHARED if several searches do. */
    private final int[] soleSteps;

    private final byte[] soleOwners;
    private final int[] soleCounts = new int[MOST_SERIES];

    private Comparison(List<Recording> recordings) {
        this.recordings = List.copyOf(recordings);
        soleSteps = new int[recordings.get(0).query().graph().nodeCount()];
        soleOwners = new byte[soleSteps.length];
        for (int pane = 0; pane < recordings.size(); pane++) {
            Interruption.check();
            Recording recording = recordings.get(pane);
            // The last step shows the outcome, and expands nothing.
            int last = recording.steps() - (recording.isComplete() ? 1 : 0);
            for (int step = 1; step <= last; step++) {
                note(pane, step, recording.trace().current(step));
            }
        }
    }

    /**
     * Searches a scenario under each of some settings. Its rounds of changes are left out.
     *
     * @throws IllegalArgumentException with a message for the user, if their number is wrong or a search is refused
     */
    public static Comparison record(Scenario scenario, List<Settings> panes) {
        if (panes.isEmpty() || panes.size() > MOST_SERIES) {
            throw new IllegalArgumentException(
                    "A comparison takes from 1 to " + MOST_SERIES + " series, not " + panes.size() + ".");
        }
        Runner runner = new Runner(Runner.usualTraceBytes() / panes.size());
        List<Recording> recordings = new ArrayList<>();
        for (Settings settings : panes) {
            try {
                recordings.add(runner.record(scenario.withRounds(List.of()).withSettings(settings)));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("Series " + (recordings.size() + 1) + ": " + e.getMessage(), e);
            }
        }
        return new Comparison(recordings);
    }

    private void note(int pane, int step, int node) {
        if (node == Graph.NO_NODE || soleSteps[node] == SHARED) {
            return;
        }
        if (soleSteps[node] == 0) {
            soleSteps[node] = step;
            soleOwners[node] = (byte) pane;
            soleCounts[pane]++;
        } else if (soleOwners[node] != pane) {
            soleCounts[soleOwners[node]]--;
            soleSteps[node] = SHARED;
        }
    }

    public List<Recording> recordings() {
        return recordings;
    }

    public List<Settings> settings() {
        return recordings.stream().map(one -> one.scenario().settings()).toList();
    }

    /** The search with the most steps, which are the steps of the comparison. */
    public Recording longest() {
        return Collections.max(recordings, Comparator.comparingInt(Recording::steps));
    }

    /** Whether every search was recorded to its end, which knowing what only one of them expands depends on. */
    public boolean isComplete() {
        return recordings.stream().allMatch(Recording::isComplete);
    }

    /** The number of nodes that this search expands and no other does. */
    public int expandedOnlyBy(int pane) {
        return soleCounts[pane];
    }

    /** Whether this search has expanded a node by some step, and no other search ever does. */
    public boolean isExpandedOnlyBy(int pane, int node, int byStep) {
        return soleSteps[node] > 0 && soleSteps[node] <= byStep && soleOwners[node] == pane;
    }
}
