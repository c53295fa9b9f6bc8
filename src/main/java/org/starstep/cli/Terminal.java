package org.starstep.cli;

import java.io.Console;
import java.util.Optional;

/** Tells whether a person is watching the output. */
final class Terminal {
    private Terminal() {}

    /** The terminal; empty if the output goes to a file or a pipe. */
    @SuppressWarnings("SystemConsoleNull") // Java 22 and later are asked, by a method that Java 17 lacks.
    static Optional<Console> current() {
        Console console = System.console();
        try {
            boolean attached = console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
            return attached ? Optional.ofNullable(console) : Optional.empty();
        } catch (ReflectiveOperationException e) {
            return Optional.ofNullable(console);
        }
    }
}
