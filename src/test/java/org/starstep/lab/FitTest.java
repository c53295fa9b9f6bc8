package org.starstep.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class FitTest {
    // The Norris data set of NIST's Statistical Reference Datasets: a calibration of ozone monitors by J. Norris, NIST.
    private static final double[] NORRIS_X = {
        0.2, 337.4, 118.2, 884.6, 10.1, 226.5, 666.3, 996.3, 448.6, 777.0, 558.2, 0.4, 0.6, 775.5, 666.9, 338.0, 447.5,
        11.6, 556.0, 228.1, 995.8, 887.6, 120.2, 0.3, 0.3, 556.8, 339.1, 887.2, 999.0, 779.0, 11.1, 118.3, 229.2, 669.1,
        448.9, 0.5
    };
    private static final double[] NORRIS_Y = {
        0.1, 338.8, 118.1, 888.0, 9.2, 228.1, 668.5, 998.5, 449.1, 778.9, 559.2, 0.3, 0.1, 778.1, 668.8, 339.3, 448.9,
        10.8, 557.7, 228.3, 998.0, 888.8, 119.6, 0.3, 0.6, 557.6, 339.3, 888.0, 998.5, 778.9, 10.2, 117.6, 228.9, 668.4,
        449.2, 0.2
    };

    private static double[] upTo(int count) {
        return IntStream.rangeClosed(1, count).asDoubleStream().toArray();
    }

    @Test
    void givesTheValuesThatNistCertifiesForNorrisToElevenDigits() {
        Fit fit = Fit.of(NORRIS_X, NORRIS_Y).orElseThrow();
        var elevenDigits = withinPercentage(1e-9);
        assertThat(fit.slope()).isCloseTo(1.00211681802045, elevenDigits);
        assertThat(fit.intercept()).isCloseTo(-0.262323073774029, elevenDigits);
        assertThat(fit.slopeError().orElseThrow()).isCloseTo(0.000429796848199937, elevenDigits);
        assertThat(fit.interceptError().orElseThrow()).isCloseTo(0.232818234301530, elevenDigits);
        assertThat(fit.squaredResiduals()).isCloseTo(26.6173985294224, elevenDigits);
        assertThat(fit.rSquared().orElseThrow()).isCloseTo(0.999993745883712, elevenDigits);
    }

    @Property(tries = 200, seed = "8")
    void pointsOnALineHaveNoErrorAtAll(
            @ForAll @IntRange(min = -5000, max = 5000) int slope,
            @ForAll @IntRange(min = -100_000, max = 100_000) int intercept,
            @ForAll @IntRange(min = 3, max = 300) int count) {
        double[] x = Arrays.stream(upTo(count)).map(i -> 13 * i + i % 3).toArray();
        Fit fit = Fit.of(x, Arrays.stream(x).map(at -> slope * at + intercept).toArray())
                .orElseThrow();
        assertThat(fit.isExact()).isTrue();
        assertThat(fit.slope()).isCloseTo(slope, within(1e-9));
        assertThat(fit.intercept()).isCloseTo(intercept, within(1e-6));
        assertThat(fit.slopeError()).hasValue(0);
        assertThat(fit.interceptError()).hasValue(0);
    }

    @Property(tries = 200, seed = "8")
    void agreesWithTheTextbookSumsInWholeNumbers(
            @ForAll @Size(min = 3, max = 20) List<@IntRange(max = 100_000) Integer> counts) {
        long n = counts.size();
        long sumX = n * (n + 1) / 2;
        long sumY = counts.stream().mapToLong(y -> y).sum();
        long xx = n * n * (n + 1) * (2 * n + 1) / 6 - sumX * sumX;
        long yy = n * counts.stream().mapToLong(y -> (long) y * y).sum() - sumY * sumY;
        long xy = n
                        * IntStream.range(0, counts.size())
                                .mapToLong(i -> (i + 1L) * counts.get(i))
                                .sum()
                - sumX * sumY;
        BigDecimal unexplained = BigDecimal.valueOf(yy)
                .multiply(BigDecimal.valueOf(xx))
                .subtract(BigDecimal.valueOf(xy).pow(2));
        double slopeError = Math.sqrt(unexplained
                .divide(BigDecimal.valueOf(xx * xx * (n - 2)), MathContext.DECIMAL64)
                .doubleValue());
        Fit fit = Fit.of(
                        upTo(counts.size()), counts.stream().mapToDouble(y -> y).toArray())
                .orElseThrow();
        assertThat(fit.slope()).isCloseTo((double) xy / xx, within(1e-7));
        assertThat(fit.slopeError().orElseThrow()).isCloseTo(slopeError, within(1e-7));
    }

    @Test
    void whatThePointsCannotTellIsEmpty() {
        assertThat(Fit.of(new double[0], new double[0])).isEmpty();
        assertThat(Fit.of(new double[] {5, 5, 5}, upTo(3))).isEmpty();
        Fit two = Fit.of(upTo(2), new double[] {4, 7}).orElseThrow();
        assertThat(two.slope()).isEqualTo(3);
        assertThat(two.slopeError()).isEmpty();
        assertThat(two.slopeMargin()).isEmpty();
        assertThat(two.percentDifference(0)).isEmpty();
        Fit constant = Fit.of(upTo(3), new double[] {0.1, 0.1, 0.1}).orElseThrow();
        assertThat(constant.slope()).isZero();
        assertThat(constant.rSquared()).isEmpty();
    }

    @Test
    void theIntervalUsesStudentsT() {
        Fit fit = Fit.of(upTo(7), new double[] {2, 1, 4, 3, 7, 5, 8}).orElseThrow();
        assertThat(fit.slopeMargin().orElseThrow() / fit.slopeError().orElseThrow())
                .isCloseTo(2.571, within(0.0005));
    }

    @Test
    void aBendIsToldFromScatter() {
        assertThat(bend(1, 4, 9, 16, 25, 36, 49)).isEqualTo(1);
        assertThat(bend(10, 14, 17, 20, 22, 24, 26)).isEqualTo(-1);
        assertThat(bend(2, 1, 4, 3, 7, 5, 8)).isZero();
        assertThat(bend(1, 4, 9)).isZero();
    }

    private static int bend(double... y) {
        return Fit.of(upTo(y.length), y).orElseThrow().bend(upTo(y.length), y);
    }
}
