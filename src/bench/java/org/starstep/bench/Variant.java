package org.starstep.bench;

import org.starstep.grid.Grid;
import org.starstep.grid.generate.Generator;
import org.starstep.io.ScenQuery;
import org.starstep.scenario.Scenario;

/** A change to the Moving AI rules. */
public enum Variant {
    TERRAIN("terrain", "8", "high-g"),
    FOUR_MOVES("4 moves", "4", "high-g"),
    HIGH_G("high-g", "8", "high-g"),
    LOW_G("low-g", "8", "low-g"),
    FIFO("fifo", "8", "fifo"),
    LIFO("lifo", "8", "lifo"),
    POSITION("position", "8", "position");

    final String label;
    private final String moves;
    private final String tieBreak;

    Variant(String label, String moves, String tieBreak) {
        this.label = label;
        this.moves = moves;
        this.tieBreak = tieBreak;
    }

    /** Terrain is that of the generator, laid between the map's walls. */
    Grid ground(Grid map) {
        if (this != TERRAIN) {
            return map;
        }
        Grid hills = Generator.TERRAIN
                .generate(map.width(), map.height(), 1, Generator.TERRAIN.defaultDensity())
                .grid();
        return Grid.of(map.width(), map.height(), (x, y) -> map.terrain(x, y) * hills.terrain(x, y));
    }

    Scenario scenario(Grid ground, ScenQuery query) {
        return Scenario.of(ground, query.start(), query.goal())
                .with("moves", moves)
                .with("tie-break", tieBreak);
    }

    GdxAiSolver peer(Grid ground) {
        return new GdxAiSolver(ground, this != FOUR_MOVES);
    }

    /** The peer has no choice of tie-break, so one run of it serves for all five. */
    Variant forPeer() {
        return this == TERRAIN || this == FOUR_MOVES ? this : HIGH_G;
    }
}
