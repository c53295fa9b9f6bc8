package org.starstep.graph;

import java.util.Locale;

/** Shows the user's own text in a refusal. */
public final class Quoted {
    private static final int LONGEST = 40;

    private Quoted() {}

    /** The text in quotes, cut short, with characters that cannot be seen given by their code. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder("\"");
        text.codePoints().limit(LONGEST).forEach(c -> {
            boolean invisible = Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
            shown.append(invisible ? String.format(Locale.ROOT, "<U+%04X>", c) : Character.toString(c));
        });
        return shown + (text.codePointCount(0, text.length()) > LONGEST ? "…\"" : "\"");
    }
}
