package org.starstep.ui.dialog;

import java.util.List;
import java.util.Objects;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.starstep.ui.dialog.Licences.Page;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Jobs;

/** Shows the version and the licences of what Starstep is built on. */
public final class AboutDialog {
    private static final double ICON_EMS = 4;

    private AboutDialog() {}

    public static void show(Jobs jobs, Dialogs dialogs) {
        jobs.run("Reading the licences", "", Licences::read, pages -> {
            VBox content = Parts.styled(new VBox(heading(dialogs.look()), browser(pages)), "form");
            dialogs.create("About Starstep", content, Dialogs.CLOSE).show();
        });
    }

    private static HBox heading(Look look) {
        ImageView icon = new ImageView(Look.icon());
        icon.setFitWidth(ICON_EMS * look.em());
        icon.setPreserveRatio(true);
        String version =
                Objects.requireNonNullElse(AboutDialog.class.getPackage().getImplementationVersion(), "(not packaged)");
        VBox words = new VBox(
                Parts.label("Heuristic search that you can play, step and rewind"),
                Parts.label("Version " + version + " on Java " + System.getProperty("java.version"), "muted"));
        return Parts.styled(new HBox(icon, words), "form-row", "about-heading");
    }

    private static HBox browser(List<Page> pages) {
        ListView<Page> list = Parts.named(new ListView<>(), "licence-list", "Third-party licences");
        list.setCellFactory(TextFieldListCell.forListView(Parts.naming(Page::title)));
        list.getItems().setAll(pages);
        TextArea text = Parts.named(new TextArea(), "licence-text", "Text of the licence");
        text.setEditable(false);
        text.setWrapText(true);
        text.textProperty().bind(list.getSelectionModel().selectedItemProperty().map(Page::text));
        list.getSelectionModel().selectFirst();
        HBox.setHgrow(text, Priority.ALWAYS);
        return Parts.styled(new HBox(list, text), "form-row");
    }
}
