package org.starstep.export;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.starstep.explain.Guide;
import org.starstep.explain.Listing;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** The words that name a search and its steps, in every format. */
final class Captions {
    private Captions() {}

    static String title(Exhibit exhibit) {
        Scenario scenario = exhibit.recording().scenario();
        String title = scenario.title().replaceAll("\\p{Cc}", " ").strip();
        return !title.isEmpty()
                ? title
                : exhibit.isComparison() ? "Comparison" : algorithm(scenario.settings()) + " search";
    }

    /** Such as "A* · Manhattan · 4 ways". */
    static String settings(Exhibit exhibit) {
        Comparison comparison = exhibit.comparison();
        if (comparison != null && exhibit.recording().scenario().isGraph()) {
            return comparison.settings().size() + " searches";
        }
        if (comparison != null) {
            return comparison.settings().stream()
                    .map(pane -> Settings.MOVES.describe(pane.get(Settings.MOVES)))
                    .distinct()
                    .collect(Collectors.joining(" and ", comparison.settings().size() + " searches · ", ""));
        }
        Settings settings = exhibit.recording().scenario().settings();
        return algorithm(settings)
                + (settings.algorithm().usesHeuristic() ? " · " + Words.heuristic(settings.inForce()) : "")
                + (settings.exists(Settings.MOVES)
                        ? " · " + Settings.MOVES.describe(settings.get(Settings.MOVES))
                        : "");
    }

    static String step(Recording recording, int step) {
        return "Step " + Words.number(step) + " of " + Words.number(recording.steps());
    }

    /** The first open nodes in order, each with its key, such as f. */
    static String openSet(Playhead playhead, int mostNamed) {
        Guide guide = playhead.guide();
        Listing open = guide.open(playhead);
        String named = IntStream.range(0, Math.min(open.size(), mostNamed))
                .mapToObj(place -> guide.row(playhead, open.get(place), ""))
                .map(row -> row.get(0) + ": " + row.get(3))
                .collect(Collectors.joining("; "));
        return open.size() > mostNamed ? named + "; " + more(open.size() - mostNamed) : named;
    }

    static String more(int count) {
        return "and " + Words.number(count) + " more";
    }

    private static String algorithm(Settings settings) {
        return Settings.ALGORITHM.describe(settings.get(Settings.ALGORITHM));
    }
}
