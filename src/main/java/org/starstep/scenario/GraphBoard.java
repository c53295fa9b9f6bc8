package org.starstep.scenario;

import java.util.Objects;
import org.starstep.graph.Graph;
import org.starstep.graph.GraphLayout;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Quoted;

/** A named graph with its ends. */
public record GraphBoard(NamedGraph graph, int startNode, int goalNode) implements Board {
    public GraphBoard {
        Objects.checkIndex(startNode, graph.nodeCount());
        Objects.checkIndex(goalNode, graph.nodeCount());
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if an end is no node of the graph. */
    public static GraphBoard of(NamedGraph graph, String start, String goal) {
        return new GraphBoard(graph, end(graph, "start", start), end(graph, "goal", goal));
    }

    /** The node of the named end, or a refusal for the user. */
    public static int end(NamedGraph graph, String which, String name) {
        int node = graph.node(name);
        if (node != Graph.NO_NODE) {
            return node;
        }
        String hint = graph.vertices().stream()
                .filter(vertex -> vertex.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .map(vertex -> " There is one named \"" + vertex.name() + "\".")
                .orElse("");
        throw new IllegalArgumentException(
                "The " + which + " " + Quoted.of(name) + " is not a node of the graph." + hint);
    }

    /** Another graph, with the ends on the nodes of the same names. */
    public GraphBoard with(NamedGraph edited) {
        return of(edited, graph.name(startNode), graph.name(goalNode));
    }

    /** This board with a position for every node. */
    public GraphBoard laidOut() {
        return new GraphBoard(GraphLayout.complete(graph, startNode, goalNode), startNode, goalNode);
    }

    @Override
    public int nodeCount() {
        return graph.nodeCount();
    }

    @Override
    public String name(int node, Coordinates coordinates) {
        return graph.name(node);
    }

    @Override
    public long bytesBeyond(Board other) {
        return graph.bytesBeyond(other instanceof GraphBoard named ? named.graph : null);
    }
}
