package org.starstep.io;

import java.io.IOException;

/** Reads the {@code .lay} layouts of the Berkeley Pacman projects. */
final class PacmanReader {
    private static final Alphabet ALPHABET = new Alphabet(
            "% \u00A0Pp.",
            "#..SSG",
            "In a Pacman layout % is a wall, a space is free, P is the start and one dot is the goal."
                    + " Remove any ghosts and capsules.");

    private PacmanReader() {}

    static GridFile read(Lines lines) throws IOException, MapFileException {
        Rows rows = new Rows();
        boolean walledIn = false;
        for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
            String inner = line.text().replace('\u00A0', ' ').strip();
            if (rows.height() == 0) {
                walledIn = inner.chars().allMatch(c -> c == '%');
            }
            // A space is a cell, so it is taken for indentation only outside a layout's outer wall.
            boolean trim = walledIn && inner.startsWith("%") && inner.endsWith("%");
            rows.add(line.number(), ALPHABET.translate(line.number(), trim ? inner : line.text()));
        }
        return rows.toMap(new Header());
    }
}
