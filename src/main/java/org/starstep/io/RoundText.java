package org.starstep.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.starstep.graph.Quoted;
import org.starstep.scenario.Round;

/** A round of edits as headers and options give it: {@code 3,2=# 4,2=. 1,0=S}. */
public final class RoundText {
    private static final Pattern EDIT = Pattern.compile("([^=]*+)=\\h*+([^\\h,;]*+)[\\h,;]*+");

    /** By an edit's value, from {@link Round#GOAL} up. */
    private static final String SYMBOLS = "GS#.23456789";

    private RoundText() {}

    /**
     * Reads one round.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Round parse(String text) {
        List<Round.Edit> edits = new ArrayList<>();
        Matcher edit = EDIT.matcher(text);
        for (int at = 0; at < text.length() || edits.isEmpty(); at = edit.end()) {
            if (!edit.region(at, text.length()).lookingAt()) {
                throw new IllegalArgumentException(Quoted.of(text.substring(at))
                        + " is not an edit. Write a cell, = and what it becomes, as in 3,2=# 4,2=. 1,0=S");
            }
            edits.add(new Round.Edit(CellText.parse(edit.group(1)), value(edit.group(2))));
        }
        return new Round(edits);
    }

    private static int value(String symbol) {
        int index = symbol.length() == 1
                ? SYMBOLS.indexOf(symbol.toUpperCase(Locale.ROOT).replace('1', '.'))
                : -1;
        if (index < 0) {
            throw new IllegalArgumentException("A cell cannot become " + Quoted.of(symbol)
                    + ". Use # for a wall, . for free ground, a terrain cost from 1 to 9, S or G.");
        }
        return index + Round.GOAL;
    }

    static String format(Round round) {
        return round.edits().stream()
                .map(edit -> CellText.format(edit.cell()) + "=" + SYMBOLS.charAt(edit.value() - Round.GOAL))
                .collect(Collectors.joining(" "));
    }
}
