package org.starstep.ui.panel;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.controlsfx.control.PopOver;
import org.starstep.render.Face;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.Workspace;

/** The selectors for the main settings, the others under More, and the buttons at the right. */
public final class TopBar extends HBox {
    private static final List<Setting<?>> MAIN =
            List.of(Settings.ALGORITHM, Settings.HEURISTIC, Settings.MOVES, Settings.TIE_BREAK);

    private static final List<Setting<?>> MORE =
            Settings.ALL.stream().filter(setting -> !MAIN.contains(setting)).toList();

    /** What a selector needs beside its text. */
    private static final double SELECTOR_EMS = 4;

    private final List<Node> optional;

    /** The verdict stands beside the heuristic. Buttons of the style class {@code optional} give way in a narrow window, from the left. */
    public TopBar(Workspace workspace, Node verdict, Node... buttons) {
        getStyleClass().add("top-bar");
        SettingControls controls = new SettingControls(workspace.document(), workspace.refusal());
        MAIN.forEach(setting -> getChildren().add(snug(controls.compact(setting))));
        getChildren().add(MAIN.indexOf(Settings.HEURISTIC) + 1, verdict);
        Region spacer = new Region();
        setHgrow(spacer, Priority.SOMETIMES);
        getChildren().addAll(moreButton(workspace.document(), controls), spacer);
        getChildren().addAll(buttons);
        optional = Stream.of(buttons)
                .filter(button -> button.getStyleClass().contains("optional"))
                .toList();
    }

    /** A selector here is as wide as what it shows, and not as its longest choice, so that a small window holds all. */
    private static Node snug(Node control) {
        if (control.lookup(".combo-box") instanceof ComboBox<?> box && !box.isEditable()) {
            fitToValue(box);
        }
        return control;
    }

    private static <T> void fitToValue(ComboBox<T> box) {
        box.valueProperty().subscribe(value -> {
            double ems = Face.REGULAR.width(box.getConverter().toString(value), 1) + SELECTOR_EMS;
            box.setStyle(String.format(Locale.ROOT, "-fx-pref-width: %.2fem;", ems));
        });
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double room = getWidth() - snappedLeftInset() - snappedRightInset() + getSpacing();
        for (Node child : getChildren()) {
            double wanted = getHgrow(child) == Priority.ALWAYS ? child.maxWidth(-1) : child.prefWidth(-1);
            room -= optional.contains(child) || !child.isManaged() ? 0 : snapSizeX(wanted) + getSpacing();
        }
        for (int i = optional.size() - 1; i >= 0; i--) {
            Node button = optional.get(i);
            room -= snapSizeX(button.prefWidth(-1)) + getSpacing();
            Parts.setShown(button, room >= 0);
        }
        super.layoutChildren();
    }

    private static Button moreButton(Document document, SettingControls controls) {
        PopOver popOver = Parts.popOver(controls.grid(MORE), PopOver.ArrowLocation.TOP_CENTER);
        Button more = Parts.named(new Button(), "more", "More settings");
        more.setOnAction(event -> {
            if (popOver.isShowing()) {
                popOver.hide();
            } else {
                popOver.show(more, -4);
            }
        });
        // A setting that is out of sight must not change the search unnoticed.
        document.mapProperty().subscribe(map -> {
            long changed = MORE.stream()
                    .filter(setting -> !map.scenario().settings().inForce().isDefault(setting))
                    .count();
            more.setText(changed == 0 ? "More…" : "More… · " + changed + " changed");
        });
        return more;
    }
}
