package org.starstep.ui.panel;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Formula;
import org.starstep.scenario.HeuristicChoice;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Document;

/** The heuristic's selector, in which a formula can be typed. It counts as soon as it is valid. */
final class HeuristicField extends Region {
    private static final String OWN = "Your own formula…";
    private static final String HINT = "Use dx, dy, x, y, the heuristics’ names, + - * / % ^, min, max, abs and sqrt.";
    private static final PseudoClass FORMULA = PseudoClass.getPseudoClass("formula");

    private final ComboBox<String> box = new ComboBox<>();
    private final Label message = Parts.paragraph("", "field-message");
    private final Document document;
    private final ObservableValue<String> refusal;

    /** What was typed last, right or wrong, so that picking a name does not lose it. */
    private String draft = "max(dx, dy)";

    private String syntaxError = "";
    private boolean offering;

    HeuristicField(Document document, ObservableValue<String> refusal) {
        this.document = document;
        this.refusal = refusal;
        getStyleClass().add("heuristic-field");
        box.setEditable(true);
        box.getEditor().setAccessibleText("Heuristic, by name or as a formula");
        message.setId("formula-message");
        message.setManaged(false);
        message.setMouseTransparent(true);
        getChildren().addAll(box, message);

        document.mapProperty().map(map -> map.scenario().isGraph()).subscribe(this::offerFor);
        document.mapProperty()
                .map(map -> map.scenario().settings().get(Settings.HEURISTIC))
                .subscribe(now -> {
                    if (!now.equals(typed())) {
                        reset();
                    }
                });
        box.getEditor().textProperty().subscribe(this::apply);
        // While it holds a name, a click opens its list as with any selector, and typing replaces the name.
        box.getEditor().setOnMouseClicked(event -> {
            if (holdsItem()) {
                box.getEditor().selectAll();
                box.show();
            }
        });
        box.focusedProperty().addListener((property, before, now) -> {
            if (!now) {
                reset();
            }
            tell();
        });
        box.showingProperty().addListener((property, before, now) -> {
            if (!now) {
                picked();
            }
            tell();
        });
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!box.isShowing()
                    && (event.getCode() == KeyCode.ESCAPE
                            || (event.getCode() == KeyCode.ENTER && syntaxError.isEmpty()))) {
                event.consume();
                leave();
            }
        });
        refusal.subscribe(now -> tell());
    }

    /** A formula is made of a grid's x and y, so a graph has only names. */
    private void offerFor(boolean graph) {
        offering = true;
        box.getItems()
                .setAll(document.scenario().settings().choices(Settings.HEURISTIC).stream()
                        .map(Setting.Choice::label)
                        .toList());
        if (!graph) {
            box.getItems().add(OWN);
        }
        box.setVisibleRowCount(box.getItems().size());
        box.getEditor().setEditable(!graph);
        reset();
        offering = false;
    }

    ComboBox<String> box() {
        return box;
    }

    private void apply() {
        String text = box.getEditor().getText();
        syntaxError = "";
        if (!holdsItem()) {
            box.hide();
        }
        if (!offering && !text.equals(OWN)) {
            draft = holdsItem() || text.isBlank() ? draft : text;
            try {
                document.edit(
                        "Change heuristic",
                        document.scenario().with(Settings.HEURISTIC.key(), text),
                        box.isShowing() ? new Object() : box);
            } catch (IllegalArgumentException e) {
                syntaxError = String.valueOf(e.getMessage());
            }
        }
        tell();
    }

    private boolean holdsItem() {
        return box.getItems().contains(box.getEditor().getText());
    }

    private void picked() {
        if (box.getEditor().getText().equals(OWN)) {
            show(draft);
            box.getEditor().selectAll();
        } else if (holdsItem()) {
            leave();
        }
    }

    /** The keys belong to a text field while it has the focus, so it gives the focus back to the map. */
    private void leave() {
        Objects.requireNonNullElse(getScene().lookup("#map"), this).requestFocus();
    }

    private void reset() {
        show(Settings.HEURISTIC.describe(chosen()));
    }

    private void show(String text) {
        box.setValue(text);
        box.getEditor().setText(text);
    }

    private HeuristicChoice chosen() {
        return document.scenario().settings().get(Settings.HEURISTIC);
    }

    private @Nullable HeuristicChoice typed() {
        try {
            return Settings.HEURISTIC.parse(box.getEditor().getText());
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** A formula that is well formed may still be refused on some cell, which only its search finds out. */
    private void tell() {
        boolean formula = chosen() instanceof Formula;
        String problem = syntaxError.isEmpty() && formula ? refusal.getValue() : syntaxError;
        boolean typing = box.getEditor().isEditable() && box.isFocused() && !box.isShowing();
        message.setText(problem.isEmpty() ? HINT : problem);
        message.setVisible(typing);
        message.pseudoClassStateChanged(Styles.STATE_DANGER, !problem.isEmpty());
        box.pseudoClassStateChanged(Styles.STATE_DANGER, !problem.isEmpty());
        pseudoClassStateChanged(FORMULA, formula || !syntaxError.isEmpty());
        requestLayout();
    }

    /** The message hangs under the field and takes no room, so that nothing moves while one types. */
    @Override
    protected void layoutChildren() {
        box.resizeRelocate(0, 0, getWidth(), getHeight());
        double width = Math.min(message.prefWidth(-1), message.maxWidth(-1));
        message.resizeRelocate(0, getHeight() + 4, snapSizeX(width), snapSizeY(message.prefHeight(width)));
    }
}
