package org.starstep.explain;

import java.math.BigDecimal;
import org.starstep.graph.Cost;
import org.starstep.scenario.Result;
import org.starstep.scenario.Settings;

/** Words for whether a path is the shortest, and for what a weight promises. */
public final class PathQuality {
    private PathQuality() {}

    /** Whether the path is the shortest, and if not, by how much it is longer. Empty without a path. */
    public static Prose sentence(Result result) {
        if (!result.found()) {
            return Prose.EMPTY;
        }
        return result.isShortest()
                ? Prose.of("No path is shorter.")
                : Prose.of(
                        "That is {}: it is {} ({}) longer than the best, {}.",
                        Prose.strong("not the shortest"),
                        excess(result),
                        percent(result),
                        Cost.format(result.shortestCost()));
    }

    /** Such as "cost 26.97 · shortest" or "cost 32.24 · 19.5% longer". */
    public static String summary(Result result) {
        return switch (result.outcome()) {
            case FOUND -> "cost " + Cost.format(result.exactCost()) + " · " + brief(result);
            case NO_PATH -> "no path";
            case LIMIT -> "stopped at the limit";
            case INTERRUPTED -> "interrupted by a change";
        };
    }

    /** "shortest", or such as "19.5% longer", for a path that was found. */
    public static String brief(Result result) {
        return result.isShortest() ? "shortest" : percent(result) + " longer";
    }

    /** Such as "32.24 − 26.97 = 5.27 longer". */
    static Prose equation(Result result) {
        boolean addsUp =
                Cost.rounded(result.exactCost()) - Cost.rounded(result.shortestCost()) == Cost.rounded(result.excess());
        return Prose.of(
                "{} − {} {} {} longer",
                Cost.format(result.exactCost()),
                Cost.format(result.shortestCost()),
                addsUp ? "=" : "≈",
                excess(result));
    }

    /** What a weight, in the units of {@link Cost}, makes of the search and promises of its path. */
    public static Prose weightBound(long weight) {
        if (weight == 0) {
            return Prose.of("Dijkstra’s algorithm: _h_ is ignored, and the path is the shortest.");
        }
        if (weight <= Cost.ONE) {
            return Prose.of(
                    "{}: the path is the shortest if _h_ is consistent, or admissible with reopening.",
                    weight == Cost.ONE ? "A*" : "Between Dijkstra and A*");
        }
        return Prose.of(
                "Weighted A*: the path costs at most {} the shortest if the unweighted _h_ is consistent, or admissible with reopening.",
                Prose.strong(Settings.WEIGHT.format(weight) + " ×"));
    }

    private static String excess(Result result) {
        return Cost.rounded(result.excess()) == 0 ? "under 0.01" : Cost.format(result.excess());
    }

    static String percent(Result result) {
        if (result.isShortest()) {
            return "0%";
        }
        if (result.shortestCost() == 0) {
            return "infinitely";
        }
        long tenths = Math.round(1000.0 * result.excess() / result.shortestCost());
        return tenths == 0
                ? "under 0.1%"
                : BigDecimal.valueOf(tenths, 1).stripTrailingZeros().toPlainString() + "%";
    }
}
