package org.starstep.ui.map;

import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.render.MarkPainter;
import org.starstep.ui.map.Stroke.End;
import org.starstep.ui.model.Workspace;

/** Draws, drags the ends, zooms and pans with a mouse or a trackpad. */
final class PointerInput {
    private static final double ZOOM_PER_NOTCH = 1.25;

    private final MapCanvas canvas;
    private final Workspace workspace;
    private final Toolbox toolbox;
    private @Nullable Stroke stroke;
    private @Nullable Point2D panningFrom;
    private Point2D grip = Point2D.ZERO;
    private boolean swiping;

    PointerInput(MapCanvas canvas, Workspace workspace, Toolbox toolbox) {
        this.canvas = canvas;
        this.workspace = workspace;
        this.toolbox = toolbox;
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
    }

    private void press(MouseEvent event) {
        canvas.requestFocus();
        boolean primary = event.getButton() == MouseButton.PRIMARY && !event.isPopupTrigger();
        if (event.getButton() == MouseButton.MIDDLE || (primary && event.isAltDown())) {
            panningFrom = new Point2D(event.getX(), event.getY());
            canvas.setCursor(Cursor.MOVE);
        } else if (primary) {
            workspace.pointed().set(null);
            canvas.keyboardCursor().set(null);
            begin(event);
        }
    }

    private void begin(MouseEvent event) {
        End end = endAt(event);
        Cell cell = canvas.cellAt(event.getX(), event.getY());
        grip = Point2D.ZERO;
        if (end != null) {
            Cell place = end.of(workspace.shownMap());
            // A marker that is larger than its cell does not jump to the pointer when it is picked up by its rim.
            grip = cell.equals(place) ? grip : canvas.centreOf(place).subtract(event.getX(), event.getY());
            stroke = Stroke.dragging(workspace.revise(), end);
            canvas.setCursor(Cursor.CLOSED_HAND);
        } else if (!isHidden(cell, event)) {
            stroke = Stroke.drawing(workspace, toolbox, cell);
        }
    }

    /** A zoomed map goes on under the rulers and the legend, where a click must not draw unseen. */
    private boolean isHidden(Cell cell, MouseEvent event) {
        return workspace.document().scenario().grid().contains(cell) && !canvas.isOnMap(event.getX(), event.getY());
    }

    private void drag(MouseEvent event) {
        if (panningFrom != null) {
            canvas.pan(event.getX() - panningFrom.getX(), event.getY() - panningFrom.getY());
            panningFrom = new Point2D(event.getX(), event.getY());
        } else if (stroke != null) {
            stroke.extend(canvas.cellAt(event.getX() + grip.getX(), event.getY() + grip.getY()), event.isShiftDown());
        }
    }

    private void release(MouseEvent event) {
        stroke = null;
        panningFrom = null;
        canvas.setCursor(endAt(event) == null ? Cursor.DEFAULT : Cursor.OPEN_HAND);
    }

    private void point(MouseEvent event) {
        boolean onMap = canvas.isOnMap(event.getX(), event.getY());
        Grid grid = workspace.timeline().scenario().grid();
        Integer node = onMap ? grid.node(grid.nearest(canvas.cellAt(event.getX(), event.getY()))) : null;
        if (node == null || !node.equals(workspace.pointed().get())) {
            workspace.pointed().set(node);
        }
        canvas.setCursor(endAt(event) == null ? Cursor.DEFAULT : Cursor.OPEN_HAND);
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

    private @Nullable End endAt(MouseEvent event) {
        Cell cell = canvas.cellAt(event.getX(), event.getY());
        End nearest = null;
        double reach = canvas.cellSize() < MarkPainter.END_RADIUS ? MarkPainter.END_RADIUS : 0;
        for (End end : new End[] {End.GOAL, End.START}) {
            Cell place = end.of(workspace.shownMap());
            double distance = cell.equals(place) ? -1 : canvas.centreOf(place).distance(event.getX(), event.getY());
            if (distance < reach && !isHidden(cell, event)) {
                nearest = end;
                reach = distance;
            }
        }
        return nearest;
    }
}
