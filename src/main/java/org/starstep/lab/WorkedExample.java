package org.starstep.lab;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.export.Block;

/** One fit as it is done by hand. The sums are exact, so a calculator gives the same slope and intercept. */
final class WorkedExample {
    private static final int DECIMALS = 4;

    private final Curve curve;
    private final Fit fit;
    private final Prose x;
    private final String n;
    private BigDecimal sumX = BigDecimal.ZERO;
    private BigDecimal sumY = BigDecimal.ZERO;
    private BigDecimal sumXx = BigDecimal.ZERO;
    private BigDecimal sumXy = BigDecimal.ZERO;

    WorkedExample(Curve curve, Fit fit) {
        this.curve = curve;
        this.fit = fit;
        x = Prose.variable(curve.experiment().symbol());
        n = Words.number(fit.points());
        for (Observation run : curve.finished()) {
            BigDecimal at = BigDecimal.valueOf(curve.experiment().x(run.trial()));
            BigDecimal y = BigDecimal.valueOf(curve.y(run));
            sumX = sumX.add(at);
            sumY = sumY.add(y);
            sumXx = sumXx.add(at.multiply(at));
            sumXy = sumXy.add(at.multiply(y));
        }
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Text(Prose.of(
                "For {}, with _y_ the number of {}, the sums over the _n_ = {} runs give the slope _b_ and the"
                        + " intercept _a_:",
                curve.name(),
                curve.experiment().count().things(),
                n)));
        blocks.add(new Block.Lines(line()));
        blocks.add(new Block.Text(Prose.of("A residual _e_ is the observed count less the line’s:")));
        blocks.add(new Block.Lines(uncertainty()));
        return blocks;
    }

    /** What the calculation calls S. */
    private String spreadOfX() {
        return Numbers.exact(sumXx.multiply(BigDecimal.valueOf(fit.points())).subtract(sumX.multiply(sumX)));
    }

    private List<Prose> line() {
        String sx = Numbers.exact(sumX);
        String sy = Numbers.exact(sumY);
        String sxx = Numbers.exact(sumXx);
        String sxy = Numbers.exact(sumXy);
        String below = spreadOfX();
        return List.of(
                Prose.of("Σ{} = {};  Σ_y_ = {};  Σ{}² = {};  Σ{}_y_ = {}", x, sx, sy, x, sxx, x, sxy),
                Prose.of("_S_ = _n_ Σ{}² − (Σ{})² = {} × {} − {}² = {}", x, x, n, sxx, sx, below),
                Prose.of(
                        "_b_ = (_n_ Σ{}_y_ − Σ{} Σ_y_) / _S_ = ({} × {} − {} × {}) / {} {}",
                        x,
                        x,
                        n,
                        sxy,
                        sx,
                        sy,
                        below,
                        result(fit.slope())),
                Prose.of(
                        "_a_ = (Σ_y_ Σ{}² − Σ{} Σ{}_y_) / _S_ = ({} × {} − {} × {}) / {} {}",
                        x,
                        x,
                        x,
                        sy,
                        sxx,
                        sx,
                        sxy,
                        below,
                        result(fit.intercept())));
    }

    private List<Prose> uncertainty() {
        Observation run = curve.finished().get(0);
        double at = curve.experiment().x(run.trial());
        String squares = Numbers.rounded(fit.squaredResiduals(), DECIMALS);
        List<Prose> lines = new ArrayList<>();
        lines.add(Prose.of(
                "First run: _e_ = _y_ − (_a_ + _b_{}) = {} − ({} + {} × {}) {}",
                x,
                Words.number(curve.y(run)),
                Numbers.rounded(fit.intercept(), DECIMALS),
                term(fit.slope()),
                term(at),
                result(curve.residual(run).orElseThrow(), 2)));
        lines.add(Prose.of("All runs: Σ_e_² {}", result(fit.squaredResiduals())));
        double variance = fit.squaredResiduals() / (fit.points() - 2);
        String below = spreadOfX();
        if (fit.slopeError().isPresent()) {
            lines.add(Prose.of(
                    "_s_² = Σ_e_² / (_n_ − 2) = {} / {} {}",
                    squares,
                    Words.number(fit.points() - 2),
                    result(variance)));
            lines.add(Prose.of(
                    "Standard error of _b_ = √(_s_² _n_ / _S_) = √({} × {} / {}) {}",
                    term(variance),
                    n,
                    below,
                    result(fit.slopeError().getAsDouble())));
            lines.add(Prose.of(
                    "Standard error of _a_ = √(_s_² Σ{}² / _S_) = √({} × {} / {}) {}",
                    x,
                    term(variance),
                    Numbers.exact(sumXx),
                    below,
                    result(fit.interceptError().orElseThrow())));
        }
        fit.rSquared()
                .ifPresent(rSquared -> lines.add(Prose.of(
                        "_R_² = 1 − Σ_e_² / Σ(_y_ − mean _y_)² = 1 − {} / {} {}",
                        squares,
                        term(totalSquares()),
                        result(rSquared))));
        Double expected = curve.experiment().expected();
        if (expected != null && curve.percentDifference().isPresent()) {
            lines.add(Prose.of(
                    "Difference = |_b_ − expected| / |expected| × 100% = |{} − {}| / {} × 100% {}%",
                    Numbers.rounded(fit.slope(), DECIMALS),
                    term(expected),
                    term(Math.abs(expected)),
                    result(curve.percentDifference().getAsDouble(), 2)));
        }
        return lines;
    }

    private double totalSquares() {
        double mean = sumY.doubleValue() / fit.points();
        return curve.finished().stream()
                .mapToDouble(run -> Math.pow((double) curve.y(run) - mean, 2))
                .sum();
    }

    /** A number inside a calculation, in brackets if it is negative. */
    private static String term(double value) {
        String text = Numbers.rounded(value, DECIMALS);
        return value < 0 ? "(" + text + ")" : text;
    }

    private static String result(double value) {
        return result(value, DECIMALS);
    }

    /** A number after its sign of equality, which tells whether it is rounded. */
    private static String result(double value, int decimals) {
        String text = Numbers.rounded(value, decimals);
        return (text.equals(Numbers.rounded(value, 2 * DECIMALS)) ? "= " : "≈ ") + text;
    }
}
