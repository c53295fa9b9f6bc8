package org.starstep.lab;

import java.util.Arrays;
import java.util.stream.Collectors;

/** One of a fixed set of choices, with its name in options and its name in the window. */
public interface Keyed {
    String key();

    String label();

    /** The choice with this key, in either case and with or without hyphens. A refusal lists the valid ones. */
    static <T extends Keyed> T parse(T[] choices, String text) {
        return Arrays.stream(choices)
                .filter(choice -> choice.key()
                        .replace("-", "")
                        .equalsIgnoreCase(text.strip().replace("-", "")))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("\"" + text + "\" is not one of: "
                        + Arrays.stream(choices).map(Keyed::key).collect(Collectors.joining(", ")) + "."));
    }
}
