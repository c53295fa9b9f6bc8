package org.starstep.lab;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.scenario.Algorithm;

/** Sets expanded, relaxed and inserted side by side, since handouts often call one of them by another's name. */
record ThreeCounts(Curve curve) {
    static final List<Count> COUNTS = List.of(Count.EXPANDED, Count.RELAXED, Count.INSERTED);

    Prose explain() {
        if (total(Count.EXPANDED) == 0) {
            return Prose.EMPTY;
        }
        return laws().then(relaxations()).then(insertions()).then(misnamed());
    }

    private long total(Count count) {
        return curve.finished().stream()
                .mapToLong(run -> count.of(run.counters()))
                .sum();
    }

    private Optional<Fit> exactLine(Count count) {
        return curve.lineOf(count).filter(fit -> fit.isExact() && fit.points() > 2);
    }

    private Prose law(Count count) {
        return Numbers.line(exactLine(count).orElseThrow(), curve.experiment().symbol());
    }

    private Prose laws() {
        if (COUNTS.stream().allMatch(count -> exactLine(count).isPresent())) {
            List<Prose> laws = COUNTS.stream()
                    .map(count -> Prose.of("{} = {}", Prose.strong(count.key()), law(count)))
                    .toList();
            return Prose.of("The three counts are {}.", Prose.list(laws));
        }
        List<Prose> totals = COUNTS.stream()
                .map(count -> Prose.of("{} {}", Words.number(total(count)), Prose.strong(count.key())))
                .toList();
        return Prose.of("All runs together count {}.", Prose.list(totals));
    }

    private Prose relaxations() {
        String each = Numbers.of((double) total(Count.RELAXED) / (double) total(Count.EXPANDED));
        return Prose.of(
                "On average, expanding a cell relaxes {} other {}, that is, gives {} a first or a smaller _g_.",
                each,
                each.equals("1") ? "cell" : "cells",
                each.equals("1") ? "it" : "them");
    }

    /** The sum holds for A* and Dijkstra. Others may open several starts, or put a cell back without relaxing it. */
    private Prose insertions() {
        Algorithm algorithm = curve.settings().algorithm();
        if (algorithm == Algorithm.JPS) {
            return Prose.of("These are jump points: the cells that JPS scans between them are in no count.");
        }
        if (algorithm == Algorithm.HPA) {
            return Prose.of("These are nodes of the abstract graph: the work of building it is in no count.");
        }
        if (algorithm != Algorithm.ASTAR && algorithm != Algorithm.DIJKSTRA) {
            return Prose.EMPTY;
        }
        long improvements = total(Count.RELAXED) + curve.finished().size() - total(Count.INSERTED);
        if (improvements == 0) {
            return Prose.of("Each of those enters the open set, and so does the start, which makes one more.");
        }
        return Prose.of(
                "In {} the cell was open already, so it was not inserted again.", Words.counted(improvements, "case"));
    }

    /** Where the expected slope is that of the relaxations and not of the expansions. */
    Prose misnamed() {
        Double expected = curve.experiment().expected();
        if (expected == null
                || !Stream.of(Count.EXPANDED, Count.RELAXED)
                        .allMatch(of -> exactLine(of).isPresent())) {
            return Prose.EMPTY;
        }
        return exactLine(Count.RELAXED).orElseThrow().hasSlope(expected)
                        && !exactLine(Count.EXPANDED).orElseThrow().hasSlope(expected)
                ? Prose.of(
                        "A law stated as “{} expansions” counts the neighbours relaxed; the cells expanded are {}.",
                        law(Count.RELAXED),
                        law(Count.EXPANDED))
                : Prose.EMPTY;
    }
}
