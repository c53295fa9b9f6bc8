package org.starstep;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Edits;
import org.starstep.scenario.Round;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** Random scenarios that suit each algorithm of the table. */
public final class Family {
    private Family() {}

    /** A map with any moves and the safe heuristic: tiny for IDA*, which explodes, and plain for JPS. */
    public static Scenario safe(Algorithm algorithm, Random random, int largestSide) {
        int side = algorithm == Algorithm.IDA ? 4 : largestSide;
        double walls = random.nextDouble() * 0.45;
        double terrain = algorithm == Algorithm.JPS || random.nextBoolean() ? 0 : random.nextDouble();
        Grid grid = Grid.of(1 + random.nextInt(side), 1 + random.nextInt(side), (x, y) -> {
            if (random.nextDouble() < walls) {
                return Grid.WALL;
            }
            return random.nextDouble() < terrain ? 1 + random.nextInt(algorithm == Algorithm.IDA ? 2 : 9) : Grid.FREE;
        });
        Cell start = anyCell(grid, random);
        Cell goal = random.nextInt(20) == 0 ? start : anyCell(grid, random);
        return Scenario.of(grid.with(start, Grid.FREE).with(goal, Grid.FREE), start, goal)
                .with(Settings.ALGORITHM, algorithm)
                .with("moves", any(random, "4", "8", "8-cut", "8-any"))
                .with("tie-break", any(random, "high-g", "low-g", "fifo", "lifo", "position"))
                .with("diagonal-cost", any(random, "sqrt2", "sqrt2", "1", "1.4", "2"))
                .with("neighbour-order", any(random, "N", "W,S,E", "SE,NW,S"))
                .with("heuristic", any(random, "auto", "auto", "zero", "chebyshev", "perfect", "max(dx, dy) / 2"))
                .with("cluster-size", any(random, "2", "3", "7", "10"));
    }

    /** The same under any heuristic, limit and sensor, and with a few rounds. */
    public static Scenario wild(Algorithm algorithm, Random random) {
        Scenario scenario = safe(algorithm, random, 10)
                .with("weight", any(random, "1", "1", "0", "1.5", "40"))
                .with("reopen", any(random, "yes", "yes", "no"))
                .with("max-expansions", any(random, "2000", "2000", "2000", "0", "7"));
        if (random.nextBoolean()) {
            scenario = scenario.with("heuristic", any(random, "manhattan", "euclidean", "(x * 7 + y * 3) % 11"))
                    .with("sensor-range", any(random, "all", "1", "2"));
        }
        return withRounds(scenario, random, random.nextInt(4));
    }

    /** Each round changes a few cells, and now and then moves an end. */
    public static Scenario withRounds(Scenario scenario, Random random, int count) {
        List<Round> rounds = new ArrayList<>();
        boolean plain = scenario.settings().algorithm() == Algorithm.JPS;
        Scenario now = scenario;
        while (rounds.size() < count) {
            Grid grid = now.grid();
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int kind = random.nextInt(plain ? 3 : 4);
                grid = grid.with(anyCell(grid, random), kind < 3 ? Math.min(kind, Grid.FREE) : 1 + random.nextInt(9));
            }
            Scenario next = Edits.moveEnds(
                    Edits.redraw(now, grid),
                    random.nextInt(4) == 0 ? anyCell(grid, random) : now.start(),
                    random.nextInt(25) == 0 ? anyCell(grid, random) : now.goal());
            rounds.add(Round.between(now, next));
            now = rounds.get(rounds.size() - 1).applyTo(now);
        }
        return scenario.withRounds(rounds);
    }

    private static Cell anyCell(Grid grid, Random random) {
        return new Cell(random.nextInt(grid.width()), random.nextInt(grid.height()));
    }

    private static String any(Random random, String... values) {
        return values[random.nextInt(values.length)];
    }
}
