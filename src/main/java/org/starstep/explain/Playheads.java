package org.starstep.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.search.Outcome;

/**
 * One position in all the searches of a comparison, with its words. A search that has ended stays at its last step. It
 * belongs to one thread at a time.
 */
public final class Playheads {
    private final Comparison comparison;
    private final List<Playhead> heads;
    private final List<String> names;
    private final List<String> titles;
    private final Playhead lead;

    public Playheads(Comparison comparison, int step) {
        this.comparison = comparison;
        heads = comparison.recordings().stream()
                .map(one -> new Playhead(one, step))
                .toList();
        PaneNames naming = new PaneNames(comparison.settings());
        names = naming.names();
        titles = naming.titles();
        lead = Collections.max(
                heads, Comparator.comparingInt(head -> head.recording().steps()));
    }

    public Comparison comparison() {
        return comparison;
    }

    public List<Playhead> heads() {
        return heads;
    }

    public List<String> titles() {
        return titles;
    }

    /** The playhead of the longest search, whose step is the comparison's. */
    public Playhead lead() {
        return lead;
    }

    public void seek(int step) {
        for (Playhead head : heads) {
            if (head.step() != Math.min(step, head.recording().steps())) {
                head.seek(step);
            }
        }
    }

    public Prose sentence() {
        if (lead.atEnd()) {
            return conclusion();
        }
        if (lead.atStart()) {
            Recording first = lead.recording();
            return Prose.of(
                    "{} searches begin at {}. They go on in step, until each has ended.",
                    heads.size() == 2 ? "Both" : "All " + Words.spelled(heads.size()),
                    Prose.strong(first.name(first.query().start())));
        }
        List<Prose> moves = new ArrayList<>();
        for (int pane : panes(head -> !head.atEnd() && head.frame().current() != Graph.NO_NODE)) {
            Playhead head = heads.get(pane);
            Prose cell = Prose.strong(head.recording().name(head.frame().current()));
            moves.add(Prose.of(moves.isEmpty() ? "{} expands {}" : "{} {}", names.get(pane), cell));
        }
        return (moves.isEmpty() ? Prose.EMPTY : Prose.of("{}.", Prose.list(moves)))
                .then(endings(panes(Playhead::atEnd)));
    }

    /** At the end, by how much the worst path is longer; before that, the step's equation in one pane. */
    public Prose equation(int preferredPane) {
        if (lead.atEnd()) {
            return heads.stream()
                    .map(head -> head.recording().result())
                    .filter(result -> result.excess() > 0)
                    .max(Comparator.comparingLong(Result::excess))
                    .map(PathQuality::equation)
                    .orElse(Prose.EMPTY);
        }
        int pane = heads.get(preferredPane).atEnd() ? heads.indexOf(lead) : preferredPane;
        Prose equation = heads.get(pane).beat().equation();
        return equation.equals(Prose.EMPTY) ? equation : Prose.of("{}: {}", names.get(pane), equation);
    }

    private Prose conclusion() {
        List<Integer> found = panes(head -> head.recording().result().found());
        List<Prose> longer = found.stream()
                .filter(pane -> !result(pane).isShortest())
                .map(pane -> Prose.of("{}", names.get(pane)))
                .toList();
        Prose quality = longer.isEmpty()
                ? Prose.of(
                        found.size() < 2
                                ? ""
                                : found.size() == 2 ? "Both paths are shortest." : "Every path is a shortest one.")
                : Prose.of(
                        longer.size() == 1 ? "The path of {} is {}." : "The paths of {} are {}.",
                        Prose.list(longer),
                        Prose.strong("not the shortest"));
        return endings(panes(head -> true)).then(quality);
    }

    /** One sentence for each outcome, with the quickest search first. */
    private Prose endings(List<Integer> panes) {
        Prose sentences = Prose.EMPTY;
        for (Outcome outcome : Outcome.values()) {
            List<Prose> clauses = new ArrayList<>();
            panes.stream()
                    .filter(pane -> result(pane).outcome() == outcome)
                    .sorted(Comparator.comparingLong(
                            pane -> result(pane).counters().expanded()))
                    .forEach(pane -> clauses.add(ending(pane, clauses.isEmpty())));
            sentences = clauses.isEmpty() ? sentences : sentences.then(Prose.of("{}.", Prose.list(clauses)));
        }
        return sentences;
    }

    private Prose ending(int pane, boolean first) {
        long expanded = result(pane).counters().expanded();
        Prose count = Prose.strong(Words.number(expanded));
        if (!first) {
            return Prose.of("{} after {}", names.get(pane), count);
        }
        String verb = switch (result(pane).outcome()) {
            case FOUND -> "reached the goal";
            case NO_PATH -> "found that there is no path";
            case LIMIT, INTERRUPTED -> "was stopped";
        };
        return Prose.of("{} {} after {} expansion{}", names.get(pane), verb, count, expanded == 1 ? "" : "s");
    }

    private Result result(int pane) {
        return heads.get(pane).recording().result();
    }

    private List<Integer> panes(Predicate<Playhead> condition) {
        return IntStream.range(0, heads.size())
                .filter(pane -> condition.test(heads.get(pane)))
                .boxed()
                .toList();
    }
}
