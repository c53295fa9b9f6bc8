package org.starstep.ui.panel;

import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.starstep.explain.PathQuality;
import org.starstep.graph.Cost;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Settings;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Document;

/** The weight as a slider, with the bound on the path's cost that it implies. */
final class WeightSlider extends VBox {
    private static final int MOST = 5;
    private static final int NOTCHES_PER_UNIT = 20;

    private final Slider slider = Parts.named(new Slider(0, MOST, 1), "weight-slider", "Weight");
    private boolean following;

    /** The field beside it takes any other weight. */
    WeightSlider(Document document, Node field) {
        getStyleClass().add("weight");
        slider.setBlockIncrement(1.0 / NOTCHES_PER_UNIT);
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setShowTickMarks(true);
        slider.setShowTickLabels(true);
        slider.setLabelFormatter(
                Parts.naming(tick -> tick == 0 ? "Dijkstra" : tick == 1 ? "A*" : Long.toString(Math.round(tick))));
        HBox.setHgrow(slider, Priority.ALWAYS);
        ProseView bound = new ProseView("muted");
        bound.setId("weight-bound");
        getChildren().addAll(new HBox(field, slider), bound);

        document.mapProperty()
                .map(map -> map.scenario().settings().get(Settings.WEIGHT))
                .subscribe(weight -> {
                    following = true;
                    slider.setValue(Math.min(MOST, Cost.toDouble(weight)));
                    following = false;
                    bound.show(PathQuality.weightBound(weight));
                });
        // The words are about A*, whose promise no other algorithm shares.
        document.watch(
                () -> Parts.setShown(bound, document.scenario().settings().algorithm() == Algorithm.ASTAR));
        slider.valueProperty().addListener((property, before, now) -> {
            if (!following) {
                long weight = Math.round(now.doubleValue() * NOTCHES_PER_UNIT) * (Cost.ONE / NOTCHES_PER_UNIT);
                document.edit("Change weight", document.scenario().with(Settings.WEIGHT, weight), slider);
            }
        });
    }
}
