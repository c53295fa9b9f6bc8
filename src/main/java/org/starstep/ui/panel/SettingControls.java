package org.starstep.ui.panel;

import atlantafx.base.controls.ToggleSwitch;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Document;

/** Makes the control of a setting from its declaration, and keeps it in step with the document. */
public final class SettingControls {
    private final Document document;
    private final ObservableValue<String> refusal;

    /** Controls for settings that are not searched as they change. */
    public SettingControls(Document document) {
        this(document, new ReadOnlyStringWrapper(""));
    }

    /** The refusal tells why the document cannot be searched, and is empty if it can. */
    SettingControls(Document document, ObservableValue<String> refusal) {
        this.document = document;
        this.refusal = refusal;
    }

    /** The controls of some settings in two columns, for a popover. */
    public GridPane grid(List<Setting<?>> settings) {
        GridPane form = Parts.styled(new GridPane(), "more");
        int place = 0;
        for (Setting<?> setting : settings) {
            int columns = setting.equals(Settings.WEIGHT) ? 2 : 1;
            place += columns == 2 ? place % 2 : 0;
            form.add(withReason(setting), place % 2, place / 2, columns, 1);
            place += columns;
        }
        return form;
    }

    /** A control that is disabled while its setting does not apply, and then says why under it. */
    private Node withReason(Setting<?> setting) {
        Node control = control(setting);
        Label reason = Parts.paragraph("", "unused-reason");
        reason.setId(setting.key() + "-unused");
        whyUnused(setting).subscribe(why -> {
            control.setDisable(!why.isEmpty());
            reason.setText(why);
            Parts.setShown(reason, !why.isEmpty());
        });
        return whereItExists(setting, Parts.styled(new VBox(control, reason), "reasoned"));
    }

    /** The same for a bar, where the caption says that it is not used, and its tooltip why. */
    Node compact(Setting<?> setting) {
        VBox captioned = (VBox) control(setting);
        Label caption = (Label) captioned.getChildren().get(0);
        Tooltip reason = new Tooltip();
        whyUnused(setting).subscribe(why -> {
            captioned.getChildren().get(1).setDisable(!why.isEmpty());
            caption.setText(setting.label() + (why.isEmpty() ? "" : " · not used"));
            caption.setAccessibleHelp(why);
            reason.setText(why);
            if (why.isEmpty()) {
                Tooltip.uninstall(captioned, reason);
            } else {
                Tooltip.install(captioned, reason);
            }
        });
        caption.setId(setting.key() + "-caption");
        return whereItExists(setting, captioned);
    }

    /** A graph has no moves, diagonals or coordinates to choose. */
    private Node whereItExists(Setting<?> setting, Node control) {
        document.watch(() -> Parts.setShown(control, settings().exists(setting)));
        return control;
    }

    private ObservableValue<String> whyUnused(Setting<?> setting) {
        return document.mapProperty()
                .map(map ->
                        map.scenario().settings().algorithm().whyUnused(setting).orElse(""));
    }

    private <T> Node control(Setting<T> setting) {
        if (setting.equals(Settings.HEURISTIC)) {
            HeuristicField field = new HeuristicField(document, refusal);
            describe(field.box(), setting);
            VBox captioned = Parts.captioned(setting.label(), field);
            // A formula gets the room that there is to spare.
            captioned.maxWidthProperty().bind(field.maxWidthProperty());
            HBox.setHgrow(captioned, Priority.ALWAYS);
            return captioned;
        }
        if (setting.equals(Settings.WEIGHT)) {
            return new WeightSlider(document, field(setting));
        }
        if (setting.equals(Settings.REOPEN)) {
            return toggle(Settings.REOPEN, "Reopen what is closed");
        }
        return setting.choices().isEmpty() ? field(setting) : selector(setting);
    }

    private Node toggle(Setting<Boolean> setting, String text) {
        ToggleSwitch toggle = new ToggleSwitch(text);
        document.mapProperty().subscribe(map -> toggle.setSelected(settings().get(setting)));
        toggle.selectedProperty()
                .addListener((property, before, now) ->
                        document.edit(editName(setting), document.scenario().with(setting, now)));
        return described(toggle, setting);
    }

    private <T> Node selector(Setting<T> setting) {
        ComboBox<T> box = new ComboBox<>();
        box.setConverter(Parts.naming(value -> settings().describe(setting, value)));
        document.mapProperty().map(map -> map.scenario().isGraph()).subscribe(graph -> {
            box.setValue(null);
            box.getItems()
                    .setAll(settings().choices(setting).stream()
                            .map(Setting.Choice::value)
                            .toList());
            box.setVisibleRowCount(box.getItems().size());
            box.setValue(settings().get(setting));
        });
        document.mapProperty().subscribe(map -> box.setValue(settings().get(setting)));
        box.valueProperty().addListener((property, before, now) -> {
            if (now != null) {
                document.edit(editName(setting), document.scenario().with(setting, now));
            }
        });
        return described(box, setting);
    }

    /** A value counts as soon as it is valid, and all that is typed at one go is one undo. */
    private <T> Node field(Setting<T> setting) {
        TextField field = new TextField();
        Label problem = Parts.paragraph("", "problem");
        Parts.setShown(problem, false);
        Runnable reset = () -> field.setText(settings().text(setting));
        document.mapProperty().subscribe(map -> {
            if (!Objects.equals(parsed(setting, field.getText()), settings())) {
                reset.run();
            }
        });
        field.focusedProperty().addListener((property, before, now) -> reset.run());
        field.textProperty().addListener((property, before, text) -> {
            problem.setText(apply(setting, text, field));
            Parts.setShown(problem, !problem.getText().isEmpty());
            field.pseudoClassStateChanged(Styles.STATE_DANGER, problem.isVisible());
        });
        VBox box = described(field, setting);
        box.getChildren().add(problem);
        return box;
    }

    /** Returns what is wrong with the text, or nothing. */
    private String apply(Setting<?> setting, String text, Object gesture) {
        try {
            Scenario changed = document.scenario().withSettings(settings().withText(setting, text));
            document.edit(editName(setting), changed, gesture);
            return "";
        } catch (IllegalArgumentException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private @Nullable Settings parsed(Setting<?> setting, String text) {
        try {
            return settings().withText(setting, text);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    private static VBox described(Control control, Setting<?> setting) {
        return Parts.captioned(setting.label(), describe(control, setting));
    }

    private static Control describe(Control control, Setting<?> setting) {
        control.setTooltip(new Tooltip(setting.description()));
        control.setAccessibleHelp(setting.description());
        control.setMaxWidth(Double.MAX_VALUE);
        return Parts.named(control, setting.key(), setting.label());
    }

    private static String editName(Setting<?> setting) {
        return "Change " + setting.key().replace('-', ' ');
    }

    private Settings settings() {
        return document.scenario().settings();
    }
}
