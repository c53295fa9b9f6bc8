package org.starstep.ui.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Scenario;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Source;
import org.starstep.ui.model.Source.SavedFile;

/**
 * A map that a window has left in the data folder.
 *
 * @param copy the file that holds it
 * @param name that of its {@link Source}
 * @param title what the window called it
 * @param unsaved whether it holds work that is nowhere else
 * @param file the user's own file, to which Save would write
 */
public record Draft(
        Path copy,
        String name,
        String title,
        Instant written,
        boolean unsaved,
        @Nullable SavedFile file) {
    /** Reads it under a new id, so that no window ever writes to a draft that another one began. */
    public OpenMap open() throws MapFileException {
        if (!unsaved && file != null && file.changedElsewhere()) {
            // Nothing here is newer than the user's file, so that is the one to come back to.
            SavedFile now = SavedFile.asOfNow(file.path());
            Scenario newer =
                    MapFiles.read(file.path()).withEndsPlaced().scenario().laidOut();
            return new OpenMap(newer, new Source(UUID.randomUUID(), name, now, newer, List.of()));
        }
        Scenario scenario = MapFiles.read(copy).scenario().laidOut();
        return new OpenMap(scenario, new Source(UUID.randomUUID(), name, file, unsaved ? null : scenario, List.of()));
    }
}
