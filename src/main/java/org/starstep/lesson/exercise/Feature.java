package org.starstep.lesson.exercise;

import java.util.List;
import java.util.Optional;
import org.starstep.grid.Moves;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Settings;
import org.starstep.search.Change;

/** Something that every exercise of a set can be made to show. */
public enum Feature {
    /** The tie rule decides a step. */
    TIE("a tie"),
    /** An open node gets a smaller g. */
    IMPROVEMENT("an improvement"),
    /** A closed node is reopened, and expanded again. */
    REOPENING("a reopening");

    private final String phrase;

    Feature(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }

    boolean showsIn(HandTrace trace) {
        List<HandTrace.Turn> turns = trace.turns();
        return switch (this) {
            case TIE -> turns.stream().anyMatch(turn -> turn.tied() > 1);
            case IMPROVEMENT ->
                Rules.isRanked(trace.scenario().settings())
                        && turns.stream()
                                .flatMap(turn -> turn.updates().stream())
                                .anyMatch(write -> write.change() == Change.IMPROVED);
            case REOPENING ->
                turns.stream().map(turn -> turn.taken().node()).distinct().count() < turns.size();
        };
    }

    /** Why no map can show it under some settings; empty if one may. */
    Optional<String> whyNever(Settings settings) {
        Algorithm algorithm = settings.algorithm();
        if (this == TIE) {
            return algorithm.whyUnused(Settings.TIE_BREAK);
        }
        if (this == IMPROVEMENT) {
            if (!Rules.isRanked(settings)) {
                return Optional.of(algorithm.noun() + " does not compare costs.");
            }
            return algorithm == Algorithm.DIJKSTRA
                            && !settings.isForGraph()
                            && settings.get(Settings.MOVES) == Moves.FOUR
                    ? Optional.of("With 4 moves, the first way that Dijkstra’s algorithm finds to a cell is the"
                            + " cheapest. Use 8 moves, or graphs.")
                    : Optional.empty();
        }
        if (!settings.applies(Settings.REOPEN)) {
            return algorithm.whyUnused(Settings.REOPEN);
        }
        if (!settings.get(Settings.REOPEN)) {
            return Optional.of("Reopening is switched off.");
        }
        return settings.isAlwaysConsistent()
                ? Optional.of("A* never reopens under a consistent heuristic. Use graphs with a table of h, a weight"
                        + " above 1, or a formula.")
                : Optional.empty();
    }
}
