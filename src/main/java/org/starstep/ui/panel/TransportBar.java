package org.starstep.ui.panel;

import atlantafx.base.controls.ProgressSliderSkin;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.scenario.Recording;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Speed;
import org.starstep.ui.model.Timeline;

/** The timeline's buttons, slider, position and speed. */
public final class TransportBar extends HBox {
    private final Timeline timeline;
    private final Slider slider = Parts.named(new Slider(1, 2, 1), "timeline", "Step");
    private final RoundTicks ticks = new RoundTicks(slider);
    private final Label position = Parts.label("", "position");

    /** Holds the longest text that the position will have, unseen, so that the slider keeps its length. */
    private final Label longest = Parts.label("", "position");

    private boolean updating;

    public TransportBar(Timeline timeline, List<Button> buttons) {
        this.timeline = timeline;
        getStyleClass().add("transport");
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.setBlockIncrement(1);
        slider.valueProperty().addListener((property, before, now) -> {
            if (!updating) {
                timeline.seek((int) Math.round(now.doubleValue()));
            }
        });
        StackPane track = new StackPane(ticks, slider);
        HBox.setHgrow(track, Priority.ALWAYS);
        position.setId("position");
        longest.setVisible(false);
        StackPane positionBox = Parts.styled(new StackPane(longest, position), "position-box");
        positionBox.setMinWidth(USE_PREF_SIZE);

        ComboBox<Speed> speed = Parts.named(new ComboBox<>(), "speed", "Speed");
        speed.getItems().setAll(Speed.ALL);
        speed.setVisibleRowCount(Speed.ALL.size());
        speed.setMinWidth(USE_PREF_SIZE);
        speed.setTooltip(new Tooltip("Speed (+ and −). At 1× it takes two steps a second."));
        speed.valueProperty().bindBidirectional(timeline.speed());

        getChildren().addAll(buttons);
        getChildren().addAll(track, positionBox, speed);
        timeline.watch(this::update);
    }

    private void update() {
        Playhead playhead = timeline.playhead();
        if (playhead == null) {
            position.setText("");
            return;
        }
        int steps = playhead.recording().steps();
        updating = true;
        slider.setMax(Math.max(2, steps));
        slider.setValue(playhead.step());
        updating = false;
        Recording recording = playhead.recording();
        ticks.show(recording);
        int changes = recording.rounds() - 1;
        position.setText(round(recording.round(), changes)
                + describe(playhead.step(), steps, playhead.line(), playhead.lines()));
        longest.setText((round(changes, changes) + describe(steps, steps, 10, 10)).replaceAll("\\d", "4"));
    }

    private static String round(int round, int changes) {
        return changes == 0 ? "" : round == 0 ? "First search · " : "Change " + round + " of " + changes + " · ";
    }

    private String describe(int step, int steps, int line, int lines) {
        String text = "Step " + Words.number(step) + " of " + Words.number(steps);
        return timeline.byLine().get() ? text + " · line " + line + " of " + lines : text;
    }
}
