package org.starstep.ui.dialog;

import atlantafx.base.theme.Styles;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.starstep.ui.kit.Parts;

/** A captioned field for a whole number in a range, which says so while it holds anything else. */
public final class NumberField extends VBox {
    private static final int MOST_SEED = 999_999_999;

    private final TextField field;
    private final long least;
    private final long most;

    public NumberField(String id, String caption, long value, long least, long most) {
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

    public static NumberField seed(long value) {
        return new NumberField("seed", "Seed", value, 0, MOST_SEED);
    }

    /** A button that puts a random seed in this field. */
    public Button another() {
        Button another = Parts.named(new Button("Try another seed"), "another", "Try another seed");
        another.setOnAction(
                event -> field.setText("" + ThreadLocalRandom.current().nextInt(1, 10_000)));
        return another;
    }

    public TextField field() {
        return field;
    }

    public OptionalLong value() {
        String text = field.getText().strip();
        long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
        return number >= least && number <= most ? OptionalLong.of(number) : OptionalLong.empty();
    }
}
