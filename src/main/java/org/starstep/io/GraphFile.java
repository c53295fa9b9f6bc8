package org.starstep.io;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;
import org.starstep.graph.NamedGraph;
import org.starstep.scenario.GraphBoard;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** What a DOT file holds. */
public record GraphFile(
        NamedGraph graph,
        @Nullable String start,
        @Nullable String goal,
        Settings settings,
        String title,
        String note,
        List<String> notices,
        boolean savesInPlace)
        implements MapFile {

    @Override
    public Scenario scenario() throws MapFileException {
        if (start == null || goal == null) {
            throw new MapFileException("The graph names no " + GridFile.missingEnds(start, goal) + ".");
        }
        return new Scenario(GraphBoard.of(graph, start, goal), settings, title, note);
    }

    @Override
    public GraphFile withEndsPlaced() {
        if (start != null && goal != null) {
            return this;
        }
        String from = start != null ? start : likely(0, "S", "s", "Start", "start");
        String to = goal != null ? goal : likely(graph.nodeCount() - 1, "G", "g", "Goal", "goal");
        String notice = "The graph names no " + GridFile.missingEnds(start, goal) + ", so the search runs from " + from
                + " to " + to + ". A node’s menu changes that.";
        List<String> told = Stream.concat(notices.stream(), Stream.of(notice)).toList();
        return new GraphFile(graph, from, to, settings, title, note, told, savesInPlace);
    }

    private String likely(int otherwise, String... names) {
        return Stream.of(names)
                .filter(name -> graph.node(name) != Graph.NO_NODE)
                .findFirst()
                .orElse(graph.name(otherwise));
    }
}
