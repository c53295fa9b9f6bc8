package org.starstep.ui.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.starstep.export.Block;
import org.starstep.lab.Curve;
import org.starstep.lab.Observation;
import org.starstep.lab.Results;
import org.starstep.lab.Tables;
import org.starstep.render.Face;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;

/** The tables under the chart. A click or Enter on a row opens its run, or picks its series. */
final class TablePane extends VBox {
    private enum Page {
        OBSERVATIONS("Observations"),
        TRIALS("Each trial"),
        FITS("All fits");

        private final String label;

        Page(String label) {
            this.label = label;
        }
    }

    /** The last rows hold the largest numbers, so they tell how wide a column must be. */
    private static final int ROWS_MEASURED = 200;

    // In ems.
    private static final double PADDING = 1.2;
    private static final double SCROLL_BAR = 0.9;

    private final Tabs<Page> tabs = new Tabs<>(Page.OBSERVATIONS, page -> page.label);
    private final TableView<List<String>> table = Parts.named(new TableView<>(), "lab-table", "Observations");
    private final Label legend = Parts.paragraph("", "caption");
    private final BiConsumer<Curve, Observation> open;
    private final IntConsumer pick;
    private final Look look;

    /** What each column needs, in ems. */
    private double[] needed = new double[0];

    private IntConsumer activate = row -> {};
    private @Nullable Results results;
    private @Nullable Curve curve;

    TablePane(Look look, BiConsumer<Curve, Observation> open, IntConsumer pick) {
        this.look = look;
        this.open = open;
        this.pick = pick;
        getStyleClass().add("lab-tables");
        table.widthProperty().subscribe(this::fitColumns);
        look.scale().subscribe(this::fitColumns);
        table.setPlaceholder(Parts.label("No run reached the goal.", "muted"));
        table.setRowFactory(view -> row());
        table.setOnKeyPressed(event -> {
            int selected = table.getSelectionModel().getSelectedIndex();
            if (event.getCode() == KeyCode.ENTER && selected >= 0) {
                activate.accept(selected);
            }
        });
        VBox.setVgrow(table, Priority.ALWAYS);
        getChildren().addAll(tabs, table, legend);
        tabs.chosen().subscribe(this::refresh);
    }

    private TableRow<List<String>> row() {
        TableRow<List<String>> row = new TableRow<>();
        row.setOnMouseClicked(event -> {
            if (!row.isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                activate.accept(row.getIndex());
            }
        });
        return row;
    }

    void show(Results all, Curve shown) {
        boolean sameTable = all.equals(results) && tabs.chosen().get() == Page.FITS;
        results = all;
        curve = shown;
        if (!sameTable) {
            tabs.offer(all.experiment().isRepeated() ? List.of(Page.values()) : List.of(Page.OBSERVATIONS, Page.FITS));
            refresh();
        }
    }

    private void refresh() {
        Curve shown = curve;
        if (results == null || shown == null) {
            return;
        }
        Tables tables = new Tables(results);
        Page page = tabs.chosen().get();
        if (page == Page.FITS) {
            fill(tables.fits(), tables.fitsLegend(), pick);
        } else if (page == Page.OBSERVATIONS && shown.experiment().isRepeated()) {
            fill(
                    tables.observations(shown),
                    shown.name() + ". " + tables.legend(shown),
                    row -> open.accept(
                            shown,
                            shown.samples().get(row).typical(shown.experiment().count())));
        } else {
            fill(
                    tables.runs(shown),
                    shown.name() + ". " + tables.runsLegend(),
                    row -> open.accept(shown, shown.observations().get(row)));
        }
    }

    private void fill(Block.Table content, String words, IntConsumer action) {
        activate = action;
        legend.setText(words);
        table.getColumns().clear();
        table.setItems(FXCollections.observableList(content.rows()));
        for (int i = 0; i < content.header().size(); i++) {
            table.getColumns().add(column(content, i));
        }
        List<List<String>> rows = content.rows();
        List<List<String>> measured =
                new ArrayList<>(rows.subList(Math.max(0, rows.size() - ROWS_MEASURED), rows.size()));
        measured.add(content.header());
        needed = IntStream.range(0, content.header().size())
                .mapToDouble(column -> PADDING
                        + measured.stream()
                                .mapToDouble(row -> Face.REGULAR.width(row.get(column), 1))
                                .max()
                                .orElseThrow())
                .toArray();
        fitColumns();
        table.scrollTo(0);
    }

    /** Shares out the room that is left. Without any the table scrolls, so that no number is cut short. */
    private void fitColumns() {
        double em = look.em();
        double spare = Math.max(0, table.getWidth() - (Arrays.stream(needed).sum() + SCROLL_BAR) * em);
        for (int i = 0; i < needed.length; i++) {
            table.getColumns().get(i).setPrefWidth(Math.floor(needed[i] * em + spare / needed.length));
        }
    }

    private static TableColumn<List<String>, String> column(Block.Table content, int index) {
        TableColumn<List<String>, String> column =
                new TableColumn<>(content.header().get(index));
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(cell.getValue().get(index)));
        column.setSortable(false);
        column.setReorderable(false);
        if (index >= content.textColumns()) {
            column.getStyleClass().add("number");
        }
        return column;
    }
}
