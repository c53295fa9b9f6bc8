package org.starstep.ui.map;

import javafx.scene.layout.StackPane;
import org.starstep.ui.kit.Look;
import org.starstep.ui.model.Workspace;

/** The canvas with all that acts on it. */
public final class MapView extends StackPane {
    private final Toolbox toolbox = new Toolbox();
    private final MapCanvas canvas;
    private final KeyboardCursor keyboard;

    public MapView(Workspace workspace, Look look) {
        canvas = new MapCanvas(workspace, look);
        keyboard = new KeyboardCursor(canvas, workspace, toolbox);
        new PointerInput(canvas, workspace, toolbox).install();
        new CellMenu(canvas, workspace).install();
        getChildren().addAll(canvas, new CellCard(canvas, workspace));
        setMinSize(0, 0);
    }

    public MapCanvas canvas() {
        return canvas;
    }

    public Toolbox toolbox() {
        return toolbox;
    }

    public KeyboardCursor keyboard() {
        return keyboard;
    }
}
