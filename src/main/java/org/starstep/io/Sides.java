package org.starstep.io;

import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.starstep.graph.Quoted;

/** Reads a width and a height as people type them, such as {@code 21x13}. */
public final class Sides {
    private static final Pattern SYNTAX = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");

    private Sides() {}

    /** A refusal shows the example. */
    public static <T> T parse(String text, String example, BiFunction<Integer, Integer, T> size) {
        Matcher match = SYNTAX.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException(
                    Quoted.of(text) + " is not a size. Write width x height, such as " + example + ".");
        }
        return size.apply(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }
}
