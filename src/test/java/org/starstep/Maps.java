package org.starstep;

import java.util.List;
import java.util.Random;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Scenario;

/** Scenarios for tests, typed or drawn at random. */
public final class Maps {
    private Maps() {}

    public static Scenario typed(String... lines) {
        try {
            return MapFiles.parse(String.join("\n", lines), "test").scenario();
        } catch (MapFileException e) {
            throw new AssertionError(e);
        }
    }

    /** A small map under any settings at all. */
    public static Scenario random(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        double walls = random.nextDouble() * 0.35;
        double terrain = random.nextBoolean() ? 0 : random.nextDouble();
        Grid grid = Grid.of(1 + random.nextInt(14), 1 + random.nextInt(14), (x, y) -> {
            if (random.nextDouble() < walls) {
                return Grid.WALL;
            }
            return random.nextDouble() < terrain ? 1 + random.nextInt(9) : Grid.FREE;
        });
        Cell start = new Cell(random.nextInt(grid.width()), random.nextInt(grid.height()));
        Cell goal = new Cell(random.nextInt(grid.width()), random.nextInt(grid.height()));
        return Scenario.of(grid.with(start, Grid.FREE).with(goal, Grid.FREE), start, goal)
                .with("moves", any(random, "4", "8", "8-cut", "8-any"))
                .with(
                        "heuristic",
                        any(random, "auto", "zero", "manhattan", "euclidean", "chebyshev", "octile", "perfect"))
                .with("tie-break", any(random, "high-g", "low-g", "fifo", "lifo", "position"))
                .with("weight", any(random, "1", "1", "1", "0.5", "1.05", "1.5", "3", "40"))
                .with("reopen", any(random, "yes", "yes", "no"))
                .with("diagonal-cost", any(random, "sqrt2", "sqrt2", "1", "1.4", "2"))
                .with("neighbour-order", any(random, "N", "W,S,E", "SE,NW,S"))
                .with("max-expansions", any(random, "50000000", "50000000", "50000000", "0", "7"));
    }

    private static String any(Random random, String... values) {
        return List.of(values).get(random.nextInt(values.length));
    }
}
