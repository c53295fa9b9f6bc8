package org.starstep.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.starstep.lesson.Lessons;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.kit.Parts;

/** The list of the bundled lessons. */
public final class LessonChooser {
    private static final int COLUMNS = 2;

    private LessonChooser() {}

    public static void show(Dialogs dialogs, LessonSession session, Runnable openFile) {
        GridPane cards = Parts.styled(new GridPane(), "lesson-cards");
        cards.getStylesheets().add(Theatre.STYLESHEET);
        Dialog<ButtonType> dialog = dialogs.create("Lessons", cards, Dialogs.CLOSE);
        List<Button> buttons = new ArrayList<>();
        for (Lessons.Entry entry : Lessons.contents()) {
            String number = String.valueOf(buttons.size() + 1);
            Runnable open = () -> session.openBundled(entry.name());
            buttons.add(card(entry, number, dialog, open));
        }
        Lessons.Entry own = new Lessons.Entry("file", "Your own…", "Open a lesson that you have written in Markdown.");
        buttons.add(card(own, "+", dialog, openFile));
        int rows = (buttons.size() + COLUMNS - 1) / COLUMNS;
        for (int i = 0; i < buttons.size(); i++) {
            cards.add(buttons.get(i), i / rows, i % rows);
        }
        dialog.setOnShown(event -> Platform.runLater(buttons.get(0)::requestFocus));
        dialog.show();
    }

    private static Button card(Lessons.Entry entry, String number, Dialog<?> dialog, Runnable open) {
        VBox words = new VBox(Parts.label(entry.title(), "section-title"), Parts.paragraph(entry.summary(), "muted"));
        HBox face = Parts.styled(new HBox(Parts.label(number, "lesson-number"), words), "lesson-face");
        Button card =
                Parts.named(new Button("", face), "lesson-" + entry.name(), entry.title() + ". " + entry.summary());
        card.setOnAction(event -> {
            dialog.close();
            open.run();
        });
        return Parts.styled(card, "map-card", "lesson-card");
    }
}
