package org.starstep.explain;

import org.starstep.graph.Cost;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;

/** Words for how a search ended, whatever its algorithm. */
final class Endings {
    private Endings() {}

    /** Such as "a path of 8 moves and cost 8". */
    static Prose path(Result result) {
        return Prose.of(
                "a path of {} and {}",
                Words.counted(result.route().size() - 1L, "move"),
                Prose.strong("cost " + Cost.format(result.exactCost())));
    }

    /** Whether the path is the shortest, and why the algorithm did not promise that. */
    static Prose quality(Result result) {
        return PathQuality.sentence(result).then(Prose.of("{}", result.caveat()));
    }

    static Prose limit(Recording recording) {
        return Prose.of(
                "The search stops at its {} of {}",
                Prose.strong("limit"),
                Words.counted(recording.query().maxExpansions(), "expansion"));
    }

    static Prose outOfMemory(Result result) {
        Prose ending = switch (result.outcome()) {
            case FOUND -> Prose.of("found {}", path(result));
            case NO_PATH -> Prose.of("found that there is {}", Prose.strong("no path"));
            case INTERRUPTED -> Prose.of("met the next change");
            case LIMIT -> Prose.of("stopped at its {}", Prose.strong("limit"));
        };
        return Prose.of(
                        "The recording ends here, because its memory is full. The search went on to {} and {}.",
                        Words.counted(result.counters().expanded(), "expansion"),
                        ending)
                .then(quality(result));
    }

    /** Such as "86% fewer" or "3 times as many". */
    static String against(long own, long reference) {
        if (own == reference) {
            return "just as many";
        }
        if (own > reference) {
            return reference == 0
                    ? "more"
                    : own < 2 * reference
                            ? percent(own - reference, reference) + " more"
                            : Words.number(Math.round((double) own / reference)) + " times as many";
        }
        return percent(reference - own, reference) + " fewer";
    }

    /** Only all of something is 100%. */
    private static String percent(long part, long whole) {
        double share = 100.0 * part / whole;
        return (share > 99 && part < whole
                        ? String.valueOf(Math.floor(10 * share) / 10).replace(".0", "")
                        : Math.max(1, Math.round(share)))
                + "%";
    }
}
