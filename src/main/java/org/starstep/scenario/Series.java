package org.starstep.scenario;

import java.util.regex.Pattern;
import org.starstep.graph.Quoted;

/** Reads a series: a list of settings such as {@code algorithm=astar;heuristic=euclidean}. */
public final class Series {
    private static final Pattern BETWEEN = Pattern.compile(";");

    private Series() {}

    /**
     * The base with the listed settings changed. It reads back what {@link Settings#toString} writes.
     *
     * @throws IllegalArgumentException with a message for the user that says what is valid
     */
    public static Settings parse(String text, Settings base) {
        Settings settings = base;
        for (String item : BETWEEN.split(text, -1)) {
            int equals = item.indexOf('=');
            if (equals >= 0) {
                settings = settings.withText(setting(item.substring(0, equals).strip()), item.substring(equals + 1));
            } else if (!item.isBlank()) {
                throw new IllegalArgumentException(Quoted.of(item.strip()) + " is not a setting with a value."
                        + " Write a series like this: algorithm=astar;heuristic=euclidean");
            }
        }
        return settings;
    }

    static Setting<?> setting(String key) {
        return Settings.named(key)
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no setting " + Quoted.of(key) + ". The settings are " + Settings.ALL + "."));
    }
}
