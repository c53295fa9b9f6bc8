package org.starstep.ui.map;

import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.render.MarkPainter;
import org.starstep.ui.map.Stroke.End;
import org.starstep.ui.model.Workspace;

/** Draws on a grid, and drags its ends. */
final class GridHand implements Hand {
    private final MapCanvas canvas;
    private final Workspace workspace;
    private final Toolbox toolbox;
    private @Nullable Stroke stroke;
    private Point2D grip = Point2D.ZERO;

    GridHand(MapCanvas canvas, Workspace workspace, Toolbox toolbox) {
        this.canvas = canvas;
        this.workspace = workspace;
        this.toolbox = toolbox;
    }

    @Override
    public boolean press(MouseEvent event) {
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
        return true;
    }

    /** A zoomed map goes on under the rulers and the legend, where a click must not draw unseen. */
    private boolean isHidden(Cell cell, MouseEvent event) {
        return workspace.document().scenario().grid().contains(cell) && !canvas.isOnMap(event.getX(), event.getY());
    }

    @Override
    public void drag(MouseEvent event) {
        if (stroke != null) {
            stroke.extend(canvas.cellAt(event.getX() + grip.getX(), event.getY() + grip.getY()), event.isShiftDown());
        }
    }

    @Override
    public void release(MouseEvent event) {
        stroke = null;
        showCursor(event);
    }

    @Override
    public void cancel() {
        stroke = null;
    }

    @Override
    public void point(MouseEvent event) {
        boolean onMap = canvas.isOnMap(event.getX(), event.getY());
        Grid grid = workspace.timeline().scenario().grid();
        canvas.point(onMap ? grid.node(grid.nearest(canvas.cellAt(event.getX(), event.getY()))) : null);
        showCursor(event);
    }

    private void showCursor(MouseEvent event) {
        canvas.setCursor(endAt(event) == null ? Cursor.DEFAULT : Cursor.OPEN_HAND);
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
