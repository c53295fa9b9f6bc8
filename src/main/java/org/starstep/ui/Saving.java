package org.starstep.ui;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javax.imageio.ImageIO;
import org.apache.commons.io.FilenameUtils;
import org.starstep.explain.Playhead;
import org.starstep.io.AtomicFile;
import org.starstep.io.MapText;
import org.starstep.render.PixelSurface;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Pixels;
import org.starstep.ui.map.MapCanvas;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Source.SavedFile;
import org.starstep.ui.model.Workspace;
import org.starstep.ui.store.Preferences;

/** Saves and copies the map, and the picture of this step. */
record Saving(Workspace workspace, Dialogs dialogs, Preferences preferences, MapCanvas canvas) {
    /** A picture has twice the pixels of the view, to stay sharp on a slide. */
    private static final double PICTURE_SCALE = 2;

    void save() {
        SavedFile file = workspace.document().map().source().file();
        if (file == null) {
            saveAs();
        } else if (!file.changedElsewhere() || agreesToReplace(file.path())) {
            saveTo(file.path());
        }
    }

    private boolean agreesToReplace(Path path) {
        return dialogs.confirm(
                "Replace the newer file?",
                path.getFileName() + " has been changed by another window or program. Saving replaces those changes.",
                "Replace");
    }

    void saveAs() {
        Scenario scenario = workspace.document().scenario();
        dialogs.fileToSave(
                        baseName(), scenario.isGraph() ? "Graphviz graph" : "Starstep map", MapText.extension(scenario))
                .ifPresent(this::saveTo);
    }

    private void saveTo(Path path) {
        OpenMap map = workspace.document().map();
        Callable<SavedFile> writing = () -> {
            MapText.save(map.scenario(), path);
            return SavedFile.asOfNow(path);
        };
        workspace.jobs().run("Saving " + path.getFileName(), notSaved(path), writing, file -> {
            workspace.document().saved(map.source().savedAs(file, map.scenario()));
            preferences.addRecentFile(path);
            workspace.notices().confirm("Saved " + path.getFileName() + ".");
        });
    }

    void copyMap() {
        Scenario scenario = workspace.document().scenario();
        workspace.jobs().run("Copying", "", () -> MapText.write(scenario), text -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
            workspace.notices().confirm("Copied the map as text.");
        });
    }

    void savePicture() {
        workspace.timeline().pause();
        Playhead playhead = workspace.timeline().playhead();
        String name = baseName() + (playhead == null ? "" : " step " + playhead.step());
        PixelSurface picture = canvas.photograph(PICTURE_SCALE);
        dialogs.fileToSave(name, "PNG picture", "png").ifPresent(path -> {
            Callable<Path> writing = () -> {
                AtomicFile.write(path, out -> ImageIO.write(picture.image(), "png", out));
                return path;
            };
            workspace
                    .jobs()
                    .run(
                            "Saving " + path.getFileName(),
                            notSaved(path),
                            writing,
                            saved -> workspace.notices().confirm("Saved " + saved.getFileName() + "."));
        });
    }

    void copyPicture() {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.IMAGE, Pixels.toImage(canvas.photograph(PICTURE_SCALE))));
        workspace.notices().confirm("Copied a picture of this step.");
    }

    private String baseName() {
        OpenMap map = workspace.document().map();
        boolean fromFile = map.source().name().contains(".");
        return fromFile ? FilenameUtils.removeExtension(map.source().name()) : map.name();
    }

    private static String notSaved(Path path) {
        return path.getFileName() + " was not saved, and nothing has changed.";
    }
}
