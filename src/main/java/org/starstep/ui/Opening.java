package org.starstep.ui;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;
import org.starstep.io.Gallery;
import org.starstep.io.GridFile;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.lesson.Lessons;
import org.starstep.render.Rehearsal;
import org.starstep.scenario.Scenario;
import org.starstep.ui.dialog.MapChooser;
import org.starstep.ui.dialog.MapChooser.Card;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Notices.Offer;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Source;
import org.starstep.ui.model.Source.SavedFile;
import org.starstep.ui.model.Workspace;
import org.starstep.ui.store.Draft;
import org.starstep.ui.store.UserData;

/** Opens maps: from files, the clipboard, a drop, the gallery and the drafts. A refusal changes nothing that is open. */
final class Opening {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);

    /** A file as it was read, and the map that is made of it. */
    private record Loaded(MapFile read, OpenMap map, List<String> notices) {}

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final UserData data;
    private Consumer<Path> lessons = file -> {};

    Opening(Workspace workspace, Dialogs dialogs, UserData data) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.data = data;
    }

    void handLessonsTo(Consumer<Path> reader) {
        lessons = reader;
    }

    void choose() {
        dialogs.fileToOpen(MapFiles.EXTENSIONS).ifPresent(this::open);
    }

    void open(Path path) {
        if (Lessons.isLesson(path)) {
            lessons.accept(path);
            return;
        }
        String name = String.valueOf(path.getFileName());
        Callable<Loaded> reading = () -> {
            // The time is taken first, so that a write during the reading counts as a change made elsewhere.
            SavedFile file = SavedFile.asOfNow(path);
            MapFile read = MapFiles.read(path);
            return load(read, name, read.savesInPlace() ? file : null, true);
        };
        workspace.jobs().run("Opening " + name, "", reading, loaded -> {
            data.preferences().addRecentFile(path);
            show("Open " + name, loaded);
        });
    }

    /** Opens what the clipboard or a drop holds: a file, or else text. */
    void take(Clipboard content) {
        List<File> files = content.hasFiles() ? content.getFiles() : List.of();
        String text = content.hasString() ? content.getString() : "";
        if (!files.isEmpty()) {
            open(files.get(0).toPath());
        } else if (text.isBlank()) {
            workspace.notices().problem("There is no map to paste. Copy its text, its cells or its file first.");
        } else {
            Callable<Loaded> reading = () -> load(MapFiles.parse(text, "The pasted text"), "Pasted map", null, false);
            workspace.jobs().run("Pasting", "", reading, loaded -> show("Paste", loaded));
        }
    }

    private static Loaded load(MapFile read, String name, @Nullable SavedFile file, boolean onDisk)
            throws MapFileException {
        MapFile placed = read.withEndsPlaced();
        Scenario scenario = Rehearsal.before(placed.scenario().laidOut());
        Source source = new Source(UUID.randomUUID(), name, file, onDisk ? scenario : null, read.queries());
        return new Loaded(read, new OpenMap(scenario, source), placed.notices());
    }

    private void show(String edit, Loaded loaded) {
        workspace.document().open(edit, loaded.map);
        if (!loaded.notices.isEmpty()) {
            Offer invert = loaded.read instanceof GridFile grid && grid.occupancy()
                    ? new Offer("Invert", () -> invert(loaded))
                    : null;
            workspace.notices().tell(String.join(" ", loaded.notices), invert);
        }
    }

    private void invert(Loaded loaded) {
        Source source = loaded.map.source();
        Callable<Loaded> inverting = () -> load(((GridFile) loaded.read).inverted(), source.name(), null, true);
        workspace.jobs().run("Inverting", "", inverting, inverted -> {
            if (!workspace.document().map().isSameMap(loaded.map)) {
                return;
            }
            workspace.document().edit("Invert", inverted.map.scenario());
            workspace
                    .notices()
                    .tell(
                            String.join(" ", inverted.notices),
                            new Offer("Invert", () -> invert(new Loaded(inverted.read, loaded.map, inverted.notices))));
        });
    }

    void gallery() {
        List<Card> cards = Gallery.maps().stream()
                .map(map -> new Card(
                        map.title(),
                        map.note(),
                        () -> map,
                        () -> workspace.document().open("Open " + map.title(), OpenMap.example(map)),
                        null))
                .toList();
        MapChooser.show(dialogs, "Gallery", cards, "");
    }

    void unsavedMaps() {
        Callable<List<Draft>> listing = () -> {
            data.autosave().flush();
            return data.drafts().available().stream().filter(Draft::unsaved).toList();
        };
        workspace
                .jobs()
                .run(
                        "Looking for unsaved maps",
                        "",
                        listing,
                        drafts -> MapChooser.show(
                                dialogs,
                                "Unsaved maps",
                                drafts.stream().map(this::card).toList(),
                                "There are none. A map that you leave without saving waits here."));
    }

    private Card card(Draft draft) {
        return new Card(
                draft.title(),
                "Last changed " + WHEN.format(draft.written().atZone(ZoneId.systemDefault())),
                () -> draft.open().scenario(),
                () -> workspace.jobs().run("Opening " + draft.title(), "", draft::open, map -> resume(draft, map)),
                () -> discard(draft));
    }

    private void resume(Draft draft, OpenMap map) {
        workspace.document().open("Open " + map.name(), map);
        data.autosave().takeOver(draft, map);
    }

    private boolean discard(Draft draft) {
        if (!dialogs.confirm("Discard this map?", "The changes to " + draft.title() + " will be lost.", "Discard")) {
            return false;
        }
        try {
            data.drafts().discard(draft);
            return true;
        } catch (IOException e) {
            workspace.notices().problem(draft.title() + " could not be discarded. " + Jobs.explain(e));
            return false;
        }
    }
}
