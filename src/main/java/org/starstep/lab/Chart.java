package org.starstep.lab;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.starstep.export.Figure;
import org.starstep.render.Palette;

/** What a chart shows, in the units of the experiment. {@link ChartPainter} draws it at any size. */
public final class Chart {
    /** The single trials that are drawn, for one sample and in all. More would hide each other. */
    private static final int MOST_DOTS_OF_A_SAMPLE = 50;

    private static final int MOST_DOTS = 2000;

    /**
     * A point of the chart, and the run behind it.
     *
     * @param run for a mean of several trials, the one nearest to it
     * @param sample the runs at this x
     * @param isMean false for the small dot of a single trial among others
     * @param scatter from −1 to 1: how far a dot is set aside, so that the dots of a sample can be told apart
     */
    public record Point(Curve curve, Observation run, Sample sample, double y, boolean isMean, double scatter) {
        double spread() {
            return isMean ? sample.deviation().orElse(0) : 0;
        }

        /** The point in words. */
        public String describe() {
            String count = Numbers.of((double) curve.y(run)) + " "
                    + curve.experiment().count().things();
            return curve.name() + " at " + curve.describe(run.trial()) + ": " + count
                    + (isMean && sample.runs().size() > 1 ? ", nearest the mean of " + Numbers.of(sample.mean()) : "");
        }
    }

    final Results results;
    final ChartView view;
    final Axis across;
    final Axis up;

    /** Dots come first, since the means are drawn over them. */
    private final List<Point> points = new ArrayList<>();

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if the view does not suit. */
    public Chart(Results results, ChartView view) {
        this.results = results;
        this.view = view;
        view.check(results.experiment());
        results.curves().forEach(this::addDots);
        results.curves().forEach(this::addMeans);
        boolean logarithmic = view == ChartView.LOG_LOG;
        across = Axis.around(points.stream().mapToDouble(point -> point.sample.x()), logarithmic);
        DoubleStream heights = points.stream()
                .flatMapToDouble(point -> DoubleStream.of(lowEnd(point), point.y + point.spread()))
                .filter(y -> !logarithmic || y > 0);
        DoubleStream expected = expectedLine().stream().mapToDouble(Line2D::getY2);
        up = Axis.around(DoubleStream.concat(heights, expected.filter(y -> y > 0 && y < 4 * highest())), logarithmic);
    }

    private double highest() {
        return points.stream().mapToDouble(Point::y).max().orElse(0);
    }

    /** A count is never negative, so its bar ends at 0. */
    double lowEnd(Point point) {
        return view == ChartView.RESIDUALS ? point.y - point.spread() : Math.max(0, point.y - point.spread());
    }

    public List<Point> points() {
        return points;
    }

    private List<Sample> samples(Curve curve) {
        return switch (view) {
            case FIT -> curve.samples();
            case LOG_LOG -> curve.positiveSamples();
            case RESIDUALS -> curve.line().isPresent() ? curve.samples() : List.of();
        };
    }

    private double height(Curve curve, Sample sample, double count) {
        return view == ChartView.RESIDUALS ? curve.residual(sample.x(), count).orElseThrow() : count;
    }

    private void addMeans(Curve curve) {
        for (Sample sample : samples(curve)) {
            Observation run = sample.typical(results.experiment().count());
            points.add(new Point(curve, run, sample, height(curve, sample, sample.mean()), true, 0));
        }
    }

    private void addDots(Curve curve) {
        for (Sample sample : samples(curve)) {
            int shown = Math.min(sample.runs().size(), dotsOfASample());
            for (int i = 0; shown > 1 && i < shown; i++) {
                Observation run = sample.runs().get(i);
                if (view != ChartView.LOG_LOG || curve.y(run) > 0) {
                    double y = height(curve, sample, (double) curve.y(run));
                    points.add(new Point(curve, run, sample, y, false, 2.0 * i / (shown - 1) - 1));
                }
            }
        }
    }

    private int dotsOfASample() {
        int samples = results.curves().stream()
                .mapToInt(curve -> curve.samples().size())
                .sum();
        return Math.min(MOST_DOTS_OF_A_SAMPLE, MOST_DOTS / Math.max(1, samples));
    }

    /** The fitted line of a series, over the range that was measured. */
    Optional<Line2D> line(Curve curve) {
        return switch (view) {
            case FIT -> curve.line().map(fit -> over(curve.samples(), fit::at));
            case LOG_LOG -> curve.growth().map(fit -> over(samples(curve), x -> Math.exp(fit.at(Math.log(x)))));
            case RESIDUALS -> Optional.empty();
        };
    }

    /** The line of the expected slope through the origin. */
    Optional<Line2D> expectedLine() {
        Double slope = results.experiment().expected();
        return slope == null || view != ChartView.FIT
                ? Optional.empty()
                : Optional.of(
                        new Line2D.Double(across.low(), slope * across.low(), across.high(), slope * across.high()));
    }

    private static Line2D over(List<Sample> samples, DoubleUnaryOperator height) {
        double from = samples.get(0).x();
        double to = samples.get(samples.size() - 1).x();
        return new Line2D.Double(from, height.applyAsDouble(from), to, height.applyAsDouble(to));
    }

    /** What follows a series' name in the legend. */
    String law(Curve curve) {
        Optional<String> law = switch (view) {
            case FIT ->
                curve.line()
                        .map(fit ->
                                "y = " + Numbers.line(fit, results.experiment().symbol()));
            case LOG_LOG -> curve.growth().map(fit -> "exponent " + Numbers.of(fit.slope()));
            case RESIDUALS -> Optional.empty();
        };
        return law.orElse("");
    }

    String acrossTitle() {
        return results.experiment().variesDensity() ? "Walls p, in per cent" : "Distance D";
    }

    String upTitle() {
        String things = results.experiment().count().things();
        return (view == ChartView.RESIDUALS ? "Residual of " : "Number y of ") + things;
    }

    /** A caption. */
    public String description() {
        Experiment experiment = results.experiment();
        if (view != ChartView.FIT) {
            return view == ChartView.LOG_LOG
                    ? "The counts on logarithmic axes, where a power of D is a straight line."
                    : "The residuals, or how far each point lies above its fitted line.";
        }
        int trials = experiment.walls().trials();
        String which = dotsOfASample() >= trials ? "the trials" : "the first " + dotsOfASample() + " trials";
        return "The number of " + experiment.count().things() + " against "
                + (experiment.variesDensity() ? "the share of walls" : "distance")
                + ", with the least-squares " + (results.curves().size() > 1 ? "lines." : "line.")
                + (trials > 1 ? " Large marks are means, and bars one standard deviation either side." : "")
                + (trials > 1 && dotsOfASample() > 1 ? " Small dots are " + which + "." : "");
    }

    /** The chart for a page, with its text at a share of the usual size. */
    Figure.Drawing drawing(Palette palette, double textShare) {
        return (surface, bounds, scale) -> new ChartPainter(this, palette, bounds, textShare * scale).paint(surface);
    }

    /** The chart for a file of its own. */
    public Figure figure(Palette palette) {
        return new Figure(description(), 880, 495, drawing(palette, 1));
    }
}
