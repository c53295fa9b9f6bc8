package org.starstep.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.io.EnumNames;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Matchup;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Series;
import org.starstep.scenario.Settings;
import picocli.CommandLine.Option;

/** The options that name the searches of a comparison. */
final class SeriesOptions {
    @Option(
            names = "--series",
            paramLabel = "SETTINGS",
            description =
                    "One search to compare, such as \"algorithm=astar;heuristic=euclidean\". Repeat it for the others.")
    List<String> series = new ArrayList<>();

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description =
                    "A ready comparison: dijkstra, distances, graph-heuristics, tie-breaks, weights or reopening.")
    @Nullable
    String preset;

    boolean isGiven() {
        return preset != null || !series.isEmpty();
    }

    /** The scenario's own settings hold for every series that does not say otherwise. */
    Comparison compare(Scenario scenario, PrintWriter err) {
        List<Settings> panes = new ArrayList<>();
        if (preset != null) {
            panes.addAll(EnumNames.named(Matchup.values(), preset, "a preset").panes(scenario.settings()));
        }
        series.forEach(text -> panes.add(Series.parse(text, scenario.settings())));
        if (panes.isEmpty()) {
            throw new IllegalArgumentException(
                    "Say what to compare, as in --series heuristic=octile --series heuristic=zero, or --preset distances.");
        }
        if (!scenario.rounds().isEmpty()) {
            err.println("A comparison is of the first search, so the rounds of changes are left out.");
        }
        return Comparison.record(scenario, panes);
    }
}
