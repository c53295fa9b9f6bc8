package org.starstep.ui.kit;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** Shorthand for building views whose look is in the stylesheet. */
public final class Parts {
    private Parts() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static <T extends Node> T named(T node, String id, String accessibleName) {
        node.setId(id);
        node.setAccessibleText(accessibleName);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A menu's item, in whose text an underscore is no mnemonic. */
    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A control under its caption. */
    public static VBox captioned(String caption, Node control) {
        Label label = label(caption, "caption");
        label.setLabelFor(control);
        return styled(new VBox(label, control), "captioned");
    }

    /** Names the items of a list in which nothing can be typed. */
    public static <T> StringConverter<T> naming(Function<T, String> name) {

        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : name.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException();
            }
        };
    }

    /** A popover without title or animation, which meets its owner at the given side. */
    public static PopOver popOver(Node content, PopOver.ArrowLocation arrow) {
        PopOver popOver = new PopOver(content);
        popOver.setArrowLocation(arrow);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        // Without a compositor nothing is transparent, so it has no arrow or shadow around it.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(4);
        popOver.getStyleClass().add("plain");
        // A selector keeps Esc to itself, also while its list is shut.
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                popOver.hide();
            }
        });
        return popOver;
    }

    /** Takes up the room that a row has to spare. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Shows a node, or takes it out of the layout. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
