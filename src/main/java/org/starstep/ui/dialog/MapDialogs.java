package org.starstep.ui.dialog;

import java.util.function.BiConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.starstep.grid.Grid;
import org.starstep.scenario.Edits;
import org.starstep.scenario.GraphEdits;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;

/** The small dialogs: a new map, a new size, and the title and note. */
public record MapDialogs(Workspace workspace, Dialogs dialogs) {
    private static final int NEW_WIDTH = 12;
    private static final int NEW_HEIGHT = 8;

    public void newMap() {
        askSize("New map", "The settings stay as they are.", NEW_WIDTH, NEW_HEIGHT, "Create", (width, height) -> {
            Scenario blank = Edits.blank(width, height)
                    .withSettings(workspace.document().scenario().gridSettings());
            workspace.document().open("New map", OpenMap.example(blank));
        });
    }

    public void newGraph() {
        workspace.document().open("New graph", OpenMap.example(GraphEdits.blank()));
        workspace
                .notices()
                .tell(
                        "Double-click to add a node, or to type its name and h. Drag one node onto another to join them.",
                        null);
    }

    public void resize() {
        OpenMap subject = workspace.document().map();
        Grid grid = subject.scenario().grid();
        askSize(
                "Resize the map",
                "It grows or is cut at its right and bottom.",
                grid.width(),
                grid.height(),
                "Resize",
                (width, height) -> ifStillOpen(
                        subject, () -> workspace.editInBackground("Resize", now -> Edits.resize(now, width, height))));
    }

    public void describe() {
        OpenMap subject = workspace.document().map();
        Scenario scenario = subject.scenario();
        TextField title = Parts.named(new TextField(scenario.title()), "title", "Title");
        TextField note = Parts.named(new TextField(scenario.note()), "note", "Note");
        note.setPrefColumnCount(36);
        VBox form = Parts.styled(new VBox(Parts.captioned("Title", title), Parts.captioned("Note", note)), "form");
        dialogs.ask(
                "Title and note",
                form,
                "Apply",
                () -> ifStillOpen(
                        subject,
                        () -> workspace
                                .document()
                                .edit(
                                        "Change title",
                                        workspace.document().scenario().withText(title.getText(), note.getText()))));
        title.requestFocus();
    }

    /** A large file may finish opening behind a dialog. */
    private void ifStillOpen(OpenMap subject, Runnable edit) {
        if (workspace.document().map().isSameMap(subject)) {
            edit.run();
        } else {
            workspace.notices().confirm("Nothing was changed, because another map was opened meanwhile.");
        }
    }

    private void askSize(
            String title, String hint, int width, int height, String verb, BiConsumer<Integer, Integer> action) {
        SizeFields size = new SizeFields(width, height);
        VBox form = new VBox(size, Parts.label(hint, "muted"));
        Button confirm = dialogs.ask(title, form, verb, () -> action.accept(size.columns(), size.rows()));
        size.watch(() -> confirm.setDisable(!size.isValid()));
        size.focus();
    }
}
