package org.starstep.ui.map;

import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.NamedGraph;
import org.starstep.render.Extent;
import org.starstep.render.Plane;
import org.starstep.render.Viewport;
import org.starstep.scenario.Scenario;

/** Keeps the view of a graph still while it is edited. Left to itself, the view would fit the graph anew after each move. */
final class PlaneHolder {
    private @Nullable Plane held;
    private boolean frozen;

    Extent extent(Scenario scenario) {
        if (!scenario.isGraph() || held == null) {
            return Extent.of(scenario);
        }
        return Extent.of(frozen ? held : held.withTypeOf(Plane.of(scenario.graph())));
    }

    /** Holds the plane as it is shown now. While it is frozen, the cards keep their size too. */
    void hold(Scenario scenario, boolean freeze) {
        held = extent(scenario).plane();
        frozen = freeze;
    }

    void thaw() {
        frozen = false;
    }

    void release() {
        held = null;
        frozen = false;
    }

    /** Lets go if a view that is meant to show all has lost sight of a node. */
    void keepAllIn(Viewport view, NamedGraph graph) {
        Rectangle area = view.visibleMap();
        area.grow((int) -view.cellSize(), (int) -view.cellSize());
        if (held != null
                && !frozen
                && !graph.vertices().stream()
                        .allMatch(vertex -> area.contains(view.centreX(vertex), view.centreY(vertex)))) {
            release();
        }
    }
}
