package org.starstep.ui.map;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import org.starstep.explain.CellStory;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.search.Change;
import org.starstep.trace.Trace;
import org.starstep.trace.Write;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.map.Stroke.End;
import org.starstep.ui.model.Workspace;

/** The map's menu: it jumps to the steps that changed a node, and offers the edits that suit the place. */
final class CellMenu {
    private static final int MOST_JUMPS = 12;

    private final ContextMenu menu = new ContextMenu();
    private final MapCanvas canvas;
    private final Workspace workspace;
    private final GraphMenu graphMenu;

    CellMenu(MapCanvas canvas, Workspace workspace, GraphMenu graphMenu) {
        this.graphMenu = graphMenu;
        this.canvas = canvas;
        this.workspace = workspace;
    }

    void install() {
        canvas.setOnContextMenuRequested(this::show);
        // Its entries are about the map and the search as they were when it opened.
        workspace.document().watch(menu::hide);
        // A click that closes the menu draws nothing.
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (menu.isShowing()) {
                menu.hide();
                event.consume();
            }
        });
    }

    private void show(ContextMenuEvent event) {
        Integer cursor = event.isKeyboardTrigger() ? canvas.cursors().node() : null;
        Point2D at = cursor != null ? canvas.places().centreOf(cursor) : new Point2D(event.getX(), event.getY());
        menu.getItems().clear();
        if (workspace.document().scenario().isGraph()) {
            fillForGraph(at.getX(), at.getY());
        } else {
            fillForGrid(canvas.cellAt(at.getX(), at.getY()));
        }
        if (!menu.getItems().isEmpty() && canvas.isOnMap(at.getX(), at.getY())) {
            menu.show(
                    canvas,
                    canvas.localToScreen(at).getX(),
                    canvas.localToScreen(at).getY());
        }
    }

    private void fillForGrid(Cell cell) {
        Grid grid = workspace.timeline().scenario().grid();
        if (grid.isFree(cell)) {
            addJumps(grid.node(cell));
            add("Put the start here", () -> End.START.put(workspace, cell));
            add("Put the goal here", () -> End.GOAL.put(workspace, cell));
        }
    }

    private void fillForGraph(double x, double y) {
        Optional<Integer> node = canvas.places().nodeAt(x, y, Graph.NO_NODE);
        node.ifPresent(this::addJumps);
        menu.getItems()
                .addAll(node.map(graphMenu::ofNode)
                        .or(() -> canvas.places().edgeAt(x, y).map(graphMenu::ofEdge))
                        .orElseGet(() -> graphMenu.ofPlace(x, y)));
    }

    private void addJumps(int node) {
        Playhead playhead = canvas.playhead();
        if (playhead == null) {
            return;
        }
        Trace trace = playhead.recording().trace();
        List<Write> writes = trace.writesTo(node, MOST_JUMPS);
        for (Write write : writes) {
            int step = trace.stepOf(write);
            String verb = write.change() == Change.PATH ? "put it on the path" : CellStory.verb(write.change()) + " it";
            add(
                    "Go to step " + Words.number(step) + ", which " + verb,
                    () -> workspace.timeline().seek(step));
        }
        if (writes.isEmpty()) {
            add("No step reaches this " + playhead.recording().scenario().noun(), () -> {})
                    .setDisable(true);
        }
        menu.getItems().add(new SeparatorMenuItem());
    }

    private MenuItem add(String text, Runnable action) {
        MenuItem item = Parts.item(text, action);
        menu.getItems().add(item);
        return item;
    }
}
