package org.starstep.lab;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.starstep.lab.Experiment.Walls;
import org.starstep.scenario.Series;
import org.starstep.scenario.Settings;

/** The ready-made experiments. They hold choices only: what they show is found by running them. */
public enum Preset implements Keyed {
    CORRIDOR("corridor", "The 3D law in a corridor"),
    PRUNING("pruning", "Dijkstra against A*"),
    TIES("ties", "Tie-breaks on a plateau"),
    EUCLIDEAN("euclidean", "Euclidean against Manhattan"),
    JPS("jps", "JPS against A* among walls");

    private final String key;
    private final String label;

    Preset(String key, String label) {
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

    /** The ready-made experiment that is this very one, if there is one. */
    public static Optional<Preset> of(Experiment experiment) {
        return Stream.of(values())
                .filter(preset -> preset.experiment().equals(experiment))
                .findFirst();
    }

    public Experiment experiment() {
        return switch (this) {
            case CORRIDOR ->
                new Experiment(
                        MapLayout.CORRIDOR, Experiment.USUAL_DISTANCES, Walls.USUAL, Count.RELAXED, series(""), 3.0);
            case PRUNING -> expansions(MapLayout.OPEN, series("algorithm=dijkstra", ""));
            case TIES -> expansions(MapLayout.DIAGONAL, series("tie-break=high-g", "tie-break=fifo"));
            case EUCLIDEAN -> expansions(MapLayout.DIAGONAL, series("heuristic=manhattan", "heuristic=euclidean"));
            case JPS ->
                new Experiment(
                        MapLayout.RANDOM,
                        List.of(50),
                        new Walls(NumberLists.densities("0,0.05,...,0.3"), 1, 100),
                        Count.OPEN_OPS,
                        series("moves=8", "algorithm=jps;moves=8"),
                        null);
        };
    }

    private static Experiment expansions(MapLayout layout, List<Settings> series) {
        return new Experiment(layout, Experiment.USUAL_DISTANCES, Walls.USUAL, Count.EXPANDED, series, null);
    }

    private static List<Settings> series(String... texts) {
        return Stream.of(texts)
                .map(text -> Series.parse(text, Settings.DEFAULTS))
                .toList();
    }
}
