package org.starstep.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Walk;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Outcome;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;
import org.starstep.trace.Write;

/**
 * A search that is short enough to do by hand, as the rows of its trace table.
 *
 * @param turns one for each node that is taken, with the goal
 */
public record HandTrace(Recording recording, List<Turn> turns) {
    static final int MOST_EXPANSIONS = 150;
    public static final int MOST_COLUMNS = 32;
    public static final int MOST_ROWS = 24;
    static final int MOST_NODES = 40;

    /** A node with its values at some moment. */
    public record Entry(int node, long g, long h) {
        /** The value under one of the letters g, h and f. */
        public long value(String letter) {
            return letter.equals("g") ? g : letter.equals("h") ? h : g + h;
        }
    }

    /**
     * The taking of one node.
     *
     * @param tied how many open nodes had the least value, or 1 where they have none
     * @param updates the neighbours that got a new g
     * @param open the open set afterwards, in the order in which it would be taken
     */
    record Turn(Entry taken, int tied, List<Write> updates, List<Entry> open) {}

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if the search is not one to do by hand. */
    public static HandTrace of(Scenario scenario) {
        Walk.check(scenario.settings().algorithm());
        checkSize(scenario);
        Scenario first = scenario.isGraph() ? scenario.laidOut() : scenario.withRounds(List.of());
        long expanded = first.solve().counters().expanded();
        if (expanded > MOST_EXPANSIONS) {
            throw new IllegalArgumentException("This search makes " + Words.number(expanded)
                    + " expansions. One that is done by hand may make " + MOST_EXPANSIONS + ".");
        }
        return of(first.record());
    }

    static void checkSize(Scenario scenario) {
        if (scenario.isGraph() && scenario.board().nodeCount() > MOST_NODES) {
            throw new IllegalArgumentException(
                    "A graph that is searched by hand may have " + MOST_NODES + " nodes, and this one has more.");
        }
        if (!scenario.isGraph()) {
            checkSize(scenario.grid().width(), scenario.grid().height());
        }
    }

    static void checkSize(int width, int height) {
        if (width > MOST_COLUMNS || height > MOST_ROWS) {
            throw new IllegalArgumentException("A grid that is searched by hand may be " + MOST_COLUMNS + " × "
                    + MOST_ROWS + " cells, and this one is " + width + " × " + height + ".");
        }
    }

    static HandTrace of(Recording recording) {
        boolean ranked = Rules.isRanked(recording.scenario().settings());
        int goal = recording.query().goal();
        List<Turn> turns = new ArrayList<>();
        Frame frame = recording.frameAt(1);
        OpenOrder order = recording.openOrder(frame, Channel.MAIN);
        for (int step = 2; step <= recording.steps() && recording.trace().current(step) != Graph.NO_NODE; step++) {
            Entry taken = entry(recording, frame, order.node(0));
            int tied = ranked ? order.tiedForFirst() : 1;
            order = recording.openOrder(frame.seek(step), Channel.MAIN);
            List<Write> updates = recording.trace().writesOf(step).stream()
                    .filter(write -> write.channel() == Channel.MAIN && isUpdate(write.change()))
                    .toList();
            List<Entry> open = IntStream.range(0, taken.node == goal ? 0 : order.size())
                    .map(order::node)
                    .mapToObj(node -> entry(recording, frame, node))
                    .toList();
            turns.add(new Turn(taken, tied, updates, open));
        }
        return new HandTrace(recording, turns);
    }

    private static boolean isUpdate(Change change) {
        return change == Change.OPENED || change == Change.IMPROVED || change == Change.REOPENED;
    }

    static Entry entry(Recording recording, Frame frame, int node) {
        return new Entry(node, frame.g(node), recording.h(node));
    }

    public Scenario scenario() {
        return recording.scenario();
    }

    /** The number of expansions. */
    public int length() {
        return (int) recording.result().counters().expanded();
    }

    /** The answer, with the goal at its end if that is taken. */
    public String order() {
        return turns.stream().map(turn -> recording.name(turn.taken.node)).collect(Collectors.joining(", "));
    }

    /** The letters of the values that a student keeps for each node. */
    public List<String> letters() {
        return switch (recording.algorithm()) {
            case ASTAR -> List.of("g", "h", "f");
            case GREEDY -> List.of("g", "h");
            default -> List.of("g");
        };
    }

    /** How the search ended. */
    Prose ending() {
        Result result = recording.result();
        if (!result.found()) {
            return Prose.of(
                    result.outcome() == Outcome.LIMIT
                            ? "The search stops at its limit of expansions."
                            : "The open set is empty, so there is no path.");
        }
        return Prose.of(
                "The path is {}, and costs {}.{}",
                result.route().nodes().mapToObj(recording::name).collect(Collectors.joining(" → ")),
                Prose.strong(Cost.format(result.exactCost())),
                result.isShortest() ? "" : " A shortest path costs " + Cost.format(result.shortestCost()) + ".");
    }
}
