package org.starstep.scenario;

import java.util.List;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** Changes to a scenario's map that keep its start and goal on free ground. */
public final class Edits {
    private Edits() {}

    /** Takes a redrawn grid of the same size, but for any wall on an end: that cell stays as it was. */
    public static Scenario redraw(Scenario scenario, Grid drawn) {
        Grid grid = drawn;
        for (Cell end : List.of(scenario.start(), scenario.goal())) {
            if (!grid.isFree(end)) {
                grid = grid.with(end, scenario.grid().terrain(end));
            }
        }
        return scenario.withGrid(grid);
    }

    /** Removes all walls and terrain, and the rounds that changed them. */
    public static Scenario clear(Scenario scenario) {
        return scenario.withRounds(List.of())
                .withGrid(Grid.filled(scenario.grid().width(), scenario.grid().height(), Grid.FREE));
    }

    /** Cuts or extends the map at its right and bottom. An end that is cut off moves to the nearest cell, and frees it. */
    public static Scenario resize(Scenario scenario, int width, int height) {
        Grid old = scenario.grid();
        Grid grid =
                Grid.of(width, height, (x, y) -> x < old.width() && y < old.height() ? old.terrain(x, y) : Grid.FREE);
        return withEndsOn(grid, scenario, grid.nearest(scenario.start()), grid.nearest(scenario.goal()));
    }

    /** Moves both ends, and takes away a wall that is in the way of one. */
    public static Scenario moveEnds(Scenario scenario, Cell start, Cell goal) {
        Grid grid = scenario.grid();
        return withEndsOn(grid, scenario, grid.nearest(start), grid.nearest(goal));
    }

    private static Scenario withEndsOn(Grid drawn, Scenario scenario, Cell start, Cell goal) {
        Grid grid = drawn;
        for (Cell end : List.of(start, goal)) {
            grid = grid.isFree(end) ? grid : grid.with(end, Grid.FREE);
        }
        return scenario.withMap(grid, start, goal);
    }

    /** An empty map with the start at its top left and the goal at its bottom right. */
    public static Scenario blank(int width, int height) {
        return Scenario.of(Grid.filled(width, height, Grid.FREE), new Cell(0, 0), new Cell(width - 1, height - 1));
    }
}
