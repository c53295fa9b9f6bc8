package org.starstep.graph;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads and writes costs and estimates with all their decimals. */
public final class CostText {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?+(\\d{1,40}+\\.?+\\d{0,40}+|\\.\\d{1,40}+)([eE][-+]?+\\d{1,2}+)?+");

    private CostText() {}

    /**
     * Reads a number from 0 to {@link NamedGraph#MAX_COST}.
     *
     * @param what such as "The cost of A → B"
     * @throws IllegalArgumentException with a message for the user
     */
    public static long parse(String text, String what) {
        String number = text.replace('\u2212', '-').replace('\u00A0', ' ').strip();
        if (!NUMBER.matcher(number).matches()) {
            throw new IllegalArgumentException(what + " is " + Quoted.of(text)
                    + ", which is no number. Write one such as 5 or 2.5, with no unit.");
        }
        BigDecimal value = new BigDecimal(number);
        if (value.signum() < 0) {
            throw new IllegalArgumentException(what + " is negative: " + number + ". It must be 0 or more.");
        }
        if (value.compareTo(BigDecimal.valueOf(NamedGraph.MAX_COST)) > 0) {
            throw new IllegalArgumentException(what + " is " + number + ", but the limit is 1,000,000,000.");
        }
        return Cost.of(value);
    }

    public static String format(long cost) {
        return Cost.toDecimal(cost).toPlainString();
    }

    /** Two decimals, unless they would not tell a cost from the one that it is set against. */
    public static String apart(long cost, long other) {
        return Cost.rounded(cost) == Cost.rounded(other) ? format(cost) : Cost.format(cost);
    }
}
