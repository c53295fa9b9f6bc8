package org.starstep.ui.store;

import dev.dirs.ProjectDirectories;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.starstep.io.Gallery;
import org.starstep.io.MapFileException;
import org.starstep.ui.model.OpenMap;

/** One window's use of the data folder. */
public record UserData(Preferences preferences, Drafts drafts, Autosave autosave) {
    /** The map to begin with, and what to tell the user about it, if anything. */
    public record Resumed(OpenMap map, String message) {}

    /** The system's place for a program's data, unless the property {@code starstep.data} names another. */
    public static Path defaultFolder() {
        String chosen = System.getProperty("starstep.data");
        return Path.of(chosen != null ? chosen : ProjectDirectories.from("org", "", "Starstep").dataDir);
    }

    /** The handler hears, on any thread, when unsaved work cannot be kept. */
    public static UserData in(Path folder, Consumer<IOException> onFailure) {
        Drafts drafts = new Drafts(folder);
        return new UserData(new Preferences(folder), drafts, new Autosave(drafts, onFailure));
    }

    /** Takes up the map of last time, or the walkthrough if there is none or it is damaged. */
    public Resumed resume() {
        List<Draft> available = drafts.available();
        // Each window that closes leaves its last map, and only unsaved ones are worth keeping beyond the newest.
        available.stream().skip(1).filter(draft -> !draft.unsaved()).forEach(autosave::discard);
        if (available.isEmpty()) {
            return new Resumed(OpenMap.example(Gallery.walkthrough()), "");
        }
        Draft last = available.get(0);
        try {
            OpenMap map = last.open();
            autosave.takeOver(last, map);
            return new Resumed(map, "");
        } catch (MapFileException | OutOfMemoryError e) {
            return new Resumed(
                    OpenMap.example(Gallery.walkthrough()),
                    "The map of last time could not be opened, and was left where it is: " + last.copy());
        }
    }
}
