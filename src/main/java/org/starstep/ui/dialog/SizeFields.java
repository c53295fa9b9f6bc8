package org.starstep.ui.dialog;

import javafx.scene.layout.HBox;
import org.starstep.grid.Grid;

/** The width and the height of a map. */
final class SizeFields extends HBox {
    private final NumberField columns;
    private final NumberField rows;

    SizeFields(int width, int height) {
        columns = new NumberField("width", "Width", width, 1, Grid.MAX_SIDE);
        rows = new NumberField("height", "Height", height, 1, Grid.MAX_SIDE);
        getStyleClass().add("form-row");
        getChildren().addAll(columns, rows);
    }

    /** Calls a listener now, and after each keystroke. */
    void watch(Runnable listener) {
        columns.field().textProperty().subscribe(text -> listener.run());
        rows.field().textProperty().subscribe(text -> listener.run());
    }

    void focus() {
        columns.field().requestFocus();
    }

    boolean isValid() {
        return columns.value().isPresent() && rows.value().isPresent();
    }

    int columns() {
        return (int) columns.value().orElseThrow();
    }

    int rows() {
        return (int) rows.value().orElseThrow();
    }
}
