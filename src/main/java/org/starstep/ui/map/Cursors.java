package org.starstep.ui.map;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.scenario.Scenario;
import org.starstep.ui.model.Timeline;

/** Where the keyboard's cursor is, on either kind of map. Both are null while it is off. */
final class Cursors {
    private final Timeline timeline;
    private final ObjectProperty<@Nullable Cell> onGrid = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable String> onGraph = new SimpleObjectProperty<>();

    Cursors(Timeline timeline) {
        this.timeline = timeline;
    }

    ObjectProperty<@Nullable Cell> onGrid() {
        return onGrid;
    }

    /** A node's name, since edits change the numbers. */
    ObjectProperty<@Nullable String> onGraph() {
        return onGraph;
    }

    /** The node under the cursor in the map on show, if there is one. */
    @Nullable
    Integer node() {
        Scenario scenario = timeline.scenario();
        if (!scenario.isGraph()) {
            Cell cell = onGrid.get();
            return cell == null ? null : scenario.grid().node(cell);
        }
        String name = onGraph.get();
        int node = name == null ? Graph.NO_NODE : scenario.graph().node(name);
        return node == Graph.NO_NODE ? null : node;
    }

    /** Calls a listener whenever the cursor moves, comes or goes. */
    void onMove(Runnable listener) {
        onGrid.addListener((property, before, now) -> listener.run());
        onGraph.addListener((property, before, now) -> listener.run());
    }

    void leave() {
        onGrid.set(null);
        onGraph.set(null);
    }
}
