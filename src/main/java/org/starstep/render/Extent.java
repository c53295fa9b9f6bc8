package org.starstep.render;

import org.jspecify.annotations.Nullable;
import org.starstep.grid.Grid;
import org.starstep.scenario.Scenario;

/**
 * The size of what a viewport shows: a grid in cells, or a named graph in the ems of its plane.
 *
 * @param plane null for a grid
 */
public record Extent(double width, double height, @Nullable Plane plane) {
    // In points.
    private static final int LARGEST_FITTED_CELL = 190;
    private static final int LARGEST_FITTED_EM = 30;

    public static Extent of(Grid grid) {
        return new Extent(grid.width(), grid.height(), null);
    }

    public static Extent of(Plane plane) {
        return new Extent(plane.width(), plane.height(), plane);
    }

    /** Every node of a graph must have a position. */
    public static Extent of(Scenario scenario) {
        return scenario.isGraph() ? of(Plane.of(scenario.graph())) : of(scenario.grid());
    }

    /** The most points that a cell or an em gets when the whole map is fitted. */
    double largestUnit() {
        return plane == null ? LARGEST_FITTED_CELL : LARGEST_FITTED_EM;
    }
}
