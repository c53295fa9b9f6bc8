package org.starstep.ui.exercise;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Task;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.starstep.lesson.exercise.ExerciseSet;
import org.starstep.lesson.exercise.Feature;
import org.starstep.lesson.exercise.HandTrace;
import org.starstep.lesson.exercise.MapKind;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.NamedHeuristic;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Series;
import org.starstep.scenario.Settings;
import org.starstep.ui.dialog.NumberField;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Jobs;

/** The choices for a set of worksheets. */
final class WorksheetForm extends VBox {
    private static final int USUAL_COUNT = 30;

    private enum Source {
        OPEN_MAP("The open map"),
        GRIDS("New grids"),
        GRAPHS("New graphs");

        private final String label;

        Source(String label) {
            this.label = label;
        }
    }

    private final Scenario scenario;
    private final MapKind.Grids grids;
    private final MapKind.Graphs graphs;
    private final ComboBox<Source> source = Parts.named(new ComboBox<>(), "worksheet-source", "Exercises");
    private final TextField title = Parts.named(new TextField(), "worksheet-title", "Title");
    private final NumberField count = new NumberField("worksheet-count", "How many", USUAL_COUNT, 1, ExerciseSet.MOST);
    private final NumberField seed = NumberField.seed(1);
    private final NumberField width;
    private final NumberField height;
    private final NumberField nodes;
    private final CheckBox terrain = Parts.named(new CheckBox("Costly ground"), "worksheet-terrain", "Costly ground");
    private final CheckBox directed = Parts.named(new CheckBox("One-way edges"), "worksheet-directed", "One-way edges");
    private final Map<Feature, CheckBox> features = new EnumMap<>(Feature.class);
    private final ProgressBar progress = new ProgressBar();
    private final Label problem = Parts.named(Parts.paragraph("", "problem"), "worksheet-problem", "Problem");

    WorksheetForm(Scenario scenario) {
        this.scenario = scenario;
        MapKind like = MapKind.like(scenario);
        grids = like instanceof MapKind.Grids same ? same : MapKind.USUAL_GRIDS;
        graphs = like instanceof MapKind.Graphs same ? same : MapKind.USUAL_GRAPHS;
        width = new NumberField(
                "worksheet-width", "Width", grids.width(), MapKind.Grids.LEAST_SIDE, HandTrace.MOST_COLUMNS);
        height = new NumberField(
                "worksheet-height", "Height", grids.height(), MapKind.Grids.LEAST_SIDE, HandTrace.MOST_ROWS);
        nodes = new NumberField(
                "worksheet-nodes", "Nodes", graphs.nodes(), ExamGraphs.LEAST_NODES, ExamGraphs.MOST_NODES);
        terrain.setSelected(grids.terrain());
        directed.setSelected(graphs.directed());
        source.getItems().setAll(Source.values());
        source.setConverter(Parts.naming(option -> option.label));
        source.setValue(Source.OPEN_MAP);
        source.setMaxWidth(Double.MAX_VALUE);
        title.setPromptText(scenario.settings().algorithm().noun() + " by hand");
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.setVisible(false);
        getStyleClass().add("worksheet-form");
        getChildren()
                .addAll(
                        Parts.captioned("Title", title),
                        Parts.captioned("Exercises", source),
                        forNewMaps(),
                        Parts.styled(new StackPane(progress, problem), "worksheet-status"));
    }

    private Node forNewMaps() {
        VBox forGrids = new VBox(Parts.styled(new HBox(width, height), "form-row"), terrain);
        VBox forGraphs = new VBox(Parts.styled(new HBox(nodes), "form-row"), directed);
        HBox boxes = Parts.styled(new HBox(), "form-row");
        for (Feature feature : Feature.values()) {
            CheckBox box = new CheckBox(feature.phrase());
            features.put(
                    feature,
                    Parts.named(box, "with-" + feature.name().toLowerCase(Locale.ROOT), "With " + feature.phrase()));
            boxes.getChildren().add(box);
        }
        VBox all = new VBox(
                Parts.styled(new HBox(count, seed), "form-row"),
                Parts.styled(new StackPane(forGrids, forGraphs), "spaced"),
                Parts.captioned("Each with", boxes));
        source.valueProperty().subscribe(now -> {
            all.setDisable(now == Source.OPEN_MAP);
            forGraphs.setVisible(now == Source.GRAPHS || (now == Source.OPEN_MAP && scenario.isGraph()));
            forGrids.setVisible(!forGraphs.isVisible());
        });
        return all;
    }

    /** Runs an action now, and after each change. */
    void watch(Runnable action) {
        List<ObservableValue<?>> inputs = new ArrayList<>(
                List.of(source.valueProperty(), terrain.selectedProperty(), directed.selectedProperty()));
        Stream.of(count, seed, width, height, nodes)
                .forEach(number -> inputs.add(number.field().textProperty()));
        features.values().forEach(box -> inputs.add(box.selectedProperty()));
        inputs.forEach(input -> input.addListener((property, before, now) -> {
            problem.setText("");
            action.run();
        }));
        action.run();
    }

    /** Shows the progress of the writing, and why it failed if it does. */
    void follow(Task<?> task) {
        problem.setText("");
        progress.progressProperty().bind(task.progressProperty());
        progress.visibleProperty().bind(task.runningProperty());
        disableProperty().bind(task.runningProperty());
        task.exceptionProperty().addListener((property, before, failure) -> problem.setText(Jobs.explain(failure)));
    }

    boolean drawsNew() {
        return source.getValue() != Source.OPEN_MAP;
    }

    boolean isValid() {
        return !drawsNew()
                || (source.getValue() == Source.GRAPHS
                                ? Stream.of(count, seed, nodes)
                                : Stream.of(count, seed, width, height))
                        .allMatch(number -> number.value().isPresent());
    }

    String title() {
        return title.getText();
    }

    /** The work of making the exercises that a valid form asks for, or only the first. Any thread may do it. */
    Callable<List<HandTrace>> exercises(boolean firstOnly) {
        if (!drawsNew()) {
            return () -> List.of(HandTrace.of(scenario));
        }
        boolean graph = source.getValue() == Source.GRAPHS;
        MapKind maps = graph
                ? new MapKind.Graphs(whole(nodes), directed.isSelected(), graphs.table())
                : new MapKind.Grids(whole(width), whole(height), terrain.isSelected());
        Set<Feature> wanted = features.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return new ExerciseSet(maps, settings(graph), wanted, 0, firstOnly ? 1 : whole(count), whole(seed))::draw;
    }

    /** A heuristic does not carry over between a grid and a graph. */
    private Settings settings(boolean graph) {
        Settings open = scenario.settings();
        if (graph == scenario.isGraph()) {
            return open;
        }
        Settings plain = open.with(Settings.HEURISTIC, scenario.isGraph() ? NamedHeuristic.TABLE : NamedHeuristic.AUTO);
        return Series.parse(plain.toString(), graph ? Settings.GRAPH_DEFAULTS : Settings.DEFAULTS);
    }

    private static int whole(NumberField number) {
        return (int) number.value().orElseThrow();
    }
}
