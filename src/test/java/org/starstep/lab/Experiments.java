package org.starstep.lab;

import java.util.List;
import java.util.stream.Stream;
import org.starstep.lab.Experiment.Walls;
import org.starstep.scenario.Series;
import org.starstep.scenario.Settings;

/** Short ways to make an experiment. */
final class Experiments {
    private Experiments() {}

    static Experiment of(MapLayout layout, String distances, Count count, Double expected, String... series) {
        return new Experiment(layout, NumberLists.distances(distances), Walls.USUAL, count, series(series), expected);
    }

    static Experiment random(String distances, double density, long seed, int trials, String... series) {
        return new Experiment(
                MapLayout.RANDOM,
                NumberLists.distances(distances),
                new Walls(List.of(density), seed, trials),
                Count.EXPANDED,
                series(series),
                null);
    }

    private static List<Settings> series(String... texts) {
        return Stream.of(texts)
                .map(text -> Series.parse(text, Settings.DEFAULTS))
                .toList();
    }
}
