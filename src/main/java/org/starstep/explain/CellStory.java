package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Grid;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;
import org.starstep.trace.Write;

/** What is known of one cell at a playhead: its values, and all that has happened to it. */
public record CellStory(Prose heading, Prose values, List<Prose> history) {
    private static final int MOST_EVENTS = 6;
    private static final int MOST_COUNTED = 1000;

    public static CellStory of(Playhead playhead, int node) {
        Recording recording = playhead.recording();
        Frame frame = playhead.frame();
        Scenario scenario = recording.scenario();
        int ground = scenario.isGraph()
                ? Grid.FREE
                : scenario.grid().terrain(scenario.grid().cell(node));
        Prose name = Prose.strong(recording.name(node));
        if (ground == Grid.WALL) {
            return new CellStory(Prose.of("{} · wall", name), Prose.EMPTY, List.of());
        }
        Channel channel = playhead.guide().channel(playhead, node);
        String status = switch (frame.status(channel, node)) {
            case UNSEEN -> frame.history(channel, node, 1).isEmpty() ? "not reached" : "forgotten";
            case OPEN -> "open";
            case CLOSED -> "closed";
            case PATH -> "on the path";
        };
        String terrain = ground == Grid.FREE ? "" : " · terrain cost " + ground;
        return new CellStory(
                Prose.of("{} · {}{}", name, playhead.beat().current() == node ? "current" : status, terrain),
                playhead.guide().describe(playhead, node),
                history(playhead, frame.history(channel, node, MOST_COUNTED)));
    }

    /** What a change did to a node, as in "opened it". */
    public static String verb(Change change) {
        return switch (change) {
            case OPENED, QUEUED -> "opened";
            case IMPROVED -> "improved";
            case REOPENED -> "reopened";
            case CURRENT, CLOSED -> "expanded";
            case PATH -> "put on the path";
            case UPDATED, SETTLED, SET -> "updated";
            case FORGOTTEN -> "forgot";
        };
    }

    private static List<Prose> history(Playhead playhead, List<Write> writes) {
        Recording recording = playhead.recording();
        Prose value = Prose.variable(playhead.guide().columns().contains("rhs") ? "rhs" : "g");
        List<Prose> lines = new ArrayList<>();
        int skipped = Math.max(0, writes.size() - MOST_EVENTS);
        if (skipped > 0) {
            lines.add(Prose.of(
                    "{} before these",
                    writes.size() == MOST_COUNTED ? "Many events" : Words.counted(skipped, "event")));
        }
        for (Write write : writes.subList(skipped, writes.size())) {
            Prose how = write.parent() == Graph.NO_NODE
                    ? write.g() == 0
                            ? Prose.of(write.node() == recording.query().goal() ? "as the goal" : "as the start")
                            : Prose.of("with {} = ∞", value)
                    : Prose.of("from {} with {} = {}", recording.name(write.parent()), value, Cost.format(write.g()));
            Prose event = switch (write.change()) {
                case CURRENT, CLOSED -> Prose.of("expanded");
                case PATH -> Prose.of("on the path");
                case FORGOTTEN -> Prose.of("forgotten");
                default -> Prose.of("{} {}", verb(write.change()), how);
            };
            lines.add(Prose.of("Step {}: {}", Words.number(recording.trace().stepOf(write)), event));
        }
        return lines;
    }
}
