package org.starstep.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.starstep.lab.Count;
import org.starstep.lab.Experiment;
import org.starstep.lab.Experiment.Walls;
import org.starstep.lab.Keyed;
import org.starstep.lab.MapLayout;
import org.starstep.lab.NumberLists;
import org.starstep.lab.Preset;
import org.starstep.scenario.Series;
import org.starstep.scenario.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of {@code lab} that decide its numbers, and how they become an {@link Experiment}. */
final class LabChoices {
    private static final Experiment PLAIN = new Experiment(
            MapLayout.CORRIDOR,
            Experiment.USUAL_DISTANCES,
            Walls.USUAL,
            Count.EXPANDED,
            List.of(Settings.DEFAULTS),
            null);

    @Option(
            names = "--experiment",
            paramLabel = "NAME",
            description = "Starts from a ready-made experiment: corridor, pruning, ties, euclidean or jps.")
    @Nullable
    String preset;

    @Option(names = "--layout", paramLabel = "NAME", description = "corridor (the default), open, diagonal or random.")
    @Nullable
    String layout;

    @Option(
            names = "--distances",
            paramLabel = "LIST",
            description = "Such as 5,10,20 or 10,20,...,200. Default: 10,20,30,40,50,60,70.")
    @Nullable
    String distances;

    @Option(
            names = "--count",
            paramLabel = "NAME",
            description = "What is fitted: expanded (the default), relaxed, inserted, reopened, openOps or maxOpen.")
    @Nullable
    String count;

    @Option(names = "--expect", paramLabel = "SLOPE", description = "The slope that theory gives.")
    @Nullable
    String expected;

    @Option(
            names = "--series",
            paramLabel = "SETTINGS",
            description = "One series, such as \"algorithm=astar;heuristic=euclidean\". Repeat it for more.")
    List<String> series = new ArrayList<>();

    @Option(
            names = "--density",
            paramLabel = "LIST",
            description = "The share of random walls. Several are compared at one distance. Default: 0.2.")
    @Nullable
    String densities;

    @Option(names = "--trials", paramLabel = "N", description = "Random maps for each point. Default: 20.")
    @Nullable
    Integer trials;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the random maps. Default: 1.")
    @Nullable
    Long seed;

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if an option is wrong. */
    Experiment experiment(CommandSpec command) {
        Experiment base = parsed(
                "--experiment",
                preset,
                text -> Keyed.parse(Preset.values(), text).experiment(),
                PLAIN);
        MapLayout chosen = parsed("--layout", layout, text -> Keyed.parse(MapLayout.values(), text), base.layout());
        if (chosen != MapLayout.RANDOM && (densities != null || trials != null || seed != null)) {
            throw new IllegalArgumentException("--density, --trials and --seed need --layout random.");
        }
        Walls usual = base.layout() == MapLayout.RANDOM ? base.walls() : Walls.USUAL;
        return new Experiment(
                chosen,
                parsed("--distances", distances, NumberLists::distances, base.distances()),
                new Walls(
                        parsed("--density", densities, NumberLists::densities, usual.densities()),
                        Objects.requireNonNullElse(seed, usual.seed()),
                        Objects.requireNonNullElse(trials, usual.trials())),
                parsed("--count", count, text -> Keyed.parse(Count.values(), text), base.count()),
                series(base, command),
                expected == null ? base.expected() : Cli.parsed("--expect", expected, NumberLists::slope));
    }

    /** The options of the settings hold for every series that does not say otherwise. */
    private List<Settings> series(Experiment base, CommandSpec command) {
        if (series.isEmpty()) {
            return base.series().stream()
                    .map(settings -> SettingOptions.override(settings, command))
                    .toList();
        }
        Settings shared = SettingOptions.override(Settings.DEFAULTS, command);
        return series.stream()
                .map(text -> Cli.parsed("--series", text, given -> Series.parse(given, shared)))
                .toList();
    }

    private static <T> T parsed(String option, @Nullable String text, Function<String, T> parser, T otherwise) {
        return text == null ? otherwise : Cli.parsed(option, text, parser);
    }
}
