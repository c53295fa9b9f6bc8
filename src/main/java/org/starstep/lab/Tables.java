package org.starstep.lab;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.export.Block.Table;
import org.starstep.graph.Cost;
import org.starstep.graph.CostText;

/** The tables of an experiment, for the window, the terminal and the files alike. Rows are made as they are read. */
public record Tables(Results results) {
    public static final String AVOIDED = "Avoided";
    public static final String DIFFERENCE = "Difference";

    private record Column<T>(String title, Function<T, String> cell) {}

    private record CurveRun(Curve curve, Observation run) {}

    /** A row for each sample where trials are repeated, and otherwise for each run. */
    public Table observations(Curve curve) {
        return results.experiment().isRepeated() ? means(curve) : runs(curve);
    }

    /** A row for each of the curve's observations. */
    public Table runs(Curve curve) {
        Experiment experiment = results.experiment();
        List<Column<Observation>> columns = new ArrayList<>();
        columns.add(new Column<>(xTitle(), run -> Numbers.of(experiment.x(run.trial()))));
        if (experiment.isRepeated()) {
            columns.add(new Column<>("Trial", run -> Words.number(run.trial().number())));
        }
        columns.add(new Column<>(
                "Cost",
                run -> run.found()
                        ? Numbers.of(Cost.toDouble(run.exactCost()))
                        : run.outcome().key()));
        counts().forEach(count ->
                columns.add(new Column<>(count.label(), run -> Words.number(count.of(run.counters())))));
        columns.add(new Column<>("Residual", run -> residual(curve.residual(run))));
        columns.add(new Column<>("Dijkstra", run -> Words.number(run.dijkstra())));
        columns.add(new Column<>(AVOIDED, run -> run.found() ? percent(Sample.avoided(List.of(run))) : Numbers.NONE));
        return table(columns, curve.observations(), 0);
    }

    /** A row for each of the curve's samples. */
    private Table means(Curve curve) {
        List<Column<Sample>> columns = new ArrayList<>();
        columns.add(new Column<>(xTitle(), sample -> Numbers.of(sample.x())));
        if (curve.finished().size() < curve.observations().size()) {
            columns.add(
                    new Column<>("Runs", sample -> Words.number(sample.runs().size())));
        }
        for (Count count : counts()) {
            columns.add(new Column<>(
                    count.label(),
                    sample -> count == results.experiment().count()
                            ? Numbers.withError(sample.mean(), sample.deviation())
                            : Numbers.of(sample.meanOf(count))));
        }
        columns.add(new Column<>("Range", sample -> Numbers.of(sample.least()) + "–" + Numbers.of(sample.most())));
        columns.add(new Column<>("Residual", sample -> residual(curve.residual(sample.x(), sample.mean()))));
        columns.add(new Column<>(AVOIDED, sample -> percent(sample.avoided())));
        if (curve.index() > 0) {
            columns.add(new Column<>("Saving", sample -> percent(results.saving(sample))));
        }
        return table(columns, curve.samples(), 0);
    }

    /** What the less obvious columns of {@link #observations} mean. */
    public String legend(Curve curve) {
        String things = results.experiment().count().things();
        if (!results.experiment().isRepeated()) {
            return runsLegend();
        }
        return "Means of " + Words.counted(results.experiment().walls().trials(), "trial")
                + ", with the standard deviation (±), range and residual of the " + things
                + ". Avoided is the share of Dijkstra’s expansions that is not made."
                + (curve.index() > 0
                        ? " Saving is in " + things + ", against "
                                + results.curves().get(0).name() + "."
                        : "");
    }

    /** The same for {@link #runs}. */
    public String runsLegend() {
        return "Residual is the number of " + results.experiment().count().things()
                + " less the fitted line. Dijkstra is that algorithm’s expansions, and Avoided the share of them that is not made.";
    }

    /** The same for {@link #fits}. */
    public String fitsLegend() {
        return "Each ± is one standard error. "
                + (results.experiment().expected() == null ? "" : "Difference is from the expected slope. ")
                + "Avoided is the share of Dijkstra’s expansions that is not made, over all runs.";
    }

    /** A row for each series. */
    public Table fits() {
        List<Column<Curve>> columns = new ArrayList<>(List.of(
                new Column<>("Series", Curve::name),
                new Column<>("Slope", curve -> slope(curve.line())),
                new Column<>(
                        "Intercept",
                        curve -> curve.line()
                                .map(fit -> Numbers.withError(fit.intercept(), fit.interceptError()))
                                .orElse(Numbers.NONE)),
                new Column<>(
                        "R²",
                        curve -> curve.line()
                                .map(fit -> Numbers.orNone(fit.rSquared(), Numbers::rSquared))
                                .orElse(Numbers.NONE))));
        if (results.experiment().expected() != null) {
            columns.add(new Column<>(DIFFERENCE, curve -> percent(curve.percentDifference())));
        }
        if (!results.experiment().variesDensity()) {
            columns.add(new Column<>("Exponent", curve -> slope(curve.growth())));
        }
        columns.add(new Column<>(AVOIDED, curve -> percent(curve.avoided())));
        return table(columns, results.curves(), 1);
    }

    /** Every run of every series with plain numbers, for other programs. */
    public Table data() {
        List<Column<CurveRun>> columns = new ArrayList<>(List.of(
                new Column<>("series", row -> row.curve.name()),
                new Column<>("distance", row -> String.valueOf(row.run.trial().distance())),
                new Column<>("density", row -> NumberLists.plain(row.run.trial().density())),
                new Column<>("trial", row -> String.valueOf(row.run.trial().number())),
                new Column<>("outcome", row -> row.run.outcome().key()),
                new Column<>("cost", row -> row.run.found() ? CostText.format(row.run.exactCost()) : "")));
        for (Count count : Count.values()) {
            columns.add(new Column<>(count.key(), row -> String.valueOf(count.of(row.run.counters()))));
        }
        columns.add(new Column<>("dijkstraExpanded", row -> String.valueOf(row.run.dijkstra())));
        columns.add(new Column<>("residual", row -> {
            OptionalDouble residual = row.curve.residual(row.run);
            return residual.isPresent() ? NumberLists.plain(Math.rint(1e6 * residual.getAsDouble()) / 1e6) : "";
        }));
        int each = results.curves().get(0).observations().size();
        List<CurveRun> rows = view(each * results.curves().size(), index -> {
            Curve curve = results.curves().get(index / each);
            return new CurveRun(curve, curve.observations().get(index % each));
        });
        return table(columns, rows, 1);
    }

    private String xTitle() {
        return results.experiment().variesDensity() ? "Walls, %" : "D";
    }

    /** The three counts always stand together. */
    private List<Count> counts() {
        return Stream.concat(
                        ThreeCounts.COUNTS.stream(),
                        Stream.of(results.experiment().count()))
                .distinct()
                .toList();
    }

    private static String slope(Optional<Fit> line) {
        return line.map(fit -> Numbers.withError(fit.slope(), fit.slopeError())).orElse(Numbers.NONE);
    }

    private static String residual(OptionalDouble value) {
        return Numbers.orNone(value, residual -> Numbers.rounded(residual, 2));
    }

    private static String percent(OptionalDouble value) {
        return Numbers.orNone(value, Numbers::percent);
    }

    private static <T> Table table(List<Column<T>> columns, List<T> items, int textColumns) {
        return new Table(
                Prose.EMPTY,
                columns.stream().map(Column::title).toList(),
                view(
                        items.size(),
                        row -> view(
                                columns.size(),
                                column -> columns.get(column).cell.apply(items.get(row)))),
                textColumns);
    }

    private static <T> List<T> view(int size, IntFunction<T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
