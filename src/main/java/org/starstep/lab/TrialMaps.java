package org.starstep.lab;

import java.util.Comparator;
import java.util.Optional;
import java.util.SplittableRandom;
import org.starstep.graph.Interruption;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.Moves;
import org.starstep.grid.Ring;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/**
 * Makes the maps of an experiment. A map follows from the seed and its trial alone, so it is the same on any thread and
 * need not be kept. It belongs to the thread of its runner.
 */
public final class TrialMaps {
    private static final int MOST_DRAWS = 1000;
    private static final long MOST_CELLS_DRAWN = 400_000_000;

    private final Experiment experiment;
    private final Runner runner;
    private final Ring ring = new Ring();

    /** The moves that a distance is counted in: the strictest of any series, so that all can reach the goal. */
    private final Settings measure;

    public TrialMaps(Experiment experiment, Runner runner) {
        this.experiment = experiment;
        this.runner = runner;
        measure = movesOf(strictest(experiment));
    }

    static Settings strictest(Experiment experiment) {
        return experiment.series().stream()
                .min(Comparator.comparing(settings -> settings.get(Settings.MOVES)))
                .orElseThrow();
    }

    /** The default search under the moves of some settings. */
    static Settings movesOf(Settings settings) {
        return Settings.DEFAULTS
                .with(Settings.MOVES, settings.get(Settings.MOVES))
                .with(Settings.DIAGONAL_COST, settings.get(Settings.DIAGONAL_COST))
                .with(Settings.NEIGHBOUR_ORDER, settings.get(Settings.NEIGHBOUR_ORDER));
    }

    /**
     * The map and the ends of a trial.
     *
     * @throws IllegalArgumentException with a message for the user, if the walls are too dense for the distance
     */
    public Scenario of(Trial trial) {
        MapLayout layout = experiment.layout();
        if (layout != MapLayout.RANDOM) {
            return layout.empty(trial.distance());
        }
        SplittableRandom random = new SplittableRandom(experiment.walls().seed());
        for (long part : new long[] {trial.distance(), Double.doubleToLongBits(trial.density()), trial.number()}) {
            random = new SplittableRandom(random.nextLong() ^ part);
        }
        int side = layout.width(trial.distance());
        Cell start = layout.start(trial.distance());
        long draws = Math.min(MOST_DRAWS, MOST_CELLS_DRAWN / side / side);
        for (int draw = 0; draw < draws; draw++) {
            Interruption.check();
            Grid grid = scatter(side, trial.density(), random).with(start, Grid.FREE);
            Optional<Scenario> map =
                    withGoal(new Scenario(grid, start, start, measure, "", ""), trial.distance(), random);
            if (map.isPresent()) {
                return map.get();
            }
        }
        throw new IllegalArgumentException("At density " + NumberLists.plain(trial.density())
                + " the walls shut the start in: none of " + draws + " maps had a cell " + trial.distance()
                + " moves away. Use a lower density or shorter distances.");
    }

    private static Grid scatter(int side, double density, SplittableRandom random) {
        long threshold = (long) (density * 0x1p62);
        // The sign of the difference is 1 for a free cell and 0 for a wall, with no branch to mispredict.
        return Grid.of(side, side, (x, y) -> (int) ((threshold - 1 - (random.nextLong() >>> 2)) >>> 63));
    }

    /** Picks evenly among the cells that take this many moves to reach, and whose cheapest path has no more. */
    private Optional<Scenario> withGoal(Scenario map, int distance, SplittableRandom random) {
        int[] nodes = ring.around(runner.graphOf(map), map.start(), distance);
        for (int left = nodes.length; left > 0; left--) {
            int picked = (int) Long.remainderUnsigned(random.nextLong(), left);
            Scenario tried = map.withEnds(map.start(), map.grid().cell(nodes[picked]));
            // With diagonal moves, the path of least cost may have more moves than the path of fewest.
            if (measure.get(Settings.MOVES) == Moves.FOUR
                    || runner.solve(tried).path().size() == distance + 1) {
                return Optional.of(tried);
            }
            nodes[picked] = nodes[left - 1];
        }
        return Optional.empty();
    }
}
