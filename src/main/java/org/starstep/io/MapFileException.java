package org.starstep.io;

/** A refusal to read a map. Its message names the file, the line and the cause, and is meant for the user. */
public final class MapFileException extends Exception {
    private static final long serialVersionUID = 1;
    private static final int NO_LINE = 0;
    private static final int MAX_QUOTED = 40;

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

    /** The user's text in quotes, cut short, with characters that cannot be seen given by their code. */
    public static String quote(String text) {
        StringBuilder shown = new StringBuilder("\"");
        text.codePoints().limit(MAX_QUOTED).forEach(c -> {
            boolean invisible = Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
            shown.append(invisible ? String.format("<U+%04X>", c) : Character.toString(c));
        });
        return shown + (text.codePointCount(0, text.length()) > MAX_QUOTED ? "…\"" : "\"");
    }

    /** This refusal with the file and the line in front. Readers know only lines, so their caller adds the name. */
    MapFileException in(String file) {
        return new MapFileException(file + (line == NO_LINE ? "" : ", line " + line) + ": " + reason);
    }
}
