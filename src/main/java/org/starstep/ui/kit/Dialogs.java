package org.starstep.ui.kit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Makes dialogs that belong to the window and look like it. */
public final class Dialogs {
    // JavaFX's own buttons follow the system's language, and all else here is English.
    public static final ButtonType CANCEL = new ButtonType("Cancel", ButtonData.CANCEL_CLOSE);
    public static final ButtonType CLOSE = new ButtonType("Close", ButtonData.CANCEL_CLOSE);

    private final Window owner;
    private final Look look;
    private final FilePicker picker;
    private Path folder;

    /** Files are first looked for in a folder, and then where the last one was. */
    public Dialogs(Window owner, Look look, FilePicker picker, Path folder) {
        this.owner = owner;
        this.look = look;
        this.picker = picker;
        this.folder = folder;
    }

    /** The dialogs of another window. */
    public Dialogs of(Window other, Look itsLook) {
        return new Dialogs(other, itsLook, picker, folder);
    }

    public Window owner() {
        return owner;
    }

    public Look look() {
        return look;
    }

    /** A dialog that is not yet shown. */
    public Dialog<ButtonType> create(String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.setHeaderText(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        // Some Linux window managers shrink a new JavaFX window to its least size.
        dialog.getDialogPane().setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        Stage stage = (Stage) dialog.getDialogPane().getScene().getWindow();
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            stage.setMinWidth(stage.getWidth());
            stage.setMinHeight(stage.getHeight());
        });
        return dialog;
    }

    /** Shows a dialog with Cancel and one button that does something. Returns that button, to be disabled at need. */
    public Button ask(String title, Node content, String verb, Runnable action) {
        ButtonType confirm = new ButtonType(verb, ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = create(title, content, confirm, CANCEL);
        dialog.setOnHidden(event -> {
            if (confirm.equals(dialog.getResult())) {
                action.run();
            }
        });
        dialog.show();
        return (Button) dialog.getDialogPane().lookupButton(confirm);
    }

    /** Asks before something that cannot be undone, and waits for the answer. Enter does not agree. */
    public boolean confirm(String title, String text, String verb) {
        ButtonType agree = new ButtonType(verb, ButtonData.OTHER);
        Dialog<ButtonType> dialog = create(title, Parts.paragraph(text, "question"), CANCEL, agree);
        dialog.setOnShown(event -> dialog.getDialogPane().lookupButton(CANCEL).requestFocus());
        return dialog.showAndWait().filter(agree::equals).isPresent();
    }

    public Optional<Path> fileToOpen(List<String> extensions) {
        return picker.open(owner, folder, extensions).map(this::remember);
    }

    public Optional<Path> folderToOpen(String title) {
        return picker.folder(owner, folder, title).map(this::remember);
    }

    /** A file that may be written and has this extension, so that one of another kind is never overwritten. */
    public Optional<Path> fileToSave(String name, String kind, String extension) {
        String safeName = name.replaceAll("[^\\p{L}\\p{N} ._-]+", "").strip();
        Path suggestion = folder.resolve((safeName.isEmpty() ? "map" : safeName) + "." + extension);
        return picker.save(owner, suggestion, kind, extension)
                .map(this::remember)
                .flatMap(picked -> withExtension(picked, extension));
    }

    private Optional<Path> withExtension(Path picked, String extension) {
        if (picked.toString().toLowerCase(Locale.ROOT).endsWith("." + extension)) {
            return Optional.of(picked);
        }
        Path file = picked.resolveSibling(picked.getFileName() + "." + extension);
        boolean allowed =
                !Files.exists(file) || confirm("Replace the file?", file.getFileName() + " exists already.", "Replace");
        return allowed ? Optional.of(file) : Optional.empty();
    }

    private Path remember(Path file) {
        folder = file.toAbsolutePath().resolveSibling("");
        return file;
    }
}
