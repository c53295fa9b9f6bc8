package org.starstep.ui.panel;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.starstep.explain.Playhead;
import org.starstep.explain.Playheads;
import org.starstep.explain.Prose;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Timeline;
import org.starstep.ui.model.Workspace;

/** The narration, with this step's equation under it. Its height is fixed, so the map never moves while it plays. */
public final class NarrationPane extends Region {
    private static final double SHRINK_STEP = 0.92;
    private static final double SMALLEST = 0.6;

    private final ProseView sentence = new ProseView("sentence");
    private final ProseView equation = new ProseView("equation");
    private final Scale shrink = new Scale();

    public NarrationPane(Workspace workspace) {
        getStyleClass().add("narration");
        sentence.setId("sentence");
        equation.setId("equation");
        sentence.getTransforms().add(shrink);
        getChildren().addAll(sentence, equation);
        Timeline timeline = workspace.timeline();
        ObservableValue<Integer> selected =
                workspace.document().mapProperty().map(map -> map.lineup().selected());
        timeline.watch(() -> show(timeline, selected.getValue()));
        selected.subscribe(pane -> show(timeline, pane));
    }

    private void show(Timeline timeline, int pane) {
        Playhead playhead = timeline.playhead();
        Playheads compared = timeline.compared();
        if (compared != null) {
            sentence.show(compared.sentence());
            equation.show(compared.equation(Math.min(pane, compared.heads().size() - 1)));
        } else {
            sentence.show(
                    playhead == null
                            ? Prose.of("{}", timeline.status())
                            : playhead.beat().sentence());
            equation.show(playhead == null ? Prose.EMPTY : playhead.beat().equation());
        }
    }

    /** A sentence that needs more than its room is set smaller. */
    @Override
    protected void layoutChildren() {
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        double equationHeight = equation.prefHeight(width);
        double room = getHeight() - snappedTopInset() - snappedBottomInset() - equationHeight;
        double scale = 1;
        while (scale > SMALLEST && sentence.prefHeight(width / scale) * scale > room) {
            scale *= SHRINK_STEP;
        }
        shrink.setX(scale);
        shrink.setY(scale);
        double height = sentence.prefHeight(width / scale);
        sentence.resizeRelocate(snappedLeftInset(), snappedTopInset(), width / scale, height);
        equation.resizeRelocate(
                snappedLeftInset(), snapPositionY(snappedTopInset() + height * scale), width, equationHeight);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }
}
