package org.starstep.ui.map;

import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.CellStory;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.ui.kit.ProseView;
import org.starstep.ui.model.Workspace;

/** Tells the story of the cell on which the pointer or the cursor has come to rest. */
final class CellCard extends VBox {
    private static final Duration REST = Duration.millis(500);
    private static final double GAP = 10;

    private final MapCanvas canvas;
    private final Workspace workspace;
    private final PauseTransition rest = new PauseTransition(REST);
    private @Nullable Integer node;

    CellCard(MapCanvas canvas, Workspace workspace) {
        this.canvas = canvas;
        this.workspace = workspace;
        setId("cell-card");
        getStyleClass().add("cell-card");
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
        rest.setOnFinished(event -> setVisible(isOnScreen() && update()));
        workspace.pointed().addListener((property, before, now) -> restOn(canvas.isHover() ? now : null));
        canvas.cursors().onMove(() -> restOn(canvas.cursors().node()));
        canvas.camera()
                .addListener((property, before, now) -> restOn(canvas.cursors().node()));
        // A pointer that was left lying on the map must not hide the search behind a card.
        workspace.timeline().watch(() -> restOn(canvas.cursors().node()));
    }

    private void restOn(@Nullable Integer next) {
        node = next;
        setVisible(false);
        rest.stop();
        if (next != null) {
            rest.playFromStart();
        }
    }

    /** The wait may outlast the window, and the styles go with that. */
    private boolean isOnScreen() {
        return getScene().getWindow() != null && getScene().getWindow().isShowing();
    }

    /** Returns whether there is a story to tell. */
    private boolean update() {
        Playhead playhead = canvas.playhead();
        Integer subject = node;
        if (subject == null
                || playhead == null
                || subject >= workspace.document().scenario().board().nodeCount()) {
            return false;
        }
        CellStory story = CellStory.of(playhead, subject);
        getChildren().setAll(new ProseView("heading").show(story.heading()));
        if (!story.values().equals(Prose.EMPTY)) {
            getChildren().add(new ProseView("values").show(story.values()));
        }
        story.history().forEach(line -> getChildren().add(new ProseView("muted").show(line)));
        workspace
                .inspector()
                .estimates(playhead.recording().scenario())
                .ifPresent(table -> table.row(subject)
                        .sentences()
                        .forEach(line -> getChildren().add(new ProseView("muted").show(line))));
        canvas.setAccessibleHelp(story.heading() + ". " + story.values());
        applyCss();
        resize(prefWidth(-1) + 1, prefHeight(-1));
        placeBeside(canvas.places().boundsOf(subject));
        return true;
    }

    private void placeBeside(Bounds box) {
        Point2D centre = new Point2D(box.getCenterX(), box.getCenterY());
        double offset = box.getWidth() / 2 + GAP;
        double x = centre.getX() + offset + getWidth() < canvas.getWidth()
                ? centre.getX() + offset
                : Math.max(0, centre.getX() - offset - getWidth());
        double y = Math.max(GAP, Math.min(centre.getY() - getHeight() / 2, canvas.getHeight() - getHeight() - GAP));
        relocate(Math.rint(x), Math.rint(y));
    }
}
