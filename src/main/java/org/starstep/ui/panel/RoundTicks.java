package org.starstep.ui.panel;

import java.util.Arrays;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import org.starstep.scenario.Recording;
import org.starstep.ui.kit.Parts;

/** Marks on the timeline's slider where each round of changes begins. */
final class RoundTicks extends Region {
    /** More ticks than this would only blacken the slider. */
    private static final int MOST_TICKS = 200;

    private final Slider slider;
    private int[] firstSteps = {};

    RoundTicks(Slider slider) {
        this.slider = slider;
        setId("round-ticks");
        setMouseTransparent(true);
    }

    void show(Recording recording) {
        int[] now = IntStream.range(1, recording.rounds() > MOST_TICKS ? 1 : recording.rounds())
                .map(round -> recording.round(round).firstStep())
                .toArray();
        if (!Arrays.equals(now, firstSteps)) {
            firstSteps = now;
            getChildren()
                    .setAll(IntStream.of(now)
                            .mapToObj(step -> Parts.styled(new Region(), "round-tick"))
                            .toList());
        }
        if (now.length > 0) {
            requestLayout();
        }
    }

    @Override
    protected void layoutChildren() {
        Node thumb = slider.lookup(".thumb");
        double inset = thumb == null ? 0 : thumb.getLayoutBounds().getWidth() / 2;
        for (int i = 0; i < firstSteps.length; i++) {
            Node tick = getChildren().get(i);
            double x = inset + (getWidth() - 2 * inset) * (firstSteps[i] - 1) / (slider.getMax() - 1);
            double width = tick.prefWidth(-1);
            double height = tick.prefHeight(-1);
            tick.resizeRelocate(snapPositionX(x - width / 2), snapPositionY((getHeight() - height) / 2), width, height);
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }
}
