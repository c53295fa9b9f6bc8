package org.starstep.ui.panel;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.starstep.grid.Grid;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.map.Toolbox;

/** A column of tools beside the map. */
public final class ToolRail extends VBox {
    /** Lays out groups of buttons with a line between each and the next. */
    public ToolRail(List<List<Button>> groups) {
        getStyleClass().add("tool-groups");
        for (List<Button> group : groups) {
            if (!getChildren().isEmpty()) {
                getChildren().add(new Separator());
            }
            getChildren().addAll(group);
        }
    }

    /** Makes the terrain button show its cost, and offer the others when it is pressed. */
    public static Button withCostPicker(Button terrain, Toolbox toolbox) {
        Label badge = Parts.label("", "badge");
        badge.textProperty().bind(toolbox.cost().asString());
        StackPane.setAlignment(badge, Pos.TOP_RIGHT);
        Node icon = terrain.getGraphic();
        terrain.setGraphic(null);
        terrain.setGraphic(new StackPane(icon, badge));

        HBox costs = Parts.styled(new HBox(), "costs");
        PopOver popOver = Parts.popOver(Parts.captioned("Terrain cost", costs), PopOver.ArrowLocation.LEFT_CENTER);
        // A stroke that begins while it is open is drawn.
        popOver.setConsumeAutoHidingEvents(false);
        for (int cost = Grid.FREE; cost <= Grid.MAX_TERRAIN; cost++) {
            int chosen = cost;
            Button button = Parts.named(new Button(Integer.toString(cost)), "cost-" + cost, "Terrain cost " + cost);
            button.setOnAction(event -> {
                toolbox.chooseTerrain(chosen);
                popOver.hide();
            });
            costs.addEventHandler(KeyEvent.KEY_TYPED, event -> {
                if (event.getCharacter().equals(button.getText())) {
                    button.fire();
                }
            });
            costs.getChildren().add(button);
        }
        terrain.setOnAction(event -> {
            toolbox.ink().set(Toolbox.Ink.TERRAIN);
            popOver.show(terrain, -6);
            costs.getChildren().get(toolbox.cost().get() - Grid.FREE).requestFocus();
        });
        return terrain;
    }
}
