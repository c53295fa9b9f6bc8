package org.starstep.ui;

import java.util.Comparator;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.starstep.ui.map.MapView;

/** Gives keys to commands wherever the focus is, except in a text field or while a menu or popover is open. */
record Keys(Scene scene, Commands commands, MapView map) {
    void install() {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::filter);
        scene.addEventFilter(KeyEvent.KEY_TYPED, this::filter);
    }

    private void filter(KeyEvent event) {
        Node focus = scene.getFocusOwner();
        if (focus instanceof TextInputControl
                || (focus instanceof ComboBoxBase<?> box && box.isEditable())
                || isPopupOpen()) {
            return;
        }
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        boolean cursorTookIt = pressed && map.canvas().equals(focus) && map.handle(event);
        if (cursorTookIt || (event.getCode() == KeyCode.ENTER && activate(focus))) {
            event.consume();
            return;
        }
        commands.all().stream()
                .filter(command -> command.matches(event))
                // Of two commands on one key, the first that is enabled has it.
                .min(Comparator.comparing(command -> command.disabled().get()))
                .ifPresent(command -> {
                    event.consume();
                    command.run();
                });
    }

    /** Space always plays, so Enter works the control that has the focus. */
    private static boolean activate(@Nullable Node focus) {
        if (focus == null || focus.getScene() == null) {
            // A control that has been taken away keeps the focus until the next pulse.
            return false;
        } else if (focus instanceof ButtonBase button) {
            button.fire();
        } else if (focus instanceof ComboBoxBase<?> selector) {
            selector.show();
        } else {
            return false;
        }
        return true;
    }

    private static boolean isPopupOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
    }
}
