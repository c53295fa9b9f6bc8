package org.starstep.io;

/** A refusal to read a map. Its message names the file, the line and the cause, and is meant for the user. */
public final class MapFileException extends Exception {
    private static final long serialVersionUID = 1;
    private static final int NO_LINE = 0;

    private final int line;
    private final String reason;

    MapFileException(String reason) {
        this(NO_LINE, reason);
    }

    MapFileException(int line, String reason) {
        super(reason);
        this.line = line;
        this.reason = reason;
    }

    /** Runs one of the engine's checks, and turns its refusal into one of this line. */
    static void check(int line, Runnable check) throws MapFileException {
        try {
            check.run();
        } catch (IllegalArgumentException e) {
            throw new MapFileException(line, String.valueOf(e.getMessage()));
        }
    }

    /** This refusal with the file and the line in front. Readers know only lines, so their caller adds the name. */
    MapFileException in(String file) {
        return new MapFileException(file + (line == NO_LINE ? "" : ", line " + line) + ": " + reason);
    }
}
