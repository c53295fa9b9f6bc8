package org.starstep.ui.kit;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Something the user can do, declared once for its menu item, its button, its keys and the sheet of keys. */
public final class Command {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final String id;
    private final String name;
    private final Runnable action;
    private final StringProperty label;
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private List<KeyCombination> keys = List.of();
    private String characters = "";
    private @Nullable ObservableValue<Boolean> selected;

    /** The id is that of its button, and with {@code -item} that of its menu item. */
    public Command(String id, String name, Runnable action) {
        this.id = id;
        this.name = name;
        this.action = action;
        label = new SimpleStringProperty(name);
    }

    /** Gives it keys, written as {@link KeyCombination#valueOf} reads them. */
    public Command keys(String... combinations) {
        keys = Stream.of(combinations).map(KeyCombination::valueOf).toList();
        return this;
    }

    /** Gives it characters, for signs that lie on different keys from one keyboard to the next. The first is shown. */
    public Command typed(String signs) {
        characters = signs;
        return this;
    }

    /** Makes it one of a set of choices, or a switch. */
    public Command selectedWhen(ObservableValue<Boolean> condition) {
        selected = condition;
        return this;
    }

    public String id() {
        return id;
    }

    /** What it is called at any time. */
    public String name() {
        return name;
    }

    /** What it is called now, such as "Undo Draw walls". */
    public StringProperty label() {
        return label;
    }

    public BooleanProperty disabled() {
        return disabled;
    }

    public void run() {
        if (!disabled.get()) {
            action.run();
        }
    }

    public boolean matches(KeyEvent event) {
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            boolean shortcut = event.isShortcutDown() && !event.isAltDown();
            return !shortcut && event.getCharacter().length() == 1 && characters.contains(event.getCharacter());
        }
        return keys.stream().anyMatch(key -> key.match(event));
    }

    /** Its keys as the user reads them. */
    public List<String> keyNames() {
        return Stream.concat(
                        keys.stream().map(KeyCombination::getDisplayText),
                        characters.isEmpty() ? Stream.empty() : Stream.of(characters.substring(0, 1)))
                .toList();
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem();
        ObservableValue<Boolean> condition = selected;
        if (condition != null) {
            CheckMenuItem check = new CheckMenuItem();
            condition.subscribe(check::setSelected);
            // A click toggles the mark by itself, also on a choice that stays chosen.
            check.selectedProperty().subscribe(() -> check.setSelected(condition.getValue()));
            item = check;
        }
        item.setId(id + "-item");
        item.setMnemonicParsing(false);
        item.textProperty().bind(label);
        item.disableProperty().bind(disabled);
        item.setAccelerator(keys.isEmpty() ? null : keys.get(0));
        item.setOnAction(event -> run());
        return item;
    }

    /** A button that shows only an icon, and has the label as its tooltip and accessible name. */
    public Button iconButton(Node icon) {
        Button button = button("");
        button.setGraphic(icon);
        button.getStyleClass().add("icon-only");
        return button;
    }

    public Button button(String text) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(Button.USE_PREF_SIZE);
        button.accessibleTextProperty().bind(label);
        button.disableProperty().bind(disabled);
        button.setOnAction(event -> run());
        // A tooltip is a window with a scene, and making dozens of them delays the launch.
        button.hoverProperty().subscribe(() -> {
            if (button.getTooltip() == null) {
                button.setTooltip(tooltip());
            }
        });
        if (selected != null) {
            selected.subscribe(now -> button.pseudoClassStateChanged(SELECTED, now));
        }
        return button;
    }

    private Tooltip tooltip() {
        Tooltip tip = new Tooltip();
        tip.textProperty()
                .bind(Bindings.concat(
                        label, keyNames().isEmpty() ? "" : " (" + keyNames().get(0) + ")"));
        return tip;
    }
}
