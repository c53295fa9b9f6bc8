package org.starstep.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import org.starstep.scenario.Scenario;

/** Writes a scenario in the format of its kind: a grid as {@code .grid}, and a graph as DOT. */
public final class MapText {
    private MapText() {}

    /** Without the dot. */
    public static String extension(Scenario scenario) {
        return scenario.isGraph() ? "dot" : "grid";
    }

    public static String write(Scenario scenario) {
        return scenario.isGraph() ? DotText.write(scenario) : GridText.write(scenario);
    }

    /** Saves through {@link AtomicFile}, so a failure leaves the old file whole. */
    public static void save(Scenario scenario, Path file) throws IOException {
        byte[] bytes = write(scenario).getBytes(UTF_8);
        int line = 0;
        for (byte next : bytes) {
            line = next == '\n' ? 0 : line + 1;
            if (line >= Lines.MAX_LENGTH) {
                throw new IOException(
                        "The title, the note or a round of changes is too long to be read back. Shorten it.");
            }
        }
        if (bytes.length > MapFiles.MAX_BYTES) {
            throw new IOException("The file would be larger than 128 MB, and so could not be opened again.");
        }
        AtomicFile.write(file, out -> out.write(bytes));
    }
}
