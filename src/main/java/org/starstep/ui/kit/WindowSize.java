package org.starstep.ui.kit;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The least size of a window, and a way to open one at another. */
public final class WindowSize {
    public static final double LEAST_WIDTH = 1024;
    public static final double LEAST_HEIGHT = 700;

    private static final Duration SETTLING = Duration.millis(500);

    private WindowSize() {}

    /** Some Linux window managers shrink a new JavaFX window to its least size, so at first that is its whole size. */
    public static void holdWhileOpening(Stage stage, double width, double height) {
        Rectangle2D primary = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition settled = new PauseTransition(SETTLING);
        settled.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, primary.getWidth()));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, primary.getHeight()));
        });
        stage.setOnShown(event -> settled.play());
    }
}
