package org.starstep.explain;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.starstep.graph.Cost;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.search.Counters;

/**
 * The cost and the counters of whole searches, as the window, the command line and the exports list them.
 *
 * @param names of the searches
 */
public record ComparisonTable(List<String> names, List<Measure> measures) {
    /** One thing that is compared, with its value for each search. */
    public record Measure(String label, List<String> values) {}

    public static ComparisonTable of(Comparison comparison) {
        List<Result> results =
                comparison.recordings().stream().map(Recording::result).toList();
        List<String> sole = IntStream.range(0, results.size())
                .mapToObj(pane -> comparison.isComplete() ? Words.number(comparison.expandedOnlyBy(pane)) : "unknown")
                .toList();
        return new ComparisonTable(
                new PaneNames(comparison.settings()).names(),
                List.of(
                        measure("Path cost", results, ComparisonTable::cost),
                        measure("Longer by", results, result -> result.found() ? PathQuality.percent(result) : "–"),
                        counter("Expanded", results, Counters::expanded),
                        new Measure("Only here", sole),
                        counter("Inserted", results, Counters::inserted),
                        counter("Relaxed", results, Counters::relaxed),
                        counter("Reopened", results, Counters::reopened),
                        counter("Most open", results, Counters::maxOpen)));
    }

    /** The labels of the measures, after that of the names. */
    public List<String> header() {
        return Stream.concat(Stream.of("Series"), measures.stream().map(Measure::label))
                .toList();
    }

    /** One search's name and values. */
    public List<String> row(int pane) {
        return Stream.concat(Stream.of(names.get(pane)), measures.stream().map(measure -> measure.values.get(pane)))
                .toList();
    }

    private static String cost(Result result) {
        return switch (result.outcome()) {
            case FOUND -> Cost.format(result.exactCost());
            case NO_PATH -> "no path";
            case LIMIT, INTERRUPTED -> "stopped";
        };
    }

    private static Measure counter(String label, List<Result> results, ToLongFunction<Counters> count) {
        return measure(label, results, result -> Words.number(count.applyAsLong(result.counters())));
    }

    private static Measure measure(String label, List<Result> results, Function<Result, String> value) {
        return new Measure(label, results.stream().map(value).toList());
    }
}
