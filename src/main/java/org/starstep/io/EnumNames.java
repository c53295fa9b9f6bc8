package org.starstep.io;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.starstep.graph.Quoted;

/** Reads the constants of an enum as people type them, such as {@code must-expand}. */
public final class EnumNames {
    private EnumNames() {}

    public static String key(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A refusal says that the name is not {@code what}, such as "a theme", and lists the valid ones. */
    public static <T extends Enum<T>> T named(T[] values, String name, String what) {
        List<String> keys = Stream.of(values).map(EnumNames::key).toList();
        int index = keys.indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException(
                    Quoted.of(name) + " is not " + what + ". Use one of: " + String.join(", ", keys) + ".");
        }
        return values[index];
    }
}
