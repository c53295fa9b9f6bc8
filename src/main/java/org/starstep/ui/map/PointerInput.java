package org.starstep.ui.map;

import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import org.starstep.ui.model.Workspace;

/** Zooms and pans with a mouse or a trackpad, and hands the primary button to what edits this kind of map. */
final class PointerInput {
    private static final double ZOOM_PER_NOTCH = 1.25;

    private final MapCanvas canvas;
    private final Workspace workspace;
    private final Hand onGrid;
    private final Hand onGraph;
    private @Nullable Point2D panningFrom;
    private boolean swiping;

    /** The hand that took the press, while the button is down and the map is the same. */
    private @Nullable Hand holding;

    PointerInput(MapCanvas canvas, Workspace workspace, Hand onGrid, Hand onGraph) {
        this.canvas = canvas;
        this.workspace = workspace;
        this.onGrid = onGrid;
        this.onGraph = onGraph;
    }

    void install() {
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseReleased(this::release);
        canvas.setOnMouseMoved(this::point);
        canvas.setOnMouseExited(event -> workspace.pointed().set(null));
        canvas.setOnScrollStarted(event -> swiping = true);
        canvas.setOnScrollFinished(event -> swiping = false);
        canvas.setOnScroll(this::scroll);
        canvas.setOnZoom(event -> canvas.zoom(event.getZoomFactor(), event.getX(), event.getY()));
        workspace.document().mapProperty().addListener((property, before, now) -> {
            if (!now.isSameMap(before)) {
                letGo();
            }
        });
    }

    private void letGo() {
        if (holding != null) {
            holding.cancel();
            holding = null;
            canvas.setCursor(Cursor.DEFAULT);
        }
    }

    private void press(MouseEvent event) {
        letGo();
        boolean primary = event.getButton() == MouseButton.PRIMARY && !event.isPopupTrigger();
        boolean pans = event.getButton() == MouseButton.MIDDLE || (primary && event.isAltDown());
        canvas.requestFocus();
        if (primary && !pans) {
            workspace.pointed().set(null);
            canvas.cursors().leave();
            holding = hand();
            pans = !holding.press(event);
        }
        panningFrom = pans ? new Point2D(event.getX(), event.getY()) : null;
    }

    private Hand hand() {
        return workspace.document().scenario().isGraph() ? onGraph : onGrid;
    }

    private void drag(MouseEvent event) {
        if (panningFrom == null) {
            if (holding != null) {
                holding.drag(event);
            }
            return;
        }
        canvas.setCursor(Cursor.MOVE);
        canvas.pan(event.getX() - panningFrom.getX(), event.getY() - panningFrom.getY());
        panningFrom = new Point2D(event.getX(), event.getY());
    }

    private void release(MouseEvent event) {
        panningFrom = null;
        canvas.setCursor(Cursor.DEFAULT);
        Hand held = holding;
        holding = null;
        if (held != null) {
            held.release(event);
        }
    }

    private void point(MouseEvent event) {
        canvas.treeNodeAt(event.getX(), event.getY()).ifPresentOrElse(canvas::point, () -> hand().point(event));
    }

    /** Fingers on a trackpad pan, which shows as a gesture or as sideways motion. A wheel zooms. */
    private void scroll(ScrollEvent event) {
        boolean trackpad = swiping || event.isInertia() || event.getDeltaX() != 0;
        if (trackpad && !event.isShortcutDown()) {
            canvas.pan(event.getDeltaX(), event.getDeltaY());
        } else {
            double notches = event.getDeltaY() / Math.max(1, event.getMultiplierY());
            canvas.zoom(Math.pow(ZOOM_PER_NOTCH, notches), event.getX(), event.getY());
        }
    }
}
