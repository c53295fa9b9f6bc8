package org.starstep.ui.panel;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.ComparisonTable;
import org.starstep.explain.Playheads;
import org.starstep.render.Face;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Workspace;

/** The table of a comparison, under the buttons that change its panes. */
final class ComparisonSection extends VBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");
    private static final double LABEL_PERCENT = 24;

    /** The width that the names have together. */
    private static final double NAMES_EMS = 17.5;

    private final Workspace workspace;
    private final GridPane table = Parts.styled(new GridPane(), "comparison-table");
    private final List<Label> names = new ArrayList<>();
    private @Nullable Playheads shown;

    ComparisonSection(Workspace workspace, Node controls) {
        this.workspace = workspace;
        table.setId("comparison-table");
        getChildren().add(SidePanel.section(Parts.label("Comparison", "section-title"), controls, table));
        workspace.timeline().watch(this::update);
        workspace.document().watch(this::markSelected);
    }

    private void update() {
        Playheads compared = workspace.timeline().compared();
        // While a search is under way the table keeps its room, but not its outdated numbers.
        table.setVisible(compared != null);
        if (compared == null) {
            shown = null;
        } else if (!compared.equals(shown)) {
            shown = compared;
            show(ComparisonTable.of(compared.comparison()));
        }
    }

    private void show(ComparisonTable values) {
        int panes = values.names().size();
        if (panes != names.size()) {
            build(values);
        }
        Iterator<Node> cells = table.getChildren().iterator();
        values.header()
                .forEach(label -> ((Label) cells.next())
                        .setText(label.equals(values.header().get(0)) ? "" : label));
        for (int pane = 0; pane < panes; pane++) {
            values.row(pane).forEach(value -> ((Label) cells.next()).setText(value));
        }
        // The names are set smaller where a word would otherwise be broken.
        double longest = values.names().stream()
                .flatMap(name -> Stream.of(name.split(" ", -1)))
                .mapToDouble(word -> Face.REGULAR.width(word, 1))
                .max()
                .orElse(1);
        String size = String.format(
                Locale.ROOT, "-fx-font-size: %.2fem;", Math.max(0.7, Math.min(0.93, NAMES_EMS / panes / longest)));
        names.forEach(name -> name.setStyle(size));
        markSelected();
    }

    /** Column by column, which is the order in which {@link #show} fills it. */
    private void build(ComparisonTable values) {
        int panes = values.names().size();
        table.getChildren().clear();
        table.getColumnConstraints().clear();
        table.pseudoClassStateChanged(CROWDED, panes > 2);
        names.clear();
        double first = panes > 2 ? LABEL_PERCENT : 1.4 * LABEL_PERCENT;
        for (int column = 0; column <= panes; column++) {
            ColumnConstraints width = new ColumnConstraints();
            width.setPercentWidth(column == 0 ? first : (100 - first) / panes);
            table.getColumnConstraints().add(width);
            for (int row = 0; row <= values.measures().size(); row++) {
                Label cell = Parts.paragraph("", row == 0 ? "name" : "measure", column == 0 ? "first" : "value");
                cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
                table.add(cell, column, row);
                if (row == 0 && column > 0) {
                    int pane = column - 1;
                    names.add(cell);
                    cell.setOnMouseClicked(event -> workspace.document().select(pane));
                }
            }
        }
    }

    private void markSelected() {
        for (int pane = 0; pane < names.size(); pane++) {
            names.get(pane)
                    .pseudoClassStateChanged(
                            SELECTED,
                            pane == workspace.document().map().lineup().selected());
        }
    }
}
