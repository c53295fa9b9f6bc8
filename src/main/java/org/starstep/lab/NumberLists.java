package org.starstep.lab;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads and writes the numbers of an experiment. A list is {@code 10,20,30}, or evenly spaced {@code 10,20,...,70}. */
public final class NumberLists {
    private static final Pattern BETWEEN = Pattern.compile("[\\s,]+");
    private static final Pattern DOTS = Pattern.compile("\\.\\.\\.|…");
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,9}");
    private static final Pattern DECIMAL = Pattern.compile("-?(\\d{1,10}(\\.\\d{0,18})?|\\.\\d{1,18})");
    private static final int MOST_ITEMS = 4096;
    private static final int MOST_SPELLED_OUT = 8;

    private NumberLists() {}

    public static List<Integer> distances(String text) {
        return list(text, WHOLE, "Distances are whole numbers, such as 10,20,30 or 10,20,...,70.").stream()
                .map(BigDecimal::intValue)
                .toList();
    }

    public static List<Double> densities(String text) {
        return list(text, DECIMAL, "A density is a share such as 0.2, or a list such as 0,0.1,0.2.").stream()
                .map(BigDecimal::doubleValue)
                .toList();
    }

    public static double slope(String text) {
        if (!DECIMAL.matcher(text.strip()).matches()) {
            throw new IllegalArgumentException("The expected slope is a number, such as 3 or 1.5.");
        }
        return Double.parseDouble(text);
    }

    private static List<BigDecimal> list(String text, Pattern number, String usage) {
        List<BigDecimal> items = new ArrayList<>();
        boolean afterDots = false;
        for (String word : BETWEEN.split(DOTS.matcher(text).replaceAll(" … ").strip(), 0)) {
            if (word.equals("…") && items.size() >= 2) {
                afterDots = true;
            } else if (number.matcher(word).matches()) {
                BigDecimal item = new BigDecimal(word);
                if (afterDots) {
                    continueUpTo(items, item);
                }
                items.add(item);
                afterDots = false;
            } else {
                throw new IllegalArgumentException(usage);
            }
        }
        if (afterDots || items.isEmpty()) {
            throw new IllegalArgumentException(usage);
        }
        return items;
    }

    private static void continueUpTo(List<BigDecimal> items, BigDecimal end) {
        BigDecimal last = items.get(items.size() - 1);
        BigDecimal step = last.subtract(items.get(items.size() - 2));
        BigDecimal span = end.subtract(last);
        if (step.signum() * span.signum() <= 0 || span.remainder(step).signum() != 0) {
            throw new IllegalArgumentException(
                    "Steps of " + step.toPlainString() + " do not lead from " + last + " to " + end + ".");
        }
        for (BigDecimal next = last.add(step); next.compareTo(end) != 0; next = next.add(step)) {
            if (items.size() >= MOST_ITEMS - 1) {
                throw new IllegalArgumentException("A list holds up to " + MOST_ITEMS + " numbers.");
            }
            items.add(next);
        }
    }

    /** The text that reads back as the same list. */
    public static String format(List<? extends Number> numbers) {
        List<BigDecimal> items = numbers.stream().map(NumberLists::decimal).toList();
        boolean even = IntStream.range(2, items.size())
                .allMatch(i -> items.get(i)
                                .subtract(items.get(i - 1))
                                .compareTo(items.get(1).subtract(items.get(0)))
                        == 0);
        return even && items.size() > MOST_SPELLED_OUT
                ? plain(items.get(0)) + "," + plain(items.get(1)) + ",...," + plain(items.get(items.size() - 1))
                : items.stream().map(NumberLists::plain).collect(Collectors.joining(","));
    }

    /** A number with all its digits, and neither an exponent nor trailing zeros. */
    public static String plain(Number number) {
        return decimal(number).toPlainString();
    }

    private static BigDecimal decimal(Number number) {
        return new BigDecimal(number.toString()).stripTrailingZeros();
    }
}
