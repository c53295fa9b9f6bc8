package org.starstep.ui.lab;

import java.util.List;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.starstep.lab.Count;
import org.starstep.lab.Experiment;
import org.starstep.lab.Experiment.Walls;
import org.starstep.lab.Keyed;
import org.starstep.lab.MapLayout;
import org.starstep.lab.NumberLists;
import org.starstep.lab.Preset;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Document;

/** The choices of an experiment. There is no Run button: each change runs it again. */
final class ExperimentForm extends VBox {
    private static final String OWN = "Your own";

    private final ComboBox<Preset> preset = selector("lab-preset", "Experiment", Preset.values());
    private final ComboBox<MapLayout> layout = selector("lab-layout", "Layout", MapLayout.values());
    private final ComboBox<Count> count = selector("lab-count", "Count", Count.values());
    private final TextField distances = field("lab-distances", "Distances", "Such as 5,10,20 or 10,20,...,200");
    private final TextField expected = field("lab-expected", "Expected slope", "The slope that theory gives, if any");
    private final TextField densities = field(
            "lab-density", "Density of walls", "Such as 0.2. Several, such as 0,0.1,0.2, are compared at one distance");
    private final TextField trials = field("lab-trials", "Trials", "Random maps for each point");
    private final TextField seed = field("lab-seed", "Seed", "Picks the random maps");
    private final SeriesList series;
    private final LabSession session;
    private boolean filling;

    /** The document is that of the main window, whose settings can be added as a series. */
    ExperimentForm(LabSession session, Look look, Document document) {
        this.session = session;
        series = new SeriesList(look, document, this::submit);
        getStyleClass().add("lab-form");
        VBox walls = Parts.styled(new VBox(captioned(densities), pair(trials, seed)), "lab-walls");
        getChildren()
                .addAll(
                        captioned(preset),
                        captioned(layout),
                        captioned(distances),
                        walls,
                        pair(count, expected),
                        Parts.captioned("Series", series));
        expected.setPromptText("None");
        preset.setButtonCell(new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Preset item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? OWN : item.label());
            }
        });
        preset.setPromptText(OWN);
        layout.valueProperty().subscribe(now -> Parts.setShown(walls, now == MapLayout.RANDOM));
        preset.valueProperty().addListener((property, before, now) -> {
            if (now != null && !filling) {
                fill(now.experiment());
            }
        });
        List<ObservableValue<?>> values = List.of(
                layout.valueProperty(),
                count.valueProperty(),
                distances.textProperty(),
                expected.textProperty(),
                densities.textProperty(),
                trials.textProperty(),
                seed.textProperty());
        values.forEach(value -> value.addListener((property, before, now) -> submit()));
        preset.setValue(Preset.CORRIDOR);
    }

    void choose(Preset chosen) {
        preset.setValue(chosen);
    }

    private static <T extends Keyed> ComboBox<T> selector(String id, String name, T[] choices) {
        ComboBox<T> box = Parts.named(new ComboBox<>(), id, name);
        box.getItems().setAll(List.of(choices));
        box.setConverter(Parts.naming(Keyed::label));
        box.setMaxWidth(Double.MAX_VALUE);
        return box;
    }

    private static TextField field(String id, String name, String help) {
        TextField field = Parts.named(new TextField(), id, name);
        field.setTooltip(new Tooltip(help));
        field.setAccessibleHelp(help);
        return field;
    }

    private static VBox captioned(Node control) {
        VBox box = Parts.captioned(control.getAccessibleText(), control);
        HBox.setHgrow(box, Priority.ALWAYS);
        return box;
    }

    private static HBox pair(Node left, Node right) {
        return Parts.styled(new HBox(captioned(left), captioned(right)), "lab-pair");
    }

    private void fill(Experiment experiment) {
        Walls walls = experiment.layout() == MapLayout.RANDOM ? experiment.walls() : Walls.USUAL;
        filling = true;
        layout.setValue(experiment.layout());
        count.setValue(experiment.count());
        distances.setText(NumberLists.format(experiment.distances()));
        expected.setText(experiment.expected() == null ? "" : NumberLists.plain(experiment.expected()));
        densities.setText(NumberLists.format(walls.densities()));
        trials.setText(String.valueOf(walls.trials()));
        seed.setText(String.valueOf(walls.seed()));
        series.show(experiment.series());
        filling = false;
        submit();
    }

    /** Runs what the form holds, or says what is wrong with it. */
    void submit() {
        if (filling) {
            return;
        }
        try {
            Experiment experiment = experiment();
            name(Preset.of(experiment).orElse(null));
            session.run(experiment);
        } catch (IllegalArgumentException e) {
            name(null);
            session.refuse(String.valueOf(e.getMessage()));
        }
    }

    private void name(@Nullable Preset matching) {
        filling = true;
        preset.setValue(matching);
        filling = false;
    }

    private Experiment experiment() {
        Walls walls = layout.getValue() != MapLayout.RANDOM
                ? Walls.USUAL
                : new Walls(
                        NumberLists.densities(densities.getText()),
                        whole(seed, Long::parseLong, "The seed is a whole number, such as 1."),
                        whole(trials, Integer::parseInt, "The trials are a whole number, such as 20."));
        return new Experiment(
                layout.getValue(),
                NumberLists.distances(distances.getText()),
                walls,
                count.getValue(),
                series.settings(),
                expected.getText().isBlank() ? null : NumberLists.slope(expected.getText()));
    }

    private static <T> T whole(TextField field, Function<String, T> parser, String usage) {
        try {
            return parser.apply(field.getText().strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(usage, e);
        }
    }
}
