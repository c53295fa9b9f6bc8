package org.starstep.ui.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.starstep.io.AtomicFile;

/** Reads and writes the small files of the data folder. */
final class PropertyFiles {
    private PropertyFiles() {}

    /** A file that is missing or damaged reads as empty, because it must never keep the window from opening. */
    static Properties read(Path file) {
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
        } catch (IOException | IllegalArgumentException e) {
            properties.clear();
        }
        return properties;
    }

    static void write(Path file, Properties properties) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        AtomicFile.write(file, out -> properties.store(out, "Starstep"));
    }
}
