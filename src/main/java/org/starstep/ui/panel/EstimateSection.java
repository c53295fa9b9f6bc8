package org.starstep.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.starstep.explain.EstimateTable;
import org.starstep.explain.Words;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Workspace;

/** On a graph, the table of each node's h against its h*, with the values that h may take there. */
final class EstimateSection extends VBox {
    private static final int MOST_ROWS = 60;

    private final GridPane rows = Parts.styled(new GridPane(), "comparison-table", "estimates");
    private final Label remark = Parts.paragraph("", "muted");
    private final Consumer<Integer> pointOut;

    EstimateSection(Workspace workspace, Consumer<Integer> pointOut) {
        this.pointOut = pointOut;
        rows.setId("estimates");
        for (int column = 0; column < EstimateTable.COLUMNS.size(); column++) {
            ColumnConstraints constraints = new ColumnConstraints();
            constraints.setHgrow(Priority.ALWAYS);
            rows.getColumnConstraints().add(constraints);
        }
        getStyleClass().add("section");
        getChildren().addAll(rows, remark);
        Runnable update = () -> show(
                getScene() == null
                        ? Optional.empty()
                        : workspace.inspector().estimates(workspace.document().scenario()));
        workspace.inspector().estimateTables().subscribe(now -> update.run());
        workspace.document().watch(update);
        sceneProperty().subscribe(update);
    }

    private void show(Optional<EstimateTable> table) {
        Parts.setShown(this, table.isPresent());
        rows.getChildren().clear();
        table.ifPresent(this::fill);
    }

    private void fill(EstimateTable table) {
        for (int column = 0; column < EstimateTable.COLUMNS.size(); column++) {
            add(EstimateTable.COLUMNS.get(column), column, 0).getStyleClass().add("name");
        }
        boolean all = table.size() <= MOST_ROWS;
        List<EstimateTable.Row> shown = table.rows()
                .filter(row -> all || !row.isAdmissible() || !row.isConsistent())
                .limit(MOST_ROWS)
                .toList();
        for (int i = 0; i < shown.size(); i++) {
            EstimateTable.Row row = shown.get(i);
            List<String> cells = row.cells();
            for (int column = 0; column < cells.size(); column++) {
                boolean broken = (column == 3 && !row.isAdmissible()) || (column == 4 && !row.isConsistent());
                Label label = add((broken ? "× " : "") + cells.get(column), column, i + 1);
                label.getStyleClass().add(broken ? "broken" : "sound");
                label.setOnMouseClicked(event -> pointOut.accept(row.node()));
            }
        }
        remark.setText(
                (all ? "" : "Of " + Words.counted(table.size(), "node") + ", only the first with a fault are listed. ")
                        + "A range holds for that node while every other h stays as it is.");
    }

    private Label add(String text, int column, int row) {
        Label label = Parts.label(text, column == 0 ? "first" : "value");
        label.setMaxWidth(Double.MAX_VALUE);
        label.setMinWidth(column == 0 ? 0 : USE_PREF_SIZE);
        rows.add(label, column, row);
        return label;
    }
}
