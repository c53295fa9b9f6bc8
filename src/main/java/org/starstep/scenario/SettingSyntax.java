package org.starstep.scenario;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.starstep.graph.Cost;
import org.starstep.graph.CostText;
import org.starstep.grid.Direction;

/** Reads and writes the values of settings that are typed. A refusal's message completes "It must be …". */
final class SettingSyntax {
    private static final int MAX_WEIGHT = 100_000;
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,18}(\\.\\d{0,30})?|\\.\\d{1,30}");
    private static final Pattern COUNT = Pattern.compile("\\d{1,18}|\\d{1,3}([,_ ]\\d{3}){1,5}");
    private static final Pattern BETWEEN_DIRECTIONS = Pattern.compile("[\\s,;]+");

    private SettingSyntax() {}

    static long parseWeight(String text) {
        return decimal(text, 0, MAX_WEIGHT, "a number from 0 to 100000, with a point for decimals, such as 1.5");
    }

    static long parseDiagonalCost(String text) {
        return text.equals("sqrt2") || text.equals("√2") || text.equals("sqrt(2)")
                ? Cost.SQRT2
                : decimal(text, 1, 2, "sqrt2, or a number from 1 to 2 with a point for decimals, such as 1.4");
    }

    static String formatDiagonalCost(long cost) {
        return cost == Cost.SQRT2 ? "sqrt2" : CostText.format(cost);
    }

    private static long decimal(String text, int least, int most, String expected) {
        if (!DECIMAL.matcher(text).matches()) {
            throw new IllegalArgumentException(expected);
        }
        BigDecimal value = new BigDecimal(text);
        if (value.compareTo(BigDecimal.valueOf(least)) < 0 || value.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw new IllegalArgumentException(expected);
        }
        return Cost.of(value);
    }

    static int parseWhole(String text, int least, int most, String otherwise) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw new IllegalArgumentException(otherwise + "a whole number from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    static long parseCount(String text) {
        if (!COUNT.matcher(text).matches()) {
            throw new IllegalArgumentException("a whole number, 0 or more");
        }
        return Long.parseLong(text.replaceAll("\\D", ""));
    }

    /** The directions as listed, followed by the others in the default order. */
    static List<Direction> parseOrder(String text) {
        Set<Direction> order = new LinkedHashSet<>();
        for (String name : BETWEEN_DIRECTIONS.split(text.toUpperCase(Locale.ROOT), 0)) {
            boolean known = Arrays.stream(Direction.values())
                    .anyMatch(direction -> direction.name().equals(name));
            if (!known || !order.add(Direction.valueOf(name))) {
                throw new IllegalArgumentException(
                        "a list such as N,W,S,E that names each of N, E, S, W, NE, SE, SW and NW at most once");
            }
        }
        order.addAll(List.of(Direction.values()));
        return List.copyOf(order);
    }

    static String formatOrder(List<Direction> order) {
        return order.stream().map(Direction::name).collect(Collectors.joining(","));
    }
}
