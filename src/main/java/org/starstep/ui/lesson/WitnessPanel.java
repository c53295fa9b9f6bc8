package org.starstep.ui.lesson;

import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.WitnessWords;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Survey;
import org.starstep.scenario.Witness;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Timeline;

/** The proof's inequality, with the numbers of this step. */
final class WitnessPanel extends VBox implements LivePanel {
    /** Finding the witness of a larger map would hold the window up. */
    private static final int MOST_NODES = 20_000;

    private final Timeline timeline;
    private final ProseView text = new ProseView("witness");
    private @Nullable Recording followed;
    private @Nullable Witness witness;

    WitnessPanel(Timeline timeline) {
        this.timeline = timeline;
        getStyleClass().add("telling");
        text.setId("witness");
        getChildren().add(text);
        update();
    }

    @Override
    public void update() {
        Playhead playhead = timeline.playhead();
        if (playhead == null) {
            return;
        }
        Recording recording = playhead.recording();
        if (!Witness.suits(recording) || recording.graph().nodeCount() > MOST_NODES) {
            text.show(Prose.of("The witness is followed for A* or Dijkstra’s algorithm on a small map."));
            return;
        }
        if (witness == null || !recording.equals(followed)) {
            followed = recording;
            witness = new Witness(new Survey(recording));
        }
        text.show(WitnessWords.tell(witness, playhead));
    }
}
