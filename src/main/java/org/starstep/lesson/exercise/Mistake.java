package org.starstep.lesson.exercise;

import java.util.Map;
import java.util.Optional;
import org.starstep.io.EnumNames;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Coordinates;
import org.starstep.scenario.Settings;

/** A usual way to get a search wrong. Each is a variant of the search that can be run. */
public enum Mistake {
    TIE_BREAK("another tie-break"),
    STOPS_EARLY("stopping when the goal is generated"),
    NO_REOPENING("not reopening"),
    REOPENING("reopening, although closed nodes are to stay closed"),
    SWAPPED("x and y swapped"),
    IGNORES_G("ignoring g"),
    IGNORES_H("ignoring h"),
    ADDS_UP("ranking by g + h, as A* does"),
    STACK("a stack in place of the queue"),
    QUEUE("a queue in place of the stack"),
    NO_START("leaving out the start"),
    PATH_ONLY("giving the path in place of the order of expansions"),
    UNFINISHED("breaking off before the end");

    private final String phrase;

    Mistake(String phrase) {
        this.phrase = phrase;
    }

    /** Its name in JSON. */
    public String key() {
        return EnumNames.key(this);
    }

    String phrase(Settings settings) {
        if (this == TIE_BREAK && !settings.applies(Settings.TIE_BREAK)) {
            return "another order of neighbours";
        }
        boolean rowFirst = settings.get(Settings.COORDINATES) == Coordinates.ROW_COL;
        return this == SWAPPED && rowFirst ? phrase + " (the column before the row)" : phrase;
    }

    /** The settings that a student follows who makes it; empty if it cannot be made under these. */
    Optional<Settings> variant(Settings settings) {
        Algorithm algorithm = settings.algorithm();
        boolean reopens = settings.get(Settings.REOPEN);
        return switch (this) {
            case TIE_BREAK, STOPS_EARLY, NO_START, PATH_ONLY, UNFINISHED -> Optional.of(settings);
            case SWAPPED -> Optional.of(settings).filter(unused -> !settings.isForGraph());
            case NO_REOPENING, REOPENING ->
                Optional.of(settings.with(Settings.REOPEN, !reopens))
                        .filter(unused -> algorithm == Algorithm.ASTAR && reopens == (this == NO_REOPENING));
            default ->
                Optional.ofNullable(replacements().get(algorithm)).map(run -> settings.with(Settings.ALGORITHM, run));
        };
    }

    /** For each algorithm that was asked for, the one that is run in its place. */
    private Map<Algorithm, Algorithm> replacements() {
        return switch (this) {
            case IGNORES_G -> Map.of(Algorithm.ASTAR, Algorithm.GREEDY, Algorithm.DIJKSTRA, Algorithm.BFS);
            case IGNORES_H -> Map.of(Algorithm.ASTAR, Algorithm.DIJKSTRA, Algorithm.GREEDY, Algorithm.DIJKSTRA);
            case ADDS_UP -> Map.of(Algorithm.GREEDY, Algorithm.ASTAR, Algorithm.DIJKSTRA, Algorithm.ASTAR);
            case STACK -> Map.of(Algorithm.BFS, Algorithm.DFS);
            case QUEUE -> Map.of(Algorithm.DFS, Algorithm.BFS);
            default -> Map.of();
        };
    }
}
