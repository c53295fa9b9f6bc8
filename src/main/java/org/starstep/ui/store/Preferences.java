package org.starstep.ui.store;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import org.starstep.render.Theme;

/** The theme, the window's place and the recent files. A value that cannot be read counts as never set. */
public final class Preferences {
    private static final int MOST_RECENT = 10;

    private final Path file;
    private final Properties values;

    public Preferences(Path dataFolder) {
        file = dataFolder.resolve("preferences.properties");
        values = PropertyFiles.read(file);
    }

    public Theme theme() {
        return Arrays.stream(Theme.values())
                .filter(theme -> theme.name().equals(values.getProperty("theme")))
                .findFirst()
                .orElse(Theme.LIGHT);
    }

    public void setTheme(Theme theme) {
        set("theme", theme.name());
    }

    public Optional<Rectangle2D> window() {
        String text = values.getProperty("window", "");
        if (!text.matches("-?\\d{1,6} -?\\d{1,6} \\d{1,6} \\d{1,6}")) {
            return Optional.empty();
        }
        int[] numbers =
                Arrays.stream(text.split(" ", 0)).mapToInt(Integer::parseInt).toArray();
        return Optional.of(new Rectangle2D(numbers[0], numbers[1], numbers[2], numbers[3]));
    }

    public boolean maximised() {
        return Boolean.parseBoolean(values.getProperty("maximised"));
    }

    public void setWindow(Rectangle2D bounds, boolean maximised) {
        set(
                "window",
                Stream.of(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight())
                        .map(number -> Long.toString(Math.round(number)))
                        .collect(Collectors.joining(" ")));
        set("maximised", Boolean.toString(maximised));
    }

    /** The newest first. */
    public List<Path> recentFiles() {
        try {
            return values.getProperty("recent", "").lines().map(Path::of).toList();
        } catch (InvalidPathException e) {
            return List.of();
        }
    }

    public void addRecentFile(Path path) {
        reload();
        set(
                "recent",
                Stream.concat(Stream.of(path.toAbsolutePath().normalize()), recentFiles().stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .map(Path::toString)
                        .collect(Collectors.joining("\n")));
    }

    /** Takes in what another window has stored meanwhile. */
    private void reload() {
        values.putAll(PropertyFiles.read(file));
    }

    private void set(String key, String value) {
        reload();
        values.setProperty(key, value);
        try {
            PropertyFiles.write(file, values);
        } catch (IOException e) {
            // The value holds for this window. A folder that cannot be written is reported where work is at stake.
        }
    }
}
