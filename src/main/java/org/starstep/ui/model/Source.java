package org.starstep.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.starstep.io.ScenQuery;
import org.starstep.scenario.Scenario;

/**
 * Where the open map came from.
 *
 * @param id tells one opening of a map from any other, and names its draft
 * @param name what to call a map that has no title
 * @param file the {@code .grid} or DOT file that Save writes to; null for any other origin, so an import is never overwritten
 * @param original the map as it can be had again from its file, the gallery or its seed; null if it cannot
 * @param queries those of a {@code .scen} file
 */
public record Source(
        UUID id,
        String name,
        @Nullable SavedFile file,
        @Nullable Scenario original,
        List<ScenQuery> queries) {

    /** A file, and when it was last changed as far as this window knows, in milliseconds. */
    public record SavedFile(Path path, long modified) {
        public static SavedFile asOfNow(Path path) {
            return new SavedFile(path.toAbsolutePath(), path.toFile().lastModified());
        }

        /** Whether another window or program has written to it since. */
        public boolean changedElsewhere() {
            return path.toFile().exists() && path.toFile().lastModified() != modified;
        }
    }

    /** A map that has no file. */
    public static Source of(String name, @Nullable Scenario original) {
        return new Source(UUID.randomUUID(), name, null, original, List.of());
    }

    public Source savedAs(SavedFile saved, Scenario scenario) {
        return new Source(id, String.valueOf(saved.path().getFileName()), saved, scenario, queries);
    }

    /** Whether a state of this map is work that would be lost. Trying settings or queries on an example is not. */
    public boolean isUnsaved(Scenario scenario) {
        if (original == null) {
            return true;
        }
        if (file != null) {
            return !scenario.equals(original);
        }
        boolean listedEnds = queries.stream().anyMatch(query -> query.joins(scenario));
        return !(scenario.board().equals(original.board())
                        || (listedEnds
                                && scenario.rounds().isEmpty()
                                && scenario.grid().equals(original.grid())))
                || !scenario.title().equals(original.title())
                || !scenario.note().equals(original.note());
    }
}
