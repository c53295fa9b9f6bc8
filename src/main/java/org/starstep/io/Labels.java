package org.starstep.io;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises the labels that spreadsheets and data frames put on rows and columns. */
final class Labels {
    private static final Pattern NUMBERED = Pattern.compile("([\\p{L}_ =]{0,20})([01])");
    private static final int LETTERS = 26;

    private Labels() {}

    /** Whether these run 0, 1, 2 or 1, 2, 3, also after a word as in V1, V2, V3, or run A, B, C. */
    static boolean count(List<String> labels) {
        if (labels.isEmpty()) {
            return false;
        }
        Matcher first = NUMBERED.matcher(labels.get(0));
        boolean numbered = first.matches();
        return IntStream.range(0, labels.size())
                .allMatch(i -> labels.get(i)
                        .equalsIgnoreCase(
                                numbered ? first.group(1) + (Integer.parseInt(first.group(2)) + i) : letters(i)));
    }

    private static String letters(int index) {
        return (index < LETTERS ? "" : letters(index / LETTERS - 1)) + (char) ('A' + index % LETTERS);
    }
}
