package org.starstep.ui.export;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.export.Exhibit;
import org.starstep.export.ExportOptions;
import org.starstep.export.Format;
import org.starstep.export.Part;
import org.starstep.export.PictureSize;
import org.starstep.export.Steps;
import org.starstep.export.Style;
import org.starstep.io.EnumNames;
import org.starstep.render.Overlay;
import org.starstep.render.Theme;
import org.starstep.ui.kit.Parts;

/** The export dialog's controls. It keeps the user's choices from one opening to the next. */
final class ExportForm {
    private static final List<String> SIZES =
            List.of("1280 × 720", "1920 × 1080", "3840 × 2160", "1600 × 1200", "1080 × 1080");

    private enum Span {
        ALL("All steps"),
        RANGE("A range"),
        THIS("This step");

        private final String label;

        Span(String label) {
            this.label = label;
        }
    }

    private final ComboBox<Format> format =
            choice("format", Format.values(), one -> one.extension().toUpperCase(Locale.ROOT) + ": " + one.label());
    private final ComboBox<Span> span = choice("steps", Span.values(), one -> one.label);
    private final ComboBox<Theme> theme = choice("theme", Theme.values(), Theme::label);
    private final ComboBox<Overlay> overlay = choice("overlay", Overlay.values(), Overlay::label);
    private final ComboBox<String> size = new ComboBox<>();
    private final TextField step = field("step");
    private final TextField first = field("first");
    private final TextField last = field("last");
    private final TextField every = field("every");
    private final TextField most = field("most");
    private final TextField fps = field("fps");
    private final TextField scale = field("scale");
    private final TextField perPage = field("per-page");
    private final Map<Part, CheckBox> parts = new EnumMap<>(Part.class);

    /** What the user has typed in, and a change of format or map therefore leaves alone. */
    private final Set<TextField> typedIn = new HashSet<>();

    private final Map<Node, Predicate<Format>> conditions = new HashMap<>();
    private final VBox view;
    private Runnable listener = () -> {};
    private @Nullable Exhibit exhibit;
    private boolean suggesting;
    private int totalSteps = 1;

    ExportForm() {
        size.setId("export-size");
        size.getItems().setAll(SIZES);
        scale.setPromptText("Automatic");
        size.setEditable(true);
        watch(size.getEditor());
        TilePane ticks = Parts.styled(new TilePane(), "parts");
        for (Part part : Part.values()) {
            CheckBox tick = new CheckBox(part.label());
            tick.setId("export-" + EnumNames.key(part));
            tick.setSelected(Part.usual().contains(part));
            tick.selectedProperty().subscribe(this::changed);
            parts.put(part, tick);
            ticks.getChildren().add(tick);
        }
        Predicate<Format> several = one -> !one.isStill() && hasSteps(one);
        Predicate<Format> drawn = one -> !one.isTable();
        view = Parts.styled(
                new VBox(
                        Parts.captioned("Format", format),
                        when(several, Parts.captioned("Steps", span)),
                        when(one -> isOneStep(one) && hasSteps(one), Parts.captioned("Step", step)),
                        when(
                                one -> !isOneStep(one) && hasSteps(one),
                                row(
                                        when(one -> span.getValue() == Span.RANGE, Parts.captioned("From", first)),
                                        when(one -> span.getValue() == Span.RANGE, Parts.captioned("To", last)),
                                        Parts.captioned("Every nth", every),
                                        Parts.captioned("Most steps", most))),
                        when(
                                drawn,
                                row(
                                        when(one -> one != Format.HANDOUT, Parts.captioned("Size in pixels", size)),
                                        when(one -> one == Format.HANDOUT, Parts.captioned("Steps on a page", perPage)),
                                        Parts.captioned("Theme", theme))),
                        when(
                                drawn,
                                row(
                                        Parts.captioned("Text scale", scale),
                                        when(Format::isAnimated, Parts.captioned("Steps a second", fps)))),
                        when(drawn, Parts.captioned("Overlay", overlay)),
                        when(drawn, Parts.captioned("Show", ticks))),
                "export-form");
    }

    Node view() {
        return view;
    }

    void focus() {
        format.requestFocus();
    }

    /** Starts from what the window shows, and calls the listener now and after each change. */
    void open(Playhead playhead, Exhibit subject, Theme shown, Runnable newListener) {
        listener = () -> {};
        exhibit = subject;
        overlay.setValue(Overlay.NONE);
        overlay.getItems().setAll(subject.overlays());
        overlay.setValue(subject.overlay());
        Objects.requireNonNull(parts.get(Part.TREE)).setDisable(subject.isComparison());
        Objects.requireNonNull(parts.get(Part.OPEN_SET))
                .setText(subject.isComparison() ? "Table" : Part.OPEN_SET.label());
        totalSteps = playhead.recording().steps();
        step.setText(Integer.toString(playhead.step()));
        first.setText("1");
        last.setText(Integer.toString(totalSteps));
        theme.setValue(shown);
        listener = newListener;
        changed();
    }

    /** Lets go of the search, which may be large. */
    void close() {
        listener = () -> {};
        exhibit = null;
    }

    /** What was opened, with the chosen overlay. It stays the same while that does, and keeps what it has worked out. */
    Exhibit exhibit() {
        exhibit = Objects.requireNonNull(exhibit).showing(overlay.getValue());
        return exhibit;
    }

    /** The table of a comparison is of whole searches. */
    private boolean hasSteps(Format chosen) {
        return !chosen.isTable() || exhibit == null || !exhibit.isComparison();
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if a field on show makes no sense. */
    ExportOptions options() {
        Format chosen = format.getValue();
        Set<Part> shown = EnumSet.allOf(Part.class);
        shown.removeIf(part -> !Objects.requireNonNull(parts.get(part)).isSelected());
        boolean sized = !chosen.isTable() && chosen != Format.HANDOUT;
        PictureSize pixels = sized ? PictureSize.parse(size.getEditor().getText()) : PictureSize.SLIDE;
        return new ExportOptions(
                chosen,
                steps(chosen),
                new Style(
                        pixels,
                        theme.getValue(),
                        shown,
                        chosen.isTable() || scale.getText().isBlank() ? Style.AUTOMATIC : decimal(scale)),
                chosen.isAnimated() ? decimal(fps) : ExportOptions.USUAL_FPS,
                chosen == Format.HANDOUT ? whole(perPage) : ExportOptions.USUAL_PER_PAGE);
    }

    private boolean isOneStep(Format chosen) {
        return chosen.isStill() || span.getValue() == Span.THIS;
    }

    private Steps steps(Format chosen) {
        if (!hasSteps(chosen)) {
            return Steps.only(Steps.LAST);
        }
        if (isOneStep(chosen)) {
            return Steps.only(whole(step));
        }
        return span.getValue() == Span.ALL
                ? new Steps(1, Steps.LAST, whole(every), whole(most))
                : new Steps(whole(first), whole(last), whole(every), whole(most));
    }

    private void changed() {
        if (suggesting) {
            return;
        }
        Format chosen = format.getValue();
        suggesting = true;
        suggest(every, 1);
        suggest(most, chosen.usualFrames());
        suggest(perPage, ExportOptions.USUAL_PER_PAGE);
        suggest(fps, (int) ExportOptions.fpsFor(Math.min(totalSteps, chosen.usualFrames())));
        if (!typedIn.contains(size.getEditor())) {
            size.setValue(chosen.usualSize().toString());
            size.getEditor().setText(size.getValue());
        }
        suggesting = false;
        conditions.forEach((node, condition) -> Parts.setShown(node, condition.test(chosen)));
        listener.run();
    }

    private void suggest(TextField field, int value) {
        if (!typedIn.contains(field)) {
            field.setText(Integer.toString(value));
        }
    }

    private Node when(Predicate<Format> condition, Node node) {
        conditions.put(node, condition);
        return node;
    }

    private static HBox row(Node... fields) {
        Stream.of(fields).forEach(field -> HBox.setHgrow(field, Priority.ALWAYS));
        return Parts.styled(new HBox(fields), "fields");
    }

    private TextField field(String name) {
        TextField field = new TextField();
        field.setId("export-" + name);
        watch(field);
        return field;
    }

    private void watch(TextField field) {
        field.textProperty().subscribe(() -> {
            if (!suggesting) {
                typedIn.add(field);
                changed();
            }
        });
    }

    private <T> ComboBox<T> choice(String name, T[] values, Function<T, String> label) {
        ComboBox<T> box = new ComboBox<>();
        box.setId("export-" + name);
        box.getItems().setAll(values);
        box.setVisibleRowCount(values.length);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setValue(values[0]);
        box.setConverter(Parts.naming(label));
        box.valueProperty().subscribe(this::changed);
        return box;
    }

    private static int whole(TextField field) {
        return Integer.parseInt(checked(field, "\\d{1,9}", "a whole number"));
    }

    private static double decimal(TextField field) {
        return Double.parseDouble(checked(field, "\\d*[.,]?\\d+", "a number").replace(',', '.'));
    }

    private static String checked(TextField field, String syntax, String kind) {
        String text = field.getText().strip();
        if (!text.matches(syntax)) {
            throw new IllegalArgumentException(
                    text.isEmpty() ? "Fill in " + kind + "." : "\"" + text + "\" is not " + kind + ".");
        }
        return text;
    }
}
