package org.starstep.ui.exercise;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.lesson.exercise.HandTrace;
import org.starstep.lesson.exercise.Practice;
import org.starstep.lesson.exercise.Rules;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;

/** The open set, in an order that gives nothing away, above the rules in force. A row chooses its node. */
final class PracticeSide extends ScrollPane {
    private final VBox rows = new VBox();
    private final VBox rules = Parts.styled(new VBox(), "practice-rules");
    private final Label order = Parts.label("", "caption");
    private final IntConsumer choose;

    PracticeSide(IntConsumer choose) {
        this.choose = choose;
        rows.setId("practice-open");
        HBox heading = Parts.styled(
                new HBox(Parts.label("Open set", "section-title"), Parts.spacer(), order), "section-heading");
        setContent(
                Parts.styled(new VBox(heading, rows, Parts.label("Rules", "section-title"), rules), "practice-side"));
        getStyleClass().add("practice-scroll");
        setFitToWidth(true);
        setFocusTraversable(false);
    }

    void show(Practice practice) {
        Scenario scenario = practice.trace().scenario();
        List<String> letters = practice.trace().letters();
        order.setText(scenario.isGraph() ? "listed by name" : "listed row by row");
        rows.getChildren().setAll(Parts.styled(row(Words.capitalised(scenario.noun()), letters), "practice-columns"));
        for (HandTrace.Entry entry : practice.open()) {
            List<String> values = letters.stream()
                    .map(letter -> Cost.format(entry.value(letter)))
                    .toList();
            String name = scenario.name(entry.node());
            HBox row = Parts.named(row(name, values), "open-" + entry.node(), name + ": " + String.join(", ", values));
            row.setOnMouseClicked(event -> choose.accept(entry.node()));
            rows.getChildren().add(row);
        }
        rules.getChildren().setAll(new ProseView("muted").show(Rules.task(scenario)));
        Rules.of(scenario).forEach(rule -> rules.getChildren().add(new ProseView("muted").show(rule)));
    }

    private static HBox row(String name, List<String> values) {
        HBox row = Parts.styled(new HBox(Parts.label(name), Parts.spacer()), "practice-row");
        values.forEach(value -> row.getChildren().add(Parts.label(value, "practice-value")));
        return row;
    }
}
