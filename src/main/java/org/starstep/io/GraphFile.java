package org.starstep.io;

import java.util.List;
import java.util.stream.IntStream;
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
    private static final List<String> START_NAMES = List.of("S", "s", "Start", "start");
    private static final List<String> GOAL_NAMES = List.of("G", "g", "Goal", "goal");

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
        String knownGoal = goal != null ? goal : present(GOAL_NAMES).findFirst().orElse(null);
        String from = start != null ? start : likely(START_NAMES, 0, knownGoal);
        String to = goal != null ? goal : likely(GOAL_NAMES, graph.nodeCount() - 1, from);
        String notice = "The graph names no " + GridFile.missingEnds(start, goal) + ", so the search runs from " + from
                + " to " + to + ". A node’s menu changes that.";
        List<String> told = Stream.concat(notices.stream(), Stream.of(notice)).toList();
        return new GraphFile(graph, from, to, settings, title, note, told, savesInPlace);
    }

    private Stream<String> present(List<String> names) {
        return names.stream().filter(name -> graph.node(name) != Graph.NO_NODE);
    }

    /** The first of the usual names, or else the node at one end of the alphabet, but not the search's other end. */
    private String likely(List<String> names, int outermost, @Nullable String taken) {
        Stream<String> outer = IntStream.of(outermost, outermost + 1, outermost - 1)
                .filter(node -> node >= 0 && node < graph.nodeCount())
                .mapToObj(graph::name);
        return Stream.concat(present(names), outer)
                .filter(name -> !name.equals(taken))
                .findFirst()
                .orElse(graph.name(outermost));
    }
}
