package org.starstep.ui.map;

import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.starstep.ui.kit.Look;
import org.starstep.ui.model.Workspace;

/** The canvas with all that acts on it. */
public final class MapView extends StackPane {
    private final Toolbox toolbox = new Toolbox();
    private final MapCanvas canvas;
    private final Workspace workspace;
    private final KeyboardCursor gridCursor;
    private final GraphCursor graphCursor;

    public MapView(Workspace workspace, Look look) {
        canvas = new MapCanvas(workspace, look);
        this.workspace = workspace;
        GraphActions actions = new GraphActions(canvas, workspace);
        GraphHand graphHand = new GraphHand(canvas, workspace, toolbox, actions);
        gridCursor = new KeyboardCursor(canvas, workspace, toolbox);
        graphCursor = new GraphCursor(canvas, workspace, actions);
        new PointerInput(canvas, workspace, new GridHand(canvas, workspace, toolbox), graphHand).install();
        new CellMenu(canvas, workspace, new GraphMenu(actions)).install();
        CellCard card = new CellCard(canvas, workspace);
        card.opacityProperty().bind(actions.formView().visibleProperty().map(typing -> typing ? 0 : 1));
        getChildren().addAll(canvas, graphHand.bandView(), card, actions.formView());
        setMinSize(0, 0);
    }

    public MapCanvas canvas() {
        return canvas;
    }

    public Toolbox toolbox() {
        return toolbox;
    }

    /** Acts on a key that was pressed with the map in focus. Returns whether it was the cursor's. */
    public boolean handle(KeyEvent event) {
        return workspace.document().scenario().isGraph() ? graphCursor.handle(event) : gridCursor.handle(event);
    }
}
