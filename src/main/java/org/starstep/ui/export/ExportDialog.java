package org.starstep.ui.export;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import javafx.concurrent.Task;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Playheads;
import org.starstep.explain.Words;
import org.starstep.export.Exhibit;
import org.starstep.export.Export;
import org.starstep.export.Format;
import org.starstep.export.Steps;
import org.starstep.scenario.Recording;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Workspace;

/** Lets the user choose an export of the search on show, and writes it in the background. */
public final class ExportDialog {
    private static final ButtonType EXPORT = new ButtonType("Export…", ButtonData.OK_DONE);
    private static final String STYLESHEET = Objects.requireNonNull(
                    ExportDialog.class.getResource("/org/starstep/assets/export/dialog.css"))
            .toExternalForm();

    private final Workspace workspace;
    private final Dialogs dialogs;

    /** Its own thread, so that a long video keeps neither Save nor Open waiting. */
    private final Executor thread = Executors.newSingleThreadExecutor(Jobs.daemons("Starstep export"));

    private @Nullable ExportForm form;

    public ExportDialog(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
    }

    public void show() {
        workspace.timeline().pause();
        Playhead playhead = workspace.timeline().playhead();
        if (playhead == null) {
            workspace.notices().confirm("There is no finished search to export yet.");
            return;
        }
        ExportForm choices = form == null ? new ExportForm() : form;
        form = choices;
        Recording recording = playhead.recording();
        Playheads compared = workspace.timeline().compared();
        Exhibit exhibit = compared == null ? Exhibit.of(recording) : Exhibit.of(compared.comparison());
        ExportPreview preview = new ExportPreview((playhead.step() - 1.0) / Math.max(1, recording.steps() - 1));
        HBox content = Parts.styled(new HBox(choices.view(), preview.view()), "export-dialog");
        content.getStylesheets().add(STYLESHEET);
        Dialog<ButtonType> dialog = dialogs.create("Export", content, EXPORT, Dialogs.CANCEL);
        Node confirm = dialog.getDialogPane().lookupButton(EXPORT);
        confirm.setId("export-confirm");
        choices.open(
                playhead,
                exhibit.showing(workspace.inspector().overlay().get()),
                dialogs.look().theme().get(),
                () -> {
                    try {
                        preview.show(new Export(choices.exhibit(), choices.options()));
                        confirm.setDisable(false);
                    } catch (IllegalArgumentException e) {
                        preview.refuse(String.valueOf(e.getMessage()));
                        confirm.setDisable(true);
                    }
                });
        confirm.addEventFilter(ActionEvent.ACTION, event -> {
            Export export = new Export(choices.exhibit(), choices.options());
            // Without a file, the dialog stays open.
            pickFile(export, choices.options().steps())
                    .ifPresentOrElse(file -> start(export, file, file::equals), event::consume);
        });
        dialog.setOnHidden(event -> {
            preview.close();
            choices.close();
        });
        dialog.show();
        choices.focus();
    }

    private Optional<Path> pickFile(Export export, Steps steps) {
        Format format = export.format();
        String name = workspace.document().map().name() + (format.isStill() ? " step " + steps.first() : "");
        return dialogs.fileToSave(name, format.label(), format.extension());
    }

    /** The file picker has asked about the file that it named, but not about those that go with it. */
    private void start(Export export, Path file, Predicate<Path> mayOverwrite) {
        Task<List<Path>> task = new Task<>() {
            {
                updateTitle("Exporting " + file.getFileName());
            }

            @Override
            protected List<Path> call() throws IOException {
                return export.write(file, mayOverwrite, done -> updateProgress(done, 1));
            }
        };
        task.setOnSucceeded(event -> announce(export, task.getValue()));
        task.setOnCancelled(event -> workspace.notices().confirm("The export was cancelled."));
        task.setOnFailed(event -> {
            if (task.getException() instanceof FileAlreadyExistsException clash
                    && !mayOverwrite.test(Path.of(clash.getFile()))) {
                askToReplace(export, file, Path.of(clash.getFile()));
            } else {
                workspace
                        .notices()
                        .problem(file.getFileName() + " was not exported. " + Jobs.explain(task.getException()));
            }
        });
        workspace.jobs().start(task, thread);
    }

    private void askToReplace(Export export, Path file, Path existing) {
        String question = existing.getFileName()
                + " exists already. The export would replace it, and any other of its numbered files.";
        if (dialogs.confirm("Replace the files?", question, "Replace")) {
            start(export, file, any -> true);
        }
    }

    private void announce(Export export, List<Path> files) {
        String done = "Exported "
                + (files.size() == 1 ? files.get(0).getFileName() : Words.counted(files.size(), "file")) + ".";
        if (export.notices().isEmpty()) {
            workspace.notices().confirm(done);
        } else {
            workspace.notices().tell(done + " " + String.join(" ", export.notices()), null);
        }
    }
}
