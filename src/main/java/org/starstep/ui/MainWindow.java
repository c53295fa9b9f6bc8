package org.starstep.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.starstep.render.Rehearsal;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.FilePicker;
import org.starstep.ui.kit.Look;
import org.starstep.ui.map.MapCanvas;
import org.starstep.ui.map.MapView;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Notices.Offer;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;
import org.starstep.ui.store.UserData;

/** One window, from its opening to its closing. */
public final class MainWindow {
    private final Stage stage;
    private final UserData data;
    private final Workspace workspace;
    private final MapView map;
    private final Dialogs dialogs;
    private final Opening opening;

    /** Builds the window on a stage, with the map of last time from the data folder, and shows it. */
    public MainWindow(Stage stage, Path dataFolder, FilePicker picker) {
        this(new Entrance(stage, dataFolder), picker);
    }

    MainWindow(Entrance entrance, FilePicker picker) {
        stage = entrance.stage;
        data = entrance.data;
        UserData.Resumed resumed = entrance.resumed;
        workspace = new Workspace(resumed.map());
        entrance.setOnFailure(this::cannotKeepWork);
        Look look = new Look(data.preferences().theme());
        look.theme().addListener((property, before, now) -> data.preferences().setTheme(now));
        map = new MapView(workspace, look);
        dialogs = new Dialogs(stage, look, picker, firstFolder());
        opening = new Opening(workspace, dialogs, data);
        Saving saving = new Saving(workspace, dialogs, data.preferences(), map.canvas());
        Commands commands = new Commands(workspace, dialogs, map, opening, saving, this::requestClose);

        // Styling the controls is most of a launch. They enter a scene that has its size and style, so it happens once.
        Scene scene = entrance.scene;
        look.follow(scene);
        scene.setRoot(
                new Layout(workspace, look, commands, map).build(Menus.bar(commands, data.preferences(), opening)));
        new Keys(scene, commands, map).install();
        acceptDrops(scene);
        followDocument();
        stage.setOnCloseRequest(this::guardUnsavedWork);
        stage.setOnHiding(event -> {
            entrance.placement.remember();
            workspace.close();
            data.autosave().close();
        });
        stage.show();
        map.canvas().requestFocus();
        rehearseSoon();
        if (!resumed.message().isEmpty()) {
            workspace.notices().problem(resumed.message());
        }
    }

    public Workspace workspace() {
        return workspace;
    }

    public MapCanvas canvas() {
        return map.canvas();
    }

    /** Opens a file in the background; a refusal shows in the window. */
    public void open(Path file) {
        opening.open(file);
    }

    /** Takes an error that nothing has caught. Unsaved work goes to disk first, in case worse follows. */
    public void recover(Thread thread, Throwable failure) {
        flush();
        String text = failure instanceof OutOfMemoryError ? Jobs.explain(failure) : Jobs.unexpected(failure);
        Offer details = new Offer(
                "Copy details",
                () -> Clipboard.getSystemClipboard()
                        .setContent(Map.of(DataFormat.PLAIN_TEXT, ExceptionUtils.getStackTrace(failure))));
        // It may have come from another thread, or from the middle of a layout.
        Platform.runLater(() -> workspace.notices().problem(text, details));
    }

    /** Puts unsaved work on disk now. Any thread may call it. */
    void flush() {
        data.autosave().flush();
    }

    private static void rehearseSoon() {
        PauseTransition firstPicture = new PauseTransition(Duration.millis(300));
        firstPicture.setOnFinished(event -> Rehearsal.begin());
        firstPicture.play();
    }

    private Path firstFolder() {
        return data.preferences().recentFiles().stream()
                .findFirst()
                .map(file -> file.resolveSibling(""))
                .orElse(Path.of(System.getProperty("user.home")));
    }

    private void followDocument() {
        workspace.document().watch(() -> {
            OpenMap now = workspace.document().map();
            data.autosave().keep(now);
            stage.setTitle(now.name() + (now.isUnsaved() ? " (unsaved)" : "") + " – Starstep");
        });
        workspace.document().mapProperty().addListener((property, before, now) -> {
            if (!now.isSameMap(before) && before.isUnsaved()) {
                workspace
                        .notices()
                        .tell(
                                "Your changes to " + before.name() + " are kept under File ▸ Unsaved maps.",
                                new Offer("Show", opening::unsavedMaps));
            }
        });
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            opening.take(event.getDragboard());
            event.setDropCompleted(true);
        });
    }

    private void cannotKeepWork(IOException failure) {
        workspace
                .notices()
                .problem("Unsaved work cannot be kept in Starstep's data folder, so save your map yourself. "
                        + Jobs.explain(failure));
    }

    private void requestClose() {
        stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    /** Closing asks nothing, unless the drafts that make that safe cannot be written. */
    private void guardUnsavedWork(WindowEvent event) {
        boolean atRisk = !data.autosave().flush() && workspace.document().hasUnsavedWork();
        String text = "Starstep cannot write to its data folder, so changes that you have not saved will be lost.";
        if (atRisk && !dialogs.confirm("Close without saving?", text, "Close and lose changes")) {
            event.consume();
        }
    }
}
