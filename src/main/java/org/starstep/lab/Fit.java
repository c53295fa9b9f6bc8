package org.starstep.lab;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * A straight line, fitted by ordinary least squares. What the points cannot tell is empty, and never NaN.
 *
 * @param squaredResiduals the sum of the squared distances from the line
 * @param slopeError the standard error, with n − 2 degrees of freedom; empty with two points
 * @param rSquared empty if y is constant
 */
public record Fit(
        int points,
        double slope,
        double intercept,
        double squaredResiduals,
        OptionalDouble slopeError,
        OptionalDouble interceptError,
        OptionalDouble rSquared) {
    /** What is this much smaller than the data is the rounding of doubles. */
    private static final double NOISE = 1e-13;

    private static final double CONFIDENCE = 0.95;

    /** The fit; empty unless there are two different x. */
    public static Optional<Fit> of(double[] x, double[] y) {
        if (Arrays.stream(x).allMatch(value -> value == x[0])) {
            return Optional.empty();
        }
        SimpleRegression rough = regression(x, y);
        // Errors are a difference of large sums, in which most digits cancel. Those of the residuals keep them all.
        SimpleRegression rest = regression(x, residuals(x, y, rough.getSlope(), rough.getIntercept()));
        double noise = NOISE * Arrays.stream(y).map(Math::abs).max().orElseThrow();
        double squares = denoised(rest.getSumSquaredErrors(), noise * noise * x.length);
        double span =
                Arrays.stream(x).max().orElseThrow() - Arrays.stream(x).min().orElseThrow();
        return Optional.of(new Fit(
                x.length,
                denoised(rough.getSlope() + rest.getSlope(), noise / span),
                denoised(rough.getIntercept() + rest.getIntercept(), noise),
                squares,
                known(x.length > 2, squares == 0 ? 0 : rest.getSlopeStdErr()),
                known(x.length > 2, squares == 0 ? 0 : rest.getInterceptStdErr()),
                known(rough.getTotalSumSquares() > 0, Math.max(0, 1 - squares / rough.getTotalSumSquares()))));
    }

    private static SimpleRegression regression(double[] x, double[] y) {
        SimpleRegression regression = new SimpleRegression();
        for (int i = 0; i < x.length; i++) {
            regression.addData(x[i], y[i]);
        }
        return regression;
    }

    private static double[] residuals(double[] x, double[] y, double slope, double intercept) {
        return IntStream.range(0, x.length)
                .mapToDouble(i -> y[i] - (intercept + slope * x[i]))
                .toArray();
    }

    private static double denoised(double value, double noise) {
        return Math.abs(value) <= noise ? 0 : value;
    }

    static OptionalDouble known(boolean isKnown, double value) {
        return isKnown ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    public double at(double x) {
        return intercept + slope * x;
    }

    /** How far a point lies above the line. */
    public double residual(double x, double y) {
        return isExact() ? 0 : denoised(y - at(x), NOISE * (Math.abs(y) + Math.abs(intercept)));
    }

    /** Whether every point lies on the line. */
    public boolean isExact() {
        return squaredResiduals == 0;
    }

    /** Half the width of the slope's 95% confidence interval. */
    public OptionalDouble slopeMargin() {
        return points > 2 ? OptionalDouble.of(studentT(points - 2) * slopeError.orElseThrow()) : slopeError;
    }

    /** Whether this is the slope, but for rounding. */
    public boolean hasSlope(double other) {
        return Math.abs(slope - other) <= 1e-9 * Math.abs(other);
    }

    /** |slope − expected| / |expected| × 100; empty if 0 is expected. */
    public OptionalDouble percentDifference(double expected) {
        return known(expected != 0, hasSlope(expected) ? 0 : Math.abs(slope - expected) / Math.abs(expected) * 100);
    }

    /** 1 if the fitted points bend upwards, −1 if downwards, and 0 unless a t-test of a term in x² says so at 95%. */
    int bend(double[] x, double[] y) {
        if (isExact() || Arrays.stream(x).distinct().limit(4).count() < 4) {
            return 0;
        }
        // The part of x² that no line explains, against the part of y that no line explains.
        double[] squares = Arrays.stream(x).map(value -> value * value).toArray();
        Fit chord = of(x, squares).orElseThrow();
        Optional<Fit> term = of(residuals(x, squares, chord.slope, chord.intercept), residuals(x, y, slope, intercept));
        double widening = studentT(points - 3) * Math.sqrt((points - 2.0) / (points - 3));
        return term.filter(fit -> Math.abs(fit.slope) > widening * fit.slopeError.orElseThrow())
                .map(fit -> (int) Math.signum(fit.slope))
                .orElse(0);
    }

    private static double studentT(int degreesOfFreedom) {
        return new TDistribution(degreesOfFreedom).inverseCumulativeProbability((1 + CONFIDENCE) / 2);
    }
}
