package org.starstep.ui.lab;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A row of buttons, of which exactly one is down. */
final class Tabs<T> extends HBox {
    private final ObjectProperty<T> chosen;
    private final Function<T, String> label;

    Tabs(T first, Function<T, String> label) {
        this.label = label;
        chosen = new SimpleObjectProperty<>(first);
        getStyleClass().addAll("choice", "lab-tabs");
        setMinWidth(USE_PREF_SIZE);
        chosen.subscribe(this::mark);
    }

    ObjectProperty<T> chosen() {
        return chosen;
    }

    /** Offers these, and keeps the choice if it is among them. */
    void offer(List<T> options) {
        getChildren().setAll(options.stream().map(this::button).toList());
        if (!options.contains(chosen.get())) {
            chosen.set(options.get(0));
        }
        mark();
    }

    private ToggleButton button(T option) {
        ToggleButton button = new ToggleButton(label.apply(option));
        button.setUserData(option);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> {
            chosen.set(option);
            mark();
        });
        return button;
    }

    private void mark() {
        getChildren()
                .forEach(node ->
                        ((ToggleButton) node).setSelected(node.getUserData().equals(chosen.get())));
    }
}
