package org.starstep.explain;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.starstep.graph.Cost;
import org.starstep.scenario.Formula;
import org.starstep.scenario.Settings;
import org.starstep.search.TieBreak;

/** Numbers and settings as they are put in sentences. */
public final class Words {
    private static final List<String> SMALL =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    private static final int LONGEST_NAME = 40;
    private static final BigInteger LARGEST_IN_FULL = BigInteger.TEN.pow(15);

    private Words() {}

    /** A count with its thousands grouped, the same in every locale. */
    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** A count in full while it can be read, and beyond that such as "about 1.2 × 10⁶¹⁴". */
    public static String number(BigInteger count) {
        if (count.compareTo(LARGEST_IN_FULL) <= 0) {
            return number(count.longValue());
        }
        BigDecimal rounded = new BigDecimal(count, new MathContext(2));
        int exponent = rounded.precision() - rounded.scale() - 1;
        return "about " + rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + " × 10"
                + StringUtils.replaceChars(Integer.toString(exponent), "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹");
    }

    /** Such as "1 move" or "1,204 moves". */
    public static String counted(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** The order of the open set, such as "least f first, then oldest". */
    static Prose openOrder(Prose key, TieBreak tieBreak, Settings settings) {
        String then = switch (tieBreak) {
            case HIGH_G -> "larger _g_";
            case LOW_G -> "smaller _g_";
            case FIFO -> "oldest";
            case LIFO -> "newest";
            case POSITION -> settings.describe(Settings.TIE_BREAK, tieBreak).toLowerCase(Locale.ROOT);
        };
        return Prose.of("least {} first, then " + then, key);
    }

    /** A cost that may be infinite, or {@link Reading#BLANK}. */
    public static String cost(long cost) {
        return cost == Reading.BLANK ? "" : cost >= Cost.INFINITE ? "∞" : Cost.format(cost);
    }

    /** A count in at most four characters, such as "12k". */
    static String brief(long count) {
        return count < 1000 ? Long.toString(count) : count < 1_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M";
    }

    /** The heuristic in force with its weight, such as "1.5 × Manhattan". A long formula is cut short. */
    public static String heuristic(Settings settings) {
        String name = shortened(Settings.HEURISTIC.describe(settings.heuristic()));
        if (settings.heuristic() instanceof Formula && !settings.isDefault(Settings.WEIGHT)) {
            name = "(" + name + ")";
        }
        return settings.isDefault(Settings.WEIGHT) ? name : settings.text(Settings.WEIGHT) + " × " + name;
    }

    static String shortened(String name) {
        return name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME - 1) + "…" : name;
    }

    static String spelled(int count) {
        return count < SMALL.size() ? SMALL.get(count) : number(count);
    }

    public static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Such as "3 + 5 = 8". Where the rounded terms do not add up to the rounded sum, the sign says so. */
    public static String sum(long first, long second) {
        boolean addsUp = Cost.rounded(first) + Cost.rounded(second) == Cost.rounded(first + second);
        return Cost.format(first) + " + " + Cost.format(second) + (addsUp ? " = " : " ≈ ")
                + Cost.format(first + second);
    }
}
