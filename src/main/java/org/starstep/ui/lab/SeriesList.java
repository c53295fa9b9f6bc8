package org.starstep.ui.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.starstep.explain.PaneNames;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.lab.Experiment;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Series;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.panel.SettingControls;

/** The series of an experiment. A click on one opens its settings, with the controls of the main window. */
final class SeriesList extends VBox {
    private record Suggestion(String label, String settings) {}

    private static final List<Suggestion> SUGGESTIONS = List.of(
            new Suggestion("Dijkstra", "algorithm=dijkstra"),
            new Suggestion("A* with Manhattan", "heuristic=manhattan"),
            new Suggestion("A* with Euclidean", "heuristic=euclidean"),
            new Suggestion("A* with oldest first", "tie-break=fifo"),
            new Suggestion("A* with weight 2", "weight=2"),
            new Suggestion("Greedy", "algorithm=greedy"),
            new Suggestion("Bidirectional A*", "algorithm=bidirectional"),
            new Suggestion("JPS", "algorithm=jps"));

    private static final List<Setting<?>> EDITED = Settings.ALL.stream()
            .filter(setting -> !setting.equals(Settings.COORDINATES) && !setting.equals(Settings.SENSOR_RANGE))
            .toList();

    private static final Scenario BLANK = Scenario.of(Grid.filled(1, 1, Grid.FREE), new Cell(0, 0), new Cell(0, 0));

    private final List<Row> rows = new ArrayList<>();
    private final MenuButton add = Parts.named(new MenuButton("Add a series"), "lab-add", "Add a series");
    private final Look look;
    private final Runnable changed;

    SeriesList(Look look, Document main, Runnable changed) {
        this.look = look;
        this.changed = changed;
        getStyleClass().add("lab-series");
        for (Suggestion suggestion : SUGGESTIONS) {
            offer(suggestion.label, () -> Series.parse(suggestion.settings, movesOfFirst()));
        }
        offer("The main window’s settings", () -> main.scenario().settings().inForce());
        add.setMinWidth(USE_PREF_SIZE);
        getChildren().add(add);
        look.theme().subscribe(this::refresh);
        look.scale().subscribe(this::refresh);
    }

    private Settings movesOfFirst() {
        return Settings.DEFAULTS.with(Settings.MOVES, settings().get(0).get(Settings.MOVES));
    }

    private void offer(String label, Supplier<Settings> settings) {
        add.getItems().add(Parts.item(label, () -> {
            append(settings.get());
            edited();
        }));
    }

    List<Settings> settings() {
        return rows.stream().map(row -> row.document.scenario().settings()).toList();
    }

    void show(List<Settings> series) {
        getChildren().removeAll(rows);
        rows.clear();
        series.forEach(this::append);
        refresh();
    }

    private void append(Settings settings) {
        Row row = new Row(settings);
        getChildren().add(rows.size(), row);
        rows.add(row);
    }

    private void edited() {
        refresh();
        changed.run();
    }

    private void refresh() {
        List<String> names = new PaneNames(settings()).titles();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            Parts.named(row.edit, "lab-series-" + (i + 1), "Settings of " + names.get(i));
            Parts.named(row.remove, "lab-remove-" + (i + 1), "Remove " + names.get(i));
            row.edit.setText(names.get(i));
            row.edit.setGraphic(ChartCanvas.marker(i, look));
            Parts.setShown(row.remove, rows.size() > 1);
        }
        add.setDisable(rows.size() >= Experiment.MOST_SERIES);
    }

    private final class Row extends HBox {
        /** The controls of settings edit a document, so each series has one, on a map that is never shown. */
        private final Document document;

        private final Button edit = Parts.styled(new Button(), "lab-series-name");
        private final Button remove = Parts.styled(new Button("", new FontIcon(MaterialDesignC.CLOSE)), "icon-only");

        Row(Settings settings) {
            document = new Document(OpenMap.example(BLANK.withSettings(settings)));
            document.mapProperty().addListener((property, before, now) -> edited());
            edit.setMnemonicParsing(false);
            edit.setWrapText(true);
            edit.setMaxWidth(Double.MAX_VALUE);
            edit.setOnAction(event -> editor().show(this, -4));
            remove.setOnAction(event -> {
                rows.remove(this);
                SeriesList.this.getChildren().remove(this);
                edited();
            });
            HBox.setHgrow(edit, Priority.ALWAYS);
            getChildren().addAll(edit, remove);
        }

        private PopOver editor() {
            GridPane form = new SettingControls(document).grid(EDITED);
            return Parts.popOver(form, PopOver.ArrowLocation.LEFT_CENTER);
        }
    }
}
