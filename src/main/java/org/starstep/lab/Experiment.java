package org.starstep.lab;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Words;
import org.starstep.scenario.Settings;

/**
 * All that decides the numbers of an experiment. Making one throws an {@link IllegalArgumentException}, with a message
 * for the user, if it cannot be run.
 *
 * @param walls how the random layout makes its maps; the other layouts ignore it
 * @param expected the slope that theory gives, if there is one
 */
public record Experiment(
        MapLayout layout,
        List<Integer> distances,
        Walls walls,
        Count count,
        List<Settings> series,
        @Nullable Double expected) {
    public static final List<Integer> USUAL_DISTANCES = List.of(10, 20, 30, 40, 50, 60, 70);
    public static final int MOST_SERIES = 12;
    public static final int MOST_RUNS = 1_000_000;

    /**
     * The choices of the random layout.
     *
     * @param densities the share of walls; with several, the experiment varies them in place of the distance
     * @param trials the number of maps for each distance or density
     */
    public record Walls(List<Double> densities, long seed, int trials) {
        public static final Walls USUAL = new Walls(List.of(0.2), 1, 20);
        private static final Walls NONE = new Walls(List.of(0.0), 1, 1);

        public Walls {
            densities = List.copyOf(densities);
            require(
                    !densities.isEmpty() && densities.stream().allMatch(density -> density >= 0 && density < 1),
                    "A density must be 0 or more and less than 1, such as 0.2.");
            require(Set.copyOf(densities).size() == densities.size(), "A density is listed twice.");
            require(trials >= 1, "There must be at least one trial.");
        }
    }

    public Experiment {
        distances = List.copyOf(distances);
        series = List.copyOf(series);
        walls = layout == MapLayout.RANDOM ? walls : Walls.NONE;
        require(
                !distances.isEmpty() && distances.stream().allMatch(d -> d >= 0 && d <= layout.mostDistance()),
                "In the " + layout.key() + " layout, a distance must be from 0 to " + layout.mostDistance() + ".");
        require(Set.copyOf(distances).size() == distances.size(), "A distance is listed twice.");
        require(
                distances.size() == 1 || walls.densities.size() == 1,
                "Vary one thing at a time: with several densities, give one distance, such as 50.");
        require(
                !series.isEmpty() && series.size() <= MOST_SERIES,
                "An experiment has from 1 to " + MOST_SERIES + " series.");
        require(
                series.stream().noneMatch(Settings::hasSensor),
                "The lab counts one search of a map that is known, so a series cannot have a sensor-range.");
        long runs = (long) distances.size() * walls.densities.size() * walls.trials * series.size();
        require(
                runs <= MOST_RUNS,
                "That makes " + Words.number(runs) + " runs, and the limit is " + Words.number(MOST_RUNS) + ".");
        require(
                expected == null || expected == 0 || (Math.abs(expected) >= 1e-9 && Math.abs(expected) <= 1e9),
                "The size of an expected slope must be 0, or from 0.000000001 to 1000000000.");
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    /** Whether the share of walls is varied, and not the distance. */
    public boolean variesDensity() {
        return walls.densities.size() > 1;
    }

    /** Whether there are several maps for each value that is varied, and so a spread. */
    public boolean isRepeated() {
        return walls.trials > 1;
    }

    /** The letter for what is varied. */
    public String symbol() {
        return variesDensity() ? "p" : "D";
    }

    /** What is varied: the distance, or the walls in per cent. */
    public double x(Trial trial) {
        return variesDensity() ? percent(trial.density()) : trial.distance();
    }

    static double percent(double density) {
        return BigDecimal.valueOf(density).movePointRight(2).doubleValue();
    }

    /** Every trial. Those of one distance and density stand together. */
    public List<Trial> trials() {
        List<Trial> trials = new ArrayList<>();
        for (int distance : distances) {
            for (double density : walls.densities) {
                for (int number = 1; number <= walls.trials; number++) {
                    trials.add(new Trial(distance, density, number));
                }
            }
        }
        return trials;
    }

    /** The command line that runs this experiment. */
    public String command() {
        StringBuilder command = new StringBuilder("starstep lab --layout " + layout.key());
        command.append(" --distances ").append(NumberLists.format(distances));
        if (layout == MapLayout.RANDOM) {
            command.append(" --density ").append(NumberLists.format(walls.densities));
            command.append(" --seed ").append(walls.seed).append(" --trials ").append(walls.trials);
        }
        command.append(" --count ").append(count.key());
        if (expected != null) {
            command.append(" --expect ").append(NumberLists.plain(expected));
        }
        for (Settings settings : series) {
            String text = settings.equals(Settings.DEFAULTS)
                    ? "algorithm=" + settings.text(Settings.ALGORITHM)
                    : settings.toString();
            command.append(" --series \"").append(text).append('"');
        }
        return command.toString();
    }
}
