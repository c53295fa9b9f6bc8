package org.starstep.ui.map;

import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.ui.map.Stroke.End;
import org.starstep.ui.model.Workspace;

/** Edits the map from the keyboard, with a cursor that Enter starts and Esc leaves. */
public final class KeyboardCursor {
    /** Its keys and what they do, for the sheet of keys. */
    public static final List<Map.Entry<String, String>> HELP = List.of(
            Map.entry("Enter", "Start the cursor, then draw"),
            Map.entry("Arrows", "Move the cursor"),
            Map.entry("Shift+Arrows", "Draw while moving"),
            Map.entry("Alt+Arrows", "Move ten cells"),
            Map.entry("S", "Put the start here"),
            Map.entry("G", "Put the goal here"),
            Map.entry("Esc", "Leave the cursor"));

    private static final int LEAP = 10;
    private static final Map<KeyCode, Direction> ARROWS = Map.of(
            KeyCode.UP, Direction.N, KeyCode.RIGHT, Direction.E, KeyCode.DOWN, Direction.S, KeyCode.LEFT, Direction.W);

    private final MapCanvas canvas;
    private final Workspace workspace;
    private final Toolbox toolbox;
    private @Nullable Stroke stroke;

    KeyboardCursor(MapCanvas canvas, Workspace workspace, Toolbox toolbox) {
        this.canvas = canvas;
        this.workspace = workspace;
        this.toolbox = toolbox;
        canvas.cursors().onGrid().addListener((property, before, now) -> stroke = now == null ? null : stroke);
        toolbox.shape().addListener((property, before, now) -> stroke = null);
        toolbox.ink().addListener((property, before, now) -> stroke = null);
    }

    /** Acts on a key that was pressed with the map in focus. Returns whether it was the cursor's. */
    boolean handle(KeyEvent event) {
        Cell cell = canvas.cursors().onGrid().get();
        if (event.isShortcutDown() || (cell == null && event.getCode() != KeyCode.ENTER)) {
            return false;
        }
        Direction direction = ARROWS.get(event.getCode());
        if (cell == null) {
            place(workspace.shownMap().start());
        } else if (direction != null) {
            move(cell, direction, event);
        } else {
            return act(cell, event.getCode());
        }
        return true;
    }

    private boolean act(Cell cell, KeyCode key) {
        switch (key) {
            case ENTER -> draw(cell);
            case S -> End.START.put(workspace, cell);
            case G -> End.GOAL.put(workspace, cell);
            case ESCAPE -> canvas.cursors().onGrid().set(null);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A line or a rectangle takes two presses of Enter, one at each end. */
    private void draw(Cell cell) {
        boolean twoEnded = isTwoEnded();
        if (twoEnded && stroke != null) {
            stroke = null;
        } else {
            Stroke begun = Stroke.drawing(workspace, toolbox, cell);
            stroke = twoEnded ? begun : null;
        }
    }

    private void move(Cell from, Direction direction, KeyEvent event) {
        int cells = event.isAltDown() ? LEAP : 1;
        Cell to = workspace
                .document()
                .scenario()
                .grid()
                .nearest(new Cell(from.x() + cells * direction.dx(), from.y() + cells * direction.dy()));
        if (!isTwoEnded()) {
            boolean draws = event.isShiftDown() && toolbox.shape().get() == Toolbox.Shape.PENCIL;
            stroke = !draws ? null : stroke != null ? stroke : Stroke.drawing(workspace, toolbox, from);
        }
        if (stroke != null) {
            stroke.extend(to, event.isShiftDown());
        }
        place(to);
    }

    private boolean isTwoEnded() {
        return toolbox.shape().get() == Toolbox.Shape.LINE || toolbox.shape().get() == Toolbox.Shape.RECTANGLE;
    }

    private void place(Cell cell) {
        canvas.cursors().onGrid().set(cell);
        canvas.reveal(workspace.document().scenario().grid().node(cell));
    }
}
