package org.starstep.lab;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.starstep.explain.Prose;

/** Measured numbers as people read them, the same in every locale. */
public final class Numbers {
    /** Stands in a table where there is no number. The findings say why. */
    static final String NONE = "–";

    private static final int MOST_DECIMALS = 9;

    private Numbers() {}

    /** Two decimals at most, but two digits of a small number, so that it does not pass for 0. */
    public static String of(double value) {
        int leadingZeros = value == 0 ? 0 : (int) -Math.floor(Math.log10(Math.abs(value))) - 1;
        return rounded(value, Math.min(MOST_DECIMALS, 2 + Math.max(0, leadingZeros)));
    }

    static String rounded(double value, int decimals) {
        return exact(BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP));
    }

    static String exact(BigDecimal value) {
        DecimalFormat format = new DecimalFormat("#,##0", DecimalFormatSymbols.getInstance(Locale.ROOT));
        format.setMaximumFractionDigits(Math.max(0, value.scale()));
        return format.format(value).replace('-', '−');
    }

    static String orNone(OptionalDouble value, DoubleFunction<String> format) {
        return value.isPresent() ? format.apply(value.getAsDouble()) : NONE;
    }

    /** One decimal, and more where that would turn a near miss into 0% or 100%. */
    static String percent(double value) {
        return rounded(value, decimalsShortOf(value, Math.abs(value) < 50 ? 0 : 100, 1)) + "%";
    }

    /** Four decimals, and more where that would turn a near miss into 1. */
    static String rSquared(double value) {
        return rounded(value, decimalsShortOf(value, 1, 4));
    }

    private static int decimalsShortOf(double value, double limit, int usual) {
        int decimals = usual;
        while (decimals < MOST_DECIMALS && Math.abs(value - limit) <= 0.5 * Math.pow(10, -decimals)) {
            decimals++;
        }
        return decimals;
    }

    /** Such as "160 ± 15.49". The value has as many decimals as its error needs. */
    static String withError(double value, OptionalDouble error) {
        if (error.isEmpty()) {
            return of(value);
        }
        String shown = of(error.getAsDouble());
        int decimals = shown.contains(".") ? shown.length() - shown.indexOf('.') - 1 : 0;
        return (decimals > 2 ? rounded(value, decimals) : of(value)) + " ± " + shown;
    }

    /** The right side of a line’s equation, such as "3D + 1". */
    static Prose line(Fit fit, String symbol) {
        if (fit.slope() == 0) {
            return Prose.of("{}", of(fit.intercept()));
        }
        String factor = Math.abs(fit.slope()) == 1 ? (fit.slope() < 0 ? "−" : "") : of(fit.slope());
        String constant = (fit.intercept() < 0 ? " − " : " + ") + of(Math.abs(fit.intercept()));
        return Prose.of("{}{}{}", factor, Prose.variable(symbol), fit.intercept() == 0 ? "" : constant);
    }
}
