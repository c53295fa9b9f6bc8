package org.starstep.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.starstep.explain.ComparisonTable;
import org.starstep.explain.PathQuality;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;

/**
 * The table that a student would fill in by hand, or that of a comparison. Its rows are made as they are read.
 *
 * @param notes sentences that go between the title and the table
 * @param alignment a letter for each column: l for left, r for right, p for a paragraph and n for a narrow one
 * @param row gives the cells of a row, counted from 0
 */
record TraceTable(
        String title,
        List<String> notes,
        List<String> header,
        String alignment,
        int length,
        IntFunction<List<String>> row) {
    private static final List<String> HEADER = List.of("Step", "Taken", "g", "h", "f", "Open set after the step");

    /** Keeps a row to what a page or a spreadsheet's cell can hold. */
    private static final int MOST_OPEN_NAMED = 100;

    static TraceTable of(Exhibit exhibit, int[] steps, List<String> notices) {
        Comparison comparison = exhibit.comparison();
        if (comparison != null) {
            ComparisonTable table = ComparisonTable.of(comparison);
            return new TraceTable(
                    Captions.title(exhibit),
                    List.of(Captions.settings(exhibit) + "."),
                    table.header(),
                    "n" + "r".repeat(table.measures().size()),
                    table.names().size(),
                    table::row);
        }
        Recording recording = exhibit.recording();
        Playhead playhead = new Playhead(recording, steps[0]);
        List<String> notes = new ArrayList<>();
        notes.add(Captions.settings(exhibit) + ".");
        notes.add("The open set gives each cell with its f: "
                + Words.openOrder(recording.query().tieBreak()) + ".");
        notes.addAll(notices);
        // A longer path is owned up to in a row of its own, since a CSV file has no notes.
        int last = steps[steps.length - 1];
        Result result = recording.at(last).result();
        int length = steps.length + (last == recording.steps() && result.excess() > 0 ? 1 : 0);
        return new TraceTable(Captions.title(exhibit), notes, HEADER, "rlrrrp", length, index -> {
            if (index == steps.length) {
                return List.of(
                        "",
                        "",
                        "",
                        "",
                        "",
                        "The path costs " + Cost.format(result.exactCost()) + ". " + PathQuality.sentence(result));
            }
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
