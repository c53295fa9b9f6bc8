package org.starstep.ui.dialog;

import atlantafx.base.theme.Styles;
import java.util.OptionalLong;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.starstep.ui.kit.Parts;

/** A captioned field for a whole number in a range, which says so while it holds anything else. */
final class NumberField extends VBox {
    private final TextField field;
    private final long least;
    private final long most;

    NumberField(String id, String caption, long value, long least, long most) {
        this.least = least;
        this.most = most;
        field = Parts.named(new TextField(Long.toString(value)), id, caption);
        field.setPrefColumnCount(7);
        Label range = Parts.label("From " + least + " to " + most, "problem");
        field.textProperty().subscribe(text -> {
            range.setVisible(value().isEmpty());
            field.pseudoClassStateChanged(Styles.STATE_DANGER, value().isEmpty());
        });
        getChildren().addAll(Parts.captioned(caption, field), range);
    }

    TextField field() {
        return field;
    }

    OptionalLong value() {
        String text = field.getText().strip();
        long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
        return number >= least && number <= most ? OptionalLong.of(number) : OptionalLong.empty();
    }
}
