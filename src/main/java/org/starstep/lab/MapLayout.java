package org.starstep.lab;

import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Scenario;

/** The kinds of map that an experiment makes for a distance. */
public enum MapLayout implements Keyed {
    CORRIDOR("corridor", "Corridor"),
    OPEN("open", "Open field"),
    DIAGONAL("diagonal", "Diagonal goal"),
    RANDOM("random", "Random walls");

    private final String key;
    private final String label;

    MapLayout(String key, String label) {
        this.key = key;
        this.label = label;
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String label() {
        return label;
    }

    /** The largest distance whose map is not too large. */
    int mostDistance() {
        return this == CORRIDOR ? Grid.MAX_SIDE - 1 : (Grid.MAX_SIDE - 3) / 2;
    }

    int width(int distance) {
        return this == CORRIDOR ? distance + 1 : 2 * distance + 3;
    }

    int height(int distance) {
        return this == CORRIDOR ? 3 : width(distance);
    }

    Cell start(int distance) {
        return this == CORRIDOR ? new Cell(0, 1) : new Cell(distance + 1, distance + 1);
    }

    /** The map of a layout that has no walls. */
    Scenario empty(int distance) {
        Cell start = start(distance);
        int south = this == DIAGONAL ? distance / 2 : 0;
        return Scenario.of(
                Grid.filled(width(distance), height(distance), Grid.FREE),
                start,
                new Cell(start.x() + distance - south, start.y() + south));
    }
}
