package org.starstep.lab;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.scenario.Algorithm;
import org.starstep.search.Outcome;

/** Says in words what the numbers of one series show. Every sentence is chosen by them and filled from them. */
public final class Findings {
    /** An exponent this near to 1 or 2 is called linear or quadratic. */
    private static final double NEAR = 0.15;

    private final Results results;
    private final Curve curve;
    private final Experiment experiment;
    private final Prose x;

    public Findings(Results results, Curve curve) {
        this.results = results;
        this.curve = curve;
        experiment = results.experiment();
        x = Prose.variable(experiment.symbol());
    }

    /** The paragraphs, most telling first. */
    public List<Prose> paragraphs() {
        ThreeCounts counts = new ThreeCounts(curve);
        boolean countsFirst = !counts.misnamed().equals(Prose.EMPTY);
        return Stream.of(
                        unfinished().then(line()).then(bend()).then(expectation()),
                        countsFirst ? counts.explain() : Prose.EMPTY,
                        growth(),
                        saving().then(avoided()).then(longerPaths()),
                        countsFirst ? Prose.EMPTY : counts.explain(),
                        spread())
                .filter(prose -> !prose.spans().isEmpty())
                .toList();
    }

    /** The series in a sentence or two. */
    Prose summary() {
        Prose growth = curve.growth()
                .filter(fit -> fit.slope() != 0 && !curve.line().orElseThrow().isExact())
                .map(fit -> Prose.of("The exponent of growth is {}{}.", Numbers.of(fit.slope()), kind(fit.slope())))
                .orElse(Prose.EMPTY);
        return unfinished()
                .then(line())
                .then(bend())
                .then(growth)
                .then(expectation())
                .then(new ThreeCounts(curve).misnamed())
                .then(saving())
                .then(longerPaths());
    }

    private Prose unfinished() {
        int missing = curve.observations().size() - curve.finished().size();
        if (missing == 0) {
            return Prose.EMPTY;
        }
        boolean stopped = curve.observations().stream().noneMatch(run -> run.outcome() == Outcome.NO_PATH);
        return Prose.of(
                "{} of {} {} and {} left out{}.",
                Words.number(missing),
                Words.counted(curve.observations().size(), "run"),
                stopped ? "stopped at max-expansions" : "did not reach the goal",
                missing == 1 ? "is" : "are",
                curve.finished().isEmpty() ? "" : ", so the figures may understate the work");
    }

    private Prose line() {
        String things = experiment.count().things();
        if (curve.line().isEmpty()) {
            return Prose.of(
                    "No line can be fitted: that takes two values of {}, and there is {}.",
                    x,
                    curve.samples().isEmpty() ? "none" : "only one");
        }
        Fit fit = curve.line().get();
        Prose law = Numbers.line(fit, experiment.symbol());
        if (fit.rSquared().isEmpty()) {
            return Prose.of(
                    "The number of {} is {} in every run. The slope is 0, and _R_² has no value, because there is no"
                            + " variation to explain.",
                    things,
                    law);
        }
        if (fit.points() == 2) {
            return Prose.of(
                    "The line through the two counts of {} is {}. Any two points lie on a line, so its errors are"
                            + " unknown: they take a third.",
                    things,
                    law);
        }
        if (fit.isExact()) {
            return Prose.of(
                    "The number of {} is exactly {} in all {} runs: every residual is 0, and _R_² = 1.",
                    things,
                    law,
                    Words.number(fit.points()));
        }
        return Prose.of(
                "The best line for the number of {} is {}, which explains {} of its variance.",
                things,
                law,
                Numbers.percent(100 * fit.rSquared().getAsDouble()));
    }

    private Prose bend() {
        int bend = curve.bend();
        return bend == 0
                ? Prose.EMPTY
                : Prose.of(
                        "But the points bend {} from it, so a line is the wrong model: its slope is only an average"
                                + " over this range.",
                        bend > 0 ? "upwards" : "downwards");
    }

    private Prose expectation() {
        Double expected = experiment.expected();
        if (expected == null || curve.line().isEmpty()) {
            return Prose.EMPTY;
        }
        Fit fit = curve.line().get();
        String theory = Numbers.rounded(expected, 9);
        if (fit.hasSlope(expected)) {
            return Prose.of("The slope equals the expected {}: the difference is 0.", theory);
        }
        OptionalDouble percent = curve.percentDifference();
        Prose difference = percent.isEmpty()
                ? Prose.of("The slope is {} and not 0; no percentage of 0 can be taken.", Numbers.of(fit.slope()))
                : Prose.of(
                        "The slope is {} {} the expected {}.",
                        Numbers.percent(percent.getAsDouble()),
                        fit.slope() > expected ? "above" : "below",
                        theory);
        double margin = fit.slopeMargin().orElse(0);
        if (margin == 0 || curve.bend() != 0) {
            return difference;
        }
        return difference.then(Prose.of(
                "Its 95% confidence interval, {} to {}, {} that value.",
                Numbers.of(fit.slope() - margin),
                Numbers.of(fit.slope() + margin),
                Math.abs(fit.slope() - expected) <= margin ? "includes" : "excludes"));
    }

    private Prose growth() {
        if (experiment.variesDensity() || curve.line().isEmpty()) {
            return Prose.EMPTY;
        }
        Optional<Fit> growth = curve.growth();
        if (growth.isEmpty()) {
            return Prose.of(
                    "There is no exponent of growth: that takes two points where _D_ and the count are above 0.");
        }
        Fit fit = growth.get();
        int dropped = curve.samples().size() - fit.points();
        return Prose.of(
                        "The log–log fit gives the exponent {}{}: doubling _D_ multiplies the count by {}.",
                        Numbers.withError(fit.slope(), fit.slopeError()),
                        kind(fit.slope()),
                        Numbers.of(Math.pow(2, fit.slope())))
                .then(dropped == 0 ? Prose.EMPTY : Prose.of("It leaves out {} at 0.", Words.counted(dropped, "point")));
    }

    private static String kind(double exponent) {
        long whole = Math.round(exponent);
        if (whole < 0 || whole > 2 || Math.abs(exponent - (double) whole) > NEAR) {
            return exponent > 1 && exponent < 2 ? ", between linear and quadratic" : "";
        }
        String name = List.of("constant", "linear", "quadratic").get((int) whole);
        return (Math.abs(exponent - (double) whole) < 1e-9 ? ", which is " : ", close to ") + name;
    }

    /** Against the first series, at both ends of the range and where the saving is largest. */
    private Prose saving() {
        List<Sample> shared = curve.samples().stream()
                .filter(sample -> results.saving(sample).isPresent())
                .toList();
        if (curve.index() == 0 || shared.isEmpty()) {
            return Prose.EMPTY;
        }
        String things = experiment.count().things();
        String other = results.curves().get(0).name();
        if (shared.stream().allMatch(sample -> results.saving(sample).orElseThrow() == 0)) {
            return Prose.of("It has as many {} as {}.", things, other);
        }
        Sample best = Collections.max(
                shared,
                Comparator.comparingDouble(sample -> results.saving(sample).orElseThrow()));
        List<Prose> ends = Stream.of(shared.get(0), best, shared.get(shared.size() - 1))
                .distinct()
                .map(sample ->
                        Prose.of("{} at {}", change(results.saving(sample).orElseThrow()), where(sample)))
                .toList();
        return Prose.of("Against {}, the number of {} is {}.", other, things, Prose.list(ends));
    }

    private static String change(double saving) {
        if (saving <= -100) {
            return Numbers.of(1 - saving / 100) + " times as high";
        }
        return saving == 0 ? "the same" : Numbers.percent(Math.abs(saving)) + (saving > 0 ? " lower" : " higher");
    }

    private Prose where(Sample sample) {
        return experiment.variesDensity()
                ? Prose.of("{}% walls", Numbers.of(sample.x()))
                : Prose.of("_D_ = {}", Numbers.of(sample.x()));
    }

    private Prose avoided() {
        if (curve.avoided().isEmpty() || curve.settings().algorithm() == Algorithm.DIJKSTRA) {
            return Prose.EMPTY;
        }
        double share = curve.avoided().getAsDouble();
        if (share == 0) {
            return Prose.of("It expands as many cells as Dijkstra’s algorithm.");
        }
        return share > 0
                ? Prose.of("Over all runs it avoids {} of Dijkstra’s expansions.", Numbers.percent(share))
                : Prose.of("Over all runs it makes {} more expansions than Dijkstra.", Numbers.percent(-share));
    }

    private Prose longerPaths() {
        long longer = curve.finished().stream().filter(run -> !run.shortest()).count();
        return longer == 0
                ? Prose.EMPTY
                : Prose.of(
                        "Its path is {} in {} of {}.",
                        Prose.strong("not the shortest"),
                        Words.number(longer),
                        Words.counted(curve.finished().size(), "run"));
    }

    private Prose spread() {
        Comparator<Sample> bySpread =
                Comparator.comparingDouble(sample -> sample.deviation().orElse(0));
        List<Sample> ranked = curve.samples().stream()
                .filter(sample -> sample.deviation().isPresent())
                .sorted(bySpread)
                .toList();
        if (ranked.isEmpty()) {
            return Prose.EMPTY;
        }
        Sample widest = ranked.get(ranked.size() - 1);
        double deviation = widest.deviation().orElseThrow();
        if (deviation == 0) {
            return Prose.of("The trials do not differ: the spread is 0.");
        }
        boolean uneven = deviation > 2 * ranked.get(0).deviation().orElseThrow();
        return Prose.of(
                        "The trials spread {}at {}: from {} to {}, with mean {} and standard deviation {}.",
                        ranked.size() > 1 ? "most " : "",
                        where(widest),
                        Numbers.of(widest.least()),
                        Numbers.of(widest.most()),
                        Numbers.of(widest.mean()),
                        Numbers.of(deviation))
                .then(
                        uneven
                                ? Prose.of(
                                        "At {} the standard deviation is only {}. The line’s errors assume an even"
                                                + " spread, so they are a rough guide.",
                                        where(ranked.get(0)),
                                        Numbers.of(ranked.get(0).deviation().orElseThrow()))
                                : Prose.EMPTY);
    }
}
