package org.starstep.graph;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Alphabetical order as people mean it: case and accents count last, and {@code n2} goes before {@code n10}. */
final class NameOrder {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern NUMBER = Pattern.compile("0*([0-9]+)");

    private NameOrder() {}

    /** The indices of the names, from the first name in this order to the last. */
    static int[] sort(List<String> names) {
        List<String> keys = names.stream().map(NameOrder::key).toList();
        return IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.<Integer, String>comparing(keys::get).thenComparing(names::get))
                .mapToInt(index -> index)
                .toArray();
    }

    /** A number goes before any letter, and before a number with more digits. */
    private static String key(String name) {
        String plain = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        return NUMBER.matcher(plain)
                .replaceAll(number -> "\0" + (char) ('a' + number.group(1).length()) + number.group(1));
    }
}
