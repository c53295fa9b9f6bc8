package org.starstep.ui.panel;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.controlsfx.control.PopOver;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Document;

/** The selectors for the main settings, the others under More, and the buttons at the right. */
public final class TopBar extends HBox {
    private static final List<Setting<?>> MAIN = List.of(Settings.HEURISTIC, Settings.MOVES, Settings.TIE_BREAK);

    /** A setting with a single choice has no control. */
    private static final List<Setting<?>> MORE = Settings.ALL.stream()
            .filter(setting -> !MAIN.contains(setting) && setting.choices().size() != 1)
            .toList();

    public TopBar(Document document, Node... buttons) {
        getStyleClass().add("top-bar");
        SettingControls controls = new SettingControls(document);
        MAIN.forEach(setting -> getChildren().add(controls.control(setting)));
        getChildren().addAll(moreButton(document, controls), Parts.spacer());
        getChildren().addAll(buttons);
    }

    private static Button moreButton(Document document, SettingControls controls) {
        GridPane form = Parts.styled(new GridPane(), "more");
        for (int i = 0; i < MORE.size(); i++) {
            form.add(controls.control(MORE.get(i)), i % 2, i / 2);
        }
        PopOver popOver = Parts.popOver(form, PopOver.ArrowLocation.TOP_CENTER);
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
                    .filter(setting -> !map.scenario().settings().isDefault(setting))
                    .count();
            more.setText(changed == 0 ? "More…" : "More… · " + changed + " changed");
        });
        return more;
    }
}
