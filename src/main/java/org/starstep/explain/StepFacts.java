package org.starstep.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.scenario.Recording;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Stage;
import org.starstep.search.TieBreak;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;
import org.starstep.trace.Status;
import org.starstep.trace.Write;

/**
 * What a step of a best-first search did and why, worked out from its events and the frame before it. The trace stores
 * none of this.
 */
final class StepFacts {
    /** The kinds of step. */
    enum Kind {
        START,
        EXPANSION,
        FOUND,
        NO_PATH,
        LIMIT
    }

    final Script script;
    final BestFirstGuide guide;
    final Recording recording;
    final Channel channel;
    final Kind kind;

    /** The node that the step took, or would have taken next; the start in the first step. */
    final int node;

    final int parent;
    final long g;
    final long h;
    final long key;
    final int openCount;

    /** How many open nodes shared the least key. */
    final int tied;

    /** The next in the order, if the tie-break could not tell it from {@link #node}. */
    final int equalRival;

    final List<Look> looks = new ArrayList<>();

    /** The write of each neighbour that got a new g. */
    private final Map<Integer, Write> relaxations = new HashMap<>();

    StepFacts(Script script, BestFirstGuide guide, Channel channel) {
        this.script = script;
        this.guide = guide;
        this.channel = channel;
        recording = script.recording;
        kind = kindOf(script);
        Frame before = script.before();
        OpenOrder order = recording.openOrder(before, channel);
        openCount = kind == Kind.START ? 0 : order.size();
        node = openCount == 0 ? recording.query().start() : order.node(0);
        parent = openCount == 0 ? Graph.NO_NODE : before.parent(channel, node);
        g = openCount == 0 ? 0 : before.value(channel, node);
        h = recording.h(channel, node);
        key = openCount == 0 ? 0 : order.f(0);
        tied = openCount == 0 ? 0 : order.tiedForFirst();
        equalRival = tied > 1 && rank(before, order.node(1)) == rank(before, node) ? order.node(1) : Graph.NO_NODE;
        if (kind == Kind.EXPANSION) {
            script.writes(channel).stream()
                    .filter(write -> write.change() != Change.CLOSED)
                    .forEach(write -> relaxations.put(write.node(), write));
            guide.lookAround(this);
        }
    }

    private static Kind kindOf(Script script) {
        if (script.beginsRound() || script.stage == Stage.BEGIN) {
            return Kind.START;
        }
        if (!script.endsRound()) {
            return script.stage == Stage.PLAN ? Kind.FOUND : Kind.EXPANSION;
        }
        return switch (script.outcome()) {
            case FOUND -> Kind.FOUND;
            case NO_PATH -> Kind.NO_PATH;
            case LIMIT, INTERRUPTED -> Kind.LIMIT;
        };
    }

    private long rank(Frame frame, int open) {
        return tieBreak().rank(frame.value(channel, open), frame.changedAt(channel, open));
    }

    /** Notes each neighbour on the map, and each wall in the way of one. */
    void lookAtNeighbours() {
        if (recording.scenario().isGraph()) {
            Graph edges = channel == Channel.BACKWARD ? recording.graph().reversed() : recording.graph();
            edges.successors(node, (neighbour, cost) -> look("", neighbour, cost));
            return;
        }
        GridGraph map = recording.gridGraph();
        Grid grid = map.grid();
        Cell from = grid.cell(node);
        for (Direction direction : map.rules().order()) {
            Cell cell = from.step(direction);
            if (map.isLegal(from, direction)) {
                int neighbour = grid.node(cell);
                look(
                        direction.word(),
                        neighbour,
                        channel == Channel.BACKWARD ? map.cost(neighbour, node) : map.cost(node, neighbour));
            } else if (grid.contains(cell)) {
                balk(direction.word(), grid.node(cell), grid.isFree(cell) ? Verdict.BLOCKED : Verdict.WALL);
            }
        }
    }

    /** Notes an edge that the expansion looked at. */
    void look(String way, int neighbour, long cost) {
        Frame before = script.before();
        Write write = relaxations.get(neighbour);
        Verdict verdict = write == null
                ? guide.rejection(this, neighbour == node || before.status(channel, neighbour) == Status.CLOSED)
                : switch (write.change()) {
                    case IMPROVED -> Verdict.IMPROVED;
                    case REOPENED -> Verdict.REOPENED;
                    default -> Verdict.NEW;
                };
        looks.add(new Look(way, neighbour, verdict, cost, before.value(channel, neighbour)));
    }

    /** Notes a way that leads to no successor. */
    void balk(String way, int at, Verdict verdict) {
        looks.add(new Look(way, at, verdict, 0, Cost.INFINITE));
    }

    Write relaxation(Look look) {
        return Objects.requireNonNull(relaxations.get(look.node()));
    }

    TieBreak tieBreak() {
        return guide.tieBreak(recording.query().tieBreak());
    }

    /** A node's name, set strong. */
    Prose name(int named) {
        return script.name(named);
    }

    String subject(int named) {
        return script.subject(named);
    }

    List<Look> looks(Verdict verdict) {
        return looks.stream().filter(look -> look.verdict() == verdict).toList();
    }

    List<Integer> nodes(Verdict verdict) {
        return looks(verdict).stream().map(Look::node).toList();
    }

    Prose equation() {
        return kind == Kind.START ? guide.startEquation(this) : guide.equation(this, node, g);
    }
}
