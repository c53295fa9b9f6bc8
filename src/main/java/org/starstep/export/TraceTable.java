package org.starstep.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.starstep.explain.ComparisonTable;
import org.starstep.explain.Guide;
import org.starstep.explain.PathQuality;
import org.starstep.explain.Playhead;
import org.starstep.graph.Cost;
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

    private static final List<String> NO_VALUES = List.of("", "", "");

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
        Guide guide = playhead.guide();
        notes.add("The " + guide.openName().toLowerCase(Locale.ROOT) + " column gives each "
                + recording.scenario().noun() + " with its "
                + guide.columns().get(2) + ": "
                + guide.order(recording.scenario().settings()) + ".");
        List<String> header = row(guide, "Step", "Taken", guide.columns(), guide.openName() + " after the step");
        notes.addAll(notices);
        // A longer path is owned up to in a row of its own, since a CSV file has no notes.
        int last = steps[steps.length - 1];
        Result result = recording.at(last).result();
        int length = steps.length + (last == recording.steps() && result.excess() > 0 ? 1 : 0);
        return new TraceTable(
                Captions.title(exhibit), notes, header, "rl" + "r".repeat(header.size() - 3) + "p", length, index -> {
                    if (index == steps.length) {
                        return row(
                                guide,
                                "",
                                "",
                                NO_VALUES,
                                "The path costs " + Cost.format(result.exactCost()) + ". "
                                        + PathQuality.sentence(result));
                    }
                    playhead.seek(steps[index]);
                    return cells(playhead);
                });
    }

    private static List<String> cells(Playhead playhead) {
        Guide guide = playhead.guide();
        String step = Integer.toString(playhead.step());
        String open = Captions.openSet(playhead, MOST_OPEN_NAMED);
        List<String> taken = playhead.taken();
        return taken.isEmpty()
                ? row(guide, step, "", NO_VALUES, open)
                : row(guide, step, taken.get(0), taken.subList(1, 4), open);
    }

    /** A row without the columns that the algorithm leaves empty. */
    private static List<String> row(Guide guide, String step, String taken, List<String> values, String open) {
        List<String> row = new ArrayList<>(List.of(step, taken));
        IntStream.range(0, values.size())
                .filter(i -> !guide.columns().get(i).isEmpty())
                .forEach(i -> row.add(values.get(i)));
        row.add(open);
        return row;
    }
}
