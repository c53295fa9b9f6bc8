package org.starstep.graph;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Costs are whole numbers of billionths in a {@code long}. Sums are then exact in any order, so values that are equal
 * on paper are equal here.
 */
public final class Cost {
    /** The decimal places that a cost holds. */
    public static final int DECIMALS = 9;

    public static final long ONE = 1_000_000_000L;
    public static final long SQRT2 = 1_414_213_562L;

    /** The cost of what has not been reached. Adding any real cost to it does not overflow. */
    public static final long INFINITE = Long.MAX_VALUE / 2;

    private static final long HUNDREDTH = ONE / 100;

    private Cost() {}

    public static long of(BigDecimal value) {
        return value.movePointRight(DECIMALS).setScale(0, RoundingMode.HALF_UP).longValueExact();
    }

    /** A cost with all its decimals, and no trailing zeros. */
    public static BigDecimal toDecimal(long cost) {
        return BigDecimal.valueOf(cost, DECIMALS).stripTrailingZeros();
    }

    public static double toDouble(long cost) {
        return (double) cost / ONE;
    }

    /** The square root of a whole number. √(2k²) is k times {@link #SQRT2}, so that it ties with k diagonal moves. */
    public static long sqrt(long square) {
        double root = Math.sqrt((double) square);
        long diagonals = Math.round(root * Math.sqrt(0.5));
        return 2 * diagonals * diagonals == square ? diagonals * SQRT2 : Math.round(root * ONE);
    }

    /** The exact product of two costs, rounded down. The caller makes sure that it fits. */
    public static long times(long cost, long factor) {
        long fraction = cost % ONE;
        return cost / ONE * factor + fraction * (factor / ONE) + fraction * (factor % ONE) / ONE;
    }

    /** A cost to the two decimals that are shown. */
    public static long rounded(long cost) {
        return (cost + HUNDREDTH / 2) / HUNDREDTH * HUNDREDTH;
    }

    /** A cost as people read it: at most two decimals, no trailing zeros, and a point in every locale. */
    public static String format(long cost) {
        return BigDecimal.valueOf(rounded(cost) / HUNDREDTH, 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
