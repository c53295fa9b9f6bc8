package org.starstep.ui.map;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Prose;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.OpenMap;

/** A few fields on the map, beside what they change. Enter or leaving takes them, and Esc does not. */
final class InlineForm extends VBox {
    private static final double GAP = 8;

    record Field(String id, String caption, String text, int columns) {}

    private final MapCanvas canvas;
    private final Document document;
    private final Label problem = Parts.paragraph("", "problem");
    private List<TextField> inputs = List.of();
    private Bounds subject = new BoundingBox(0, 0, 0, 0);

    /** Refuses with an {@link IllegalArgumentException}. Null while the form is closed. */
    private @Nullable Consumer<List<String>> taker;

    InlineForm(MapCanvas canvas, Document document) {
        this.canvas = canvas;
        this.document = document;
        getStyleClass().addAll("cell-card", "inline-form");
        problem.setId("form-problem");
        setManaged(false);
        setVisible(false);
        addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        focusWithinProperty().addListener((property, before, now) -> {
            if (!now && getScene().getWindow().isFocused()) {
                finish();
            }
        });
        // After any other change, the node or edge that it is about may be another.
        document.mapProperty().addListener((property, before, now) -> close());
        canvas.camera().addListener((property, before, now) -> finish());
    }

    void ask(Bounds beside, List<Field> fields, int first, List<Prose> advice, Consumer<List<String>> take) {
        finish();
        inputs = fields.stream()
                .map(field -> Parts.named(new TextField(field.text), field.id, field.caption))
                .toList();
        HBox row = Parts.styled(new HBox(), "form-row");
        for (int i = 0; i < fields.size(); i++) {
            inputs.get(i).setPrefColumnCount(fields.get(i).columns);
            row.getChildren().add(Parts.captioned(fields.get(i).caption, inputs.get(i)));
        }
        getChildren().setAll(row, problem);
        advice.forEach(line -> getChildren().add(new ProseView("muted").show(line)));
        subject = beside;
        setVisible(true);
        show("");
        inputs.get(first).requestFocus();
        inputs.get(first).selectAll();
        OpenMap map = document.map();
        // Another map moves the camera, which finishes the form, before the form itself hears of that map.
        taker = texts -> {
            if (document.map().equals(map)) {
                take.accept(texts);
            }
        };
    }

    private void show(String refusal) {
        problem.setText(refusal);
        Parts.setShown(problem, false);
        applyCss();
        double width = prefWidth(-1) + 1;
        Parts.setShown(problem, !refusal.isEmpty());
        resize(width, prefHeight(width));
        double below = subject.getMaxY() + GAP;
        relocate(
                Math.rint(Math.max(GAP, Math.min(subject.getCenterX() - width / 2, canvas.getWidth() - width - GAP))),
                Math.rint(Math.max(
                        0, below + getHeight() < canvas.getHeight() ? below : subject.getMinY() - GAP - getHeight())));
        layout();
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            close();
        } else if (event.getCode() == KeyCode.ENTER) {
            take();
        } else if (event.getCode() == KeyCode.TAB) {
            int at = inputs.indexOf(getScene().getFocusOwner());
            inputs.get(Math.floorMod(at + (event.isShiftDown() ? -1 : 1), inputs.size()))
                    .requestFocus();
        } else {
            return;
        }
        event.consume();
    }

    /** Takes the fields if they are valid, and closes in any case. */
    private void finish() {
        take();
        close();
    }

    private void take() {
        Consumer<List<String>> take = taker;
        if (take == null) {
            return;
        }
        try {
            take.accept(inputs.stream().map(TextField::getText).toList());
            close();
        } catch (IllegalArgumentException e) {
            show(String.valueOf(e.getMessage()));
        }
    }

    private void close() {
        if (taker != null) {
            taker = null;
            if (isFocusWithin()) {
                canvas.requestFocus();
            }
            setVisible(false);
        }
    }
}
