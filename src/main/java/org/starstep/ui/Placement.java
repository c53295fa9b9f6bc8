package org.starstep.ui;

import java.util.Comparator;
import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.WindowSize;
import org.starstep.ui.store.Preferences;

/** Brings the window back where it was, on a screen that still exists. */
final class Placement {
    private final Stage stage;
    private final Preferences preferences;
    private final ListChangeListener<Screen> onScreensChanged = change -> keepOnScreen();
    private Rectangle2D unmaximised;

    Placement(Stage stage, Preferences preferences) {
        this.stage = stage;
        this.preferences = preferences;
        Rectangle2D primary = Screen.getPrimary().getVisualBounds();
        unmaximised = onScreen(preferences.window().orElse(centred(Look.WIDTH, Look.HEIGHT, primary)), screens());
        WindowSize.holdWhileOpening(stage, unmaximised.getWidth(), unmaximised.getHeight());
        place(unmaximised);
        stage.setMaximized(preferences.maximised());
        Screen.getScreens().addListener(onScreensChanged);
    }

    /** Where the window will be once it shows. A maximised one is told its size only later. */
    Rectangle2D expectedBounds() {
        return stage.isMaximized() ? screenOf(unmaximised, screens()) : unmaximised;
    }

    /** Stores the window's place, as it closes. */
    void remember() {
        Screen.getScreens().removeListener(onScreensChanged);
        if (!stage.isMaximized() && !stage.isIconified() && !stage.isFullScreen()) {
            unmaximised = bounds();
        }
        preferences.setWindow(unmaximised, stage.isMaximized());
    }

    /** The bounds, moved and shrunk to lie on the screen that holds most of them, or else centred on the first. */
    static Rectangle2D onScreen(Rectangle2D wanted, List<Rectangle2D> screens) {
        Rectangle2D screen = screenOf(wanted, screens);
        double width = Math.min(Math.max(wanted.getWidth(), WindowSize.LEAST_WIDTH), screen.getWidth());
        double height = Math.min(Math.max(wanted.getHeight(), WindowSize.LEAST_HEIGHT), screen.getHeight());
        if (overlap(screen, wanted) == 0) {
            return centred(width, height, screen);
        }
        return new Rectangle2D(
                Math.max(screen.getMinX(), Math.min(wanted.getMinX(), screen.getMaxX() - width)),
                Math.max(screen.getMinY(), Math.min(wanted.getMinY(), screen.getMaxY() - height)),
                width,
                height);
    }

    private static Rectangle2D screenOf(Rectangle2D bounds, List<Rectangle2D> screens) {
        return screens.stream()
                .max(Comparator.comparingDouble(candidate -> overlap(candidate, bounds)))
                .orElseThrow();
    }

    private void keepOnScreen() {
        if (!Screen.getScreens().isEmpty() && !stage.isIconified()) {
            place(onScreen(bounds(), screens()));
        }
    }

    private static double overlap(Rectangle2D a, Rectangle2D b) {
        return Math.max(0, Math.min(a.getMaxX(), b.getMaxX()) - Math.max(a.getMinX(), b.getMinX()))
                * Math.max(0, Math.min(a.getMaxY(), b.getMaxY()) - Math.max(a.getMinY(), b.getMinY()));
    }

    private static Rectangle2D centred(double width, double height, Rectangle2D screen) {
        return new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height);
    }

    /** The primary screen comes first. */
    private static List<Rectangle2D> screens() {
        return Screen.getScreens().stream()
                .sorted(Comparator.comparing(screen -> !screen.equals(Screen.getPrimary())))
                .map(Screen::getVisualBounds)
                .toList();
    }

    private Rectangle2D bounds() {
        return new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
    }

    private void place(Rectangle2D bounds) {
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
    }
}
