package org.starstep.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;

/**
 * The table that a student would fill in by hand. Its rows are made as they are read.
 *
 * @param notes sentences that go between the title and the table
 * @param row gives the cells of a row, counted from 0
 */
record TraceTable(String title, List<String> notes, int length, IntFunction<List<String>> row) {
    static final List<String> HEADER = List.of("Step", "Taken", "g", "h", "f", "Open set after the step");

    /** Keeps a row to what a page or a spreadsheet's cell can hold. */
    private static final int MOST_OPEN_NAMED = 100;

    static TraceTable of(Recording recording, int[] steps, List<String> notices) {
        Playhead playhead = new Playhead(recording, steps[0]);
        List<String> notes = new ArrayList<>();
        notes.add(Captions.settings(recording.scenario()) + ".");
        notes.add("The open set gives each cell with its f: "
                + Words.openOrder(recording.query().tieBreak()) + ".");
        notes.addAll(notices);
        return new TraceTable(Captions.title(recording.scenario()), notes, steps.length, index -> {
            playhead.seek(steps[index]);
            return cells(playhead);
        });
    }

    private static List<String> cells(Playhead playhead) {
        Recording recording = playhead.recording();
        String step = Integer.toString(playhead.step());
        String open = Captions.openSet(playhead, MOST_OPEN_NAMED);
        int node = playhead.frame().current();
        if (node == Graph.NO_NODE) {
            return List.of(step, "", "", "", "", open);
        }
        long g = playhead.frame().g(node);
        long h = recording.h(node);
        return List.of(step, recording.name(node), Cost.format(g), Cost.format(h), Cost.format(g + h), open);
    }
}
