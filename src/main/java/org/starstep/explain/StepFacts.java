package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.scenario.Recording;
import org.starstep.search.TieBreak;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;
import org.starstep.trace.Status;
import org.starstep.trace.Write;

/** What a step did and why, worked out from its events and the frame before it. The trace stores none of this. */
final class StepFacts {
    /** The kinds of step. */
    enum Kind {
        START,
        EXPANSION,
        FOUND,
        NO_PATH,
        LIMIT
    }

    final Recording recording;
    final int step;
    final Kind kind;

    /** The node that the step took, or would have taken next; the start in the first step. */
    final int node;

    final long g;
    final long h;
    final int openCount;

    /** How many open nodes shared the least f. */
    final int tied;

    /** The next in the order, if the tie-break could not tell it from {@link #node}. */
    final int equalRival;

    final List<Look> looks;

    /** Reads the frame, which must stand at the end of the step before. */
    StepFacts(Recording recording, Frame before) {
        this.recording = recording;
        step = before.step() + 1;
        kind = kindOf(recording, step);
        OpenOrder order = new OpenOrder(before, recording.query());
        openCount = order.size();
        node = openCount == 0 ? recording.query().start() : order.node(0);
        g = openCount == 0 ? 0 : before.g(node);
        h = recording.h(node);
        tied = openCount == 0 ? 0 : order.tiedForFirst();
        equalRival = tied > 1 && rank(before, order.node(1)) == rank(before, node) ? order.node(1) : Graph.NO_NODE;
        looks = kind == Kind.EXPANSION ? lookAround(before) : List.of();
    }

    private static Kind kindOf(Recording recording, int step) {
        if (step == 1) {
            return Kind.START;
        }
        if (step < recording.result().counters().steps()) {
            return Kind.EXPANSION;
        }
        return switch (recording.result().outcome()) {
            case FOUND -> Kind.FOUND;
            case NO_PATH -> Kind.NO_PATH;
            case LIMIT, INTERRUPTED -> Kind.LIMIT;
        };
    }

    private long rank(Frame frame, int open) {
        return tieBreak().rank(frame.g(open), frame.changedAt(open));
    }

    private List<Look> lookAround(Frame before) {
        Grid grid = recording.scenario().grid();
        Cell from = grid.cell(node);
        List<Write> writes = recording.trace().writesOf(step);
        List<Look> seen = new ArrayList<>();
        for (Direction direction : recording.gridGraph().rules().order()) {
            Cell cell = from.step(direction);
            if (!grid.contains(cell)) {
                continue;
            }
            int neighbour = grid.node(cell);
            if (recording.gridGraph().isLegal(from, direction)) {
                long cost = recording.graph().cost(node, neighbour);
                seen.add(new Look(direction, neighbour, verdict(neighbour, before, writes), cost, before.g(neighbour)));
            } else {
                Verdict verdict = grid.isFree(cell) ? Verdict.BLOCKED : Verdict.WALL;
                seen.add(new Look(direction, neighbour, verdict, 0, Cost.INFINITE));
            }
        }
        return seen;
    }

    private Verdict verdict(int neighbour, Frame before, List<Write> writes) {
        for (Write write : writes) {
            if (write.node() == neighbour) {
                return switch (write.change()) {
                    case IMPROVED -> Verdict.IMPROVED;
                    case REOPENED -> Verdict.REOPENED;
                    default -> Verdict.NEW;
                };
            }
        }
        boolean skipped =
                before.status(neighbour) == Status.CLOSED && !recording.query().reopen();
        return skipped ? Verdict.STAYS_CLOSED : Verdict.NO_BETTER;
    }

    TieBreak tieBreak() {
        return recording.query().tieBreak();
    }

    /** A node's name, set strong. */
    Prose name(int named) {
        return Prose.strong(recording.name(named));
    }

    List<Look> looks(Verdict verdict) {
        return looks.stream().filter(look -> look.verdict() == verdict).toList();
    }
}
