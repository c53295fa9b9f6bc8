package org.starstep.ui.exercise;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.concurrent.Task;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.io.FilenameUtils;
import org.starstep.explain.Words;
import org.starstep.lesson.exercise.HandTrace;
import org.starstep.lesson.exercise.Worksheet;
import org.starstep.ui.dialog.Thumbnail;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Workspace;

/** Writes worksheets under the settings of the open map, with their key and their maps beside them. */
final class WorksheetDialog {
    private final Workspace workspace;
    private final Dialogs dialogs;

    WorksheetDialog(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
    }

    void show() {
        WorksheetForm form = new WorksheetForm(workspace.document().scenario());
        Thumbnail preview = new Thumbnail(dialogs.look(), 400, 300);
        VBox beside = Parts.styled(
                new VBox(
                        Parts.captioned("The first exercise, solved", preview),
                        Parts.paragraph(
                                "The rules are those of the open map. Beside the worksheet go its answer key and, for"
                                        + " new exercises, a folder with their maps for marking.",
                                "muted",
                                "worksheet-note")),
                "form");
        HBox content = Parts.styled(new HBox(form, beside), "form");
        content.getStylesheets().add(ExerciseCommands.STYLESHEET);
        ButtonType confirm = new ButtonType("Save…", ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = dialogs.create("Worksheets", content, confirm, Dialogs.CANCEL);
        Node save = dialog.getDialogPane().lookupButton(confirm);
        save.setId("worksheet-save");
        form.watch(() -> {
            save.setDisable(!form.isValid());
            if (form.isValid()) {
                Callable<List<HandTrace>> first = form.exercises(true);
                preview.show(() -> first.call().get(0).scenario());
            }
        });
        // The dialog stays until the files are written, so that a refusal loses no choices.
        save.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            dialogs.fileToSave("worksheet", "PDF", "pdf").ifPresent(sheet -> write(form, sheet, dialog, save));
        });
        dialog.show();
    }

    private void write(WorksheetForm form, Path sheet, Dialog<ButtonType> dialog, Node save) {
        String stem = FilenameUtils.getBaseName(String.valueOf(sheet.getFileName()));
        Path key = sheet.resolveSibling(stem + "-key.pdf");
        Path maps = form.drawsNew() ? sheet.resolveSibling(stem + "-maps") : null;
        List<String> taken = Stream.of(key, maps)
                .filter(file -> file != null && Files.exists(file))
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
        if (!taken.isEmpty()
                && !dialogs.confirm(
                        "Replace the files?", "This also replaces " + String.join(" and ", taken) + ".", "Replace")) {
            return;
        }
        Callable<List<HandTrace>> exercises = form.exercises(false);
        String title = form.title();
        Task<Integer> task = new Task<>() {
            @Override
            protected Integer call() throws Exception {
                updateTitle("Writing " + sheet.getFileName());
                List<HandTrace> drawn = exercises.call();
                new Worksheet(title, drawn).write(sheet, key, maps, done -> updateProgress(done, 1));
                return drawn.size();
            }
        };
        task.setOnSucceeded(event -> {
            dialog.close();
            workspace
                    .notices()
                    .confirm("Wrote " + sheet.getFileName() + " and " + key.getFileName() + " with "
                            + Words.counted(task.getValue(), "exercise") + ".");
        });
        task.setOnFailed(event -> save.setDisable(false));
        save.setDisable(true);
        form.follow(task);
        dialog.setOnHidden(event -> task.cancel());
        workspace
                .jobs()
                .start(
                        task,
                        work -> Jobs.daemons("Starstep worksheets")
                                .newThread(work)
                                .start());
    }
}
