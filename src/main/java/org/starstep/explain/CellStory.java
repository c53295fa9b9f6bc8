package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Grid;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.trace.Frame;
import org.starstep.trace.Write;

/** What is known of one cell at a playhead: its values, and all that has happened to it. */
public record CellStory(Prose heading, Prose values, List<Prose> history) {
    private static final int MOST_EVENTS = 6;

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
        String status = switch (frame.status(node)) {
            case UNSEEN -> "not reached";
            case OPEN -> "open";
            case CLOSED -> "closed";
            case PATH -> "on the path";
        };
        String terrain = ground == Grid.FREE ? "" : " · terrain cost " + ground;
        long h = recording.h(node);
        Prose values = frame.g(node) == Cost.INFINITE
                ? Prose.of("_h_ = {}", Cost.format(h))
                : Prose.of("_f_ = _g_ + _h_ = {}", Words.sum(frame.g(node), h));
        return new CellStory(
                Prose.of("{} · {}{}", name, playhead.beat().current() == node ? "current" : status, terrain),
                values,
                history(recording, frame.history(node)));
    }

    private static List<Prose> history(Recording recording, List<Write> writes) {
        List<Prose> lines = new ArrayList<>();
        int skipped = Math.max(0, writes.size() - MOST_EVENTS);
        if (skipped > 0) {
            lines.add(Prose.of("{} before these", Words.counted(skipped, "event")));
        }
        for (Write write : writes.subList(skipped, writes.size())) {
            Prose how = write.parent() == Graph.NO_NODE
                    ? Prose.of("as the start")
                    : Prose.of("from {} with _g_ = {}", recording.name(write.parent()), Cost.format(write.g()));
            Prose event = switch (write.change()) {
                case OPENED -> Prose.of("opened {}", how);
                case IMPROVED -> Prose.of("improved {}", how);
                case REOPENED -> Prose.of("reopened {}", how);
                case CURRENT, CLOSED -> Prose.of("expanded");
                case PATH -> Prose.of("on the path");
                default -> Prose.of("updated");
            };
            lines.add(Prose.of("Step {}: {}", Words.number(recording.trace().stepOf(write)), event));
        }
        return lines;
    }
}
