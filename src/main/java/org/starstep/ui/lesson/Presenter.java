package org.starstep.ui.lesson;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.starstep.ui.kit.Look;

/** Presenting: full screen and large type, with only the chosen panels. */
public final class Presenter {
    /** What may stand beside the map and its narration. */
    public enum Panel {
        TEXT("Lesson"),
        OPEN_SET("Open set"),
        PSEUDOCODE("Pseudocode"),
        COUNTERS("Counters"),
        CHARTS("Charts"),
        TIMELINE("Timeline");

        private final String label;

        Panel(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        boolean isInSideArea() {
            return this != TEXT && this != TIMELINE;
        }
    }

    /** On a narrower screen, the lesson and the side area together would squeeze the map out. */
    private static final double LEAST_EMS_FOR_BOTH = 72;

    private final BooleanProperty presenting = new SimpleBooleanProperty();
    private final BooleanProperty blank = new SimpleBooleanProperty();
    private final BooleanProperty pointer = new SimpleBooleanProperty();
    private final Map<Panel, BooleanProperty> panels = new EnumMap<>(Panel.class);

    public Presenter(Stage stage, Look look, LessonSession session) {
        Stream.of(Panel.values()).forEach(panel -> panels.put(panel, new SimpleBooleanProperty()));
        session.isOpen()
                .subscribe(inLesson ->
                        panels.forEach((panel, shown) -> shown.set(panel == (inLesson ? Panel.TEXT : Panel.OPEN_SET))));
        panels.forEach((panel, shown) -> shown.addListener((property, before, now) -> {
            if (now && stage.getWidth() < LEAST_EMS_FOR_BOTH * look.em()) {
                makeRoomFor(panel);
            }
        }));
        look.large().bind(presenting);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        presenting.addListener((property, before, now) -> {
            blank.set(false);
            pointer.set(false);
            stage.setFullScreen(now);
        });
        // The desktop has its own ways out of full screen.
        stage.fullScreenProperty().addListener((property, before, now) -> presenting.set(now && presenting.get()));
    }

    private void makeRoomFor(Panel wanted) {
        if (wanted.isInSideArea()) {
            shows(Panel.TEXT).set(false);
        } else if (wanted == Panel.TEXT) {
            Stream.of(Panel.values())
                    .filter(Panel::isInSideArea)
                    .forEach(other -> shows(other).set(false));
        }
    }

    public BooleanProperty presenting() {
        return presenting;
    }

    /** Whether the screen is black. */
    public BooleanProperty blank() {
        return blank;
    }

    /** Whether a highlight follows the pointer, which then does not edit. */
    public BooleanProperty pointer() {
        return pointer;
    }

    public BooleanProperty shows(Panel panel) {
        return Objects.requireNonNull(panels.get(panel));
    }
}
