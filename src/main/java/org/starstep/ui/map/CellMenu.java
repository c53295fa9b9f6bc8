package org.starstep.ui.map;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import org.starstep.explain.CellStory;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.search.Change;
import org.starstep.trace.Trace;
import org.starstep.trace.Write;
import org.starstep.ui.map.Stroke.End;
import org.starstep.ui.model.Workspace;

/** A cell's menu: it jumps to the steps that changed the cell, and puts an end there. */
final class CellMenu {
    private static final int MOST_JUMPS = 12;

    private final ContextMenu menu = new ContextMenu();
    private final MapCanvas canvas;
    private final Workspace workspace;

    CellMenu(MapCanvas canvas, Workspace workspace) {
        this.canvas = canvas;
        this.workspace = workspace;
    }

    void install() {
        canvas.setOnContextMenuRequested(this::show);
        // A click that closes the menu draws nothing.
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (menu.isShowing()) {
                menu.hide();
                event.consume();
            }
        });
    }

    private void show(ContextMenuEvent event) {
        Cell cursor = canvas.keyboardCursor().get();
        boolean byCursor = event.isKeyboardTrigger() && cursor != null;
        Cell cell = byCursor && cursor != null ? cursor : canvas.cellAt(event.getX(), event.getY());
        Grid grid = workspace.timeline().scenario().grid();
        if (!grid.isFree(cell)) {
            return;
        }
        menu.getItems().clear();
        Playhead playhead = canvas.playhead();
        if (playhead != null) {
            addJumps(playhead.recording().trace(), grid.node(cell));
        }
        add("Put the start here", () -> KeyboardCursor.putEnd(workspace, End.START, cell));
        add("Put the goal here", () -> KeyboardCursor.putEnd(workspace, End.GOAL, cell));
        Point2D place = byCursor
                ? canvas.localToScreen(canvas.centreOf(cell))
                : new Point2D(event.getScreenX(), event.getScreenY());
        menu.show(canvas, place.getX(), place.getY());
    }

    private void addJumps(Trace trace, int node) {
        List<Write> writes = trace.writesTo(node, MOST_JUMPS);
        for (Write write : writes) {
            int step = trace.stepOf(write);
            String verb = write.change() == Change.PATH ? "put it on the path" : CellStory.verb(write.change()) + " it";
            add(
                    "Go to step " + Words.number(step) + ", which " + verb,
                    () -> workspace.timeline().seek(step));
        }
        if (writes.isEmpty()) {
            add("No step reaches this cell", () -> {}).setDisable(true);
        }
        menu.getItems().add(new SeparatorMenuItem());
    }

    private MenuItem add(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> action.run());
        menu.getItems().add(item);
        return item;
    }
}
