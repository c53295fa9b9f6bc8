package org.starstep.ui.lab;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.starstep.explain.Prose;
import org.starstep.export.Block;
import org.starstep.lab.Curve;
import org.starstep.lab.Findings;
import org.starstep.lab.Results;
import org.starstep.lab.Tables;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;

/** The fit of one series: its figures, and what they mean in words. */
final class FitPanel extends VBox {
    private final VBox figures = Parts.named(new VBox(), "lab-figures", "Fit");
    private final VBox findings = Parts.named(new VBox(), "lab-findings", "Findings");

    FitPanel(ComboBox<Curve> series) {
        getStyleClass().add("lab-fit");
        ScrollPane scroller = new ScrollPane(Parts.styled(new VBox(figures, findings), "lab-fit-body"));
        scroller.setFitToWidth(true);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        getChildren().addAll(Parts.captioned("Fit and observations of", series), scroller);
    }

    void show(Results results, Curve curve) {
        Block.Table fits = new Tables(results).fits();
        List<String> row = fits.rows().get(curve.index());
        figures.getChildren().clear();
        for (int column = fits.textColumns(); column < row.size(); column++) {
            figures.getChildren().add(figure(fits.header().get(column), row.get(column)));
        }
        findings.getChildren().clear();
        for (Prose paragraph : new Findings(results, curve).paragraphs()) {
            findings.getChildren().add(new ProseView("lab-finding").show(paragraph));
        }
    }

    private static Node figure(String name, String value) {
        Label number = Parts.label(value, "lab-number");
        number.setMinWidth(USE_PREF_SIZE);
        String spelledOut = switch (name) {
            case Tables.DIFFERENCE -> "Difference from expected";
            case Tables.AVOIDED -> "Dijkstra’s expansions avoided";
            default -> name;
        };
        return Parts.styled(new HBox(Parts.label(spelledOut, "muted"), Parts.spacer(), number), "lab-figure");
    }
}
