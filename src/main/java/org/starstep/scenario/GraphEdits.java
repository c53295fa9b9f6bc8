package org.starstep.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.Graph;
import org.starstep.graph.GraphLayout;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;

/** Changes to a scenario's graph that keep its start and goal. They refuse with an {@link IllegalArgumentException}. */
public final class GraphEdits {
    private static final int LETTERS = 26;

    private GraphEdits() {}

    /** A start and a goal, with room between them. */
    public static Scenario blank() {
        List<Vertex> ends = List.of(new Vertex("S", 0, 0, 0), new Vertex("G", 0, 5 * GraphLayout.SPACING, 0));
        return Scenario.of(NamedGraph.of(ends, List.of()), "S", "G");
    }

    /** The first of A to Z, A2 to Z2 and so on that no node has. */
    public static String freeName(NamedGraph graph) {
        return IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> (char) ('A' + i % LETTERS) + (i < LETTERS ? "" : String.valueOf(i / LETTERS + 1)))
                .filter(name -> graph.node(name) == Graph.NO_NODE)
                .findFirst()
                .orElseThrow();
    }

    public static Scenario add(Scenario scenario, Vertex vertex) {
        return with(scenario, scenario.graph().plus(vertex));
    }

    /** Gives a node another name, h or position. */
    public static Scenario change(Scenario scenario, int node, Vertex changed) {
        GraphBoard board = scenario.graphBoard();
        NamedGraph graph = board.graph();
        return scenario.withBoard(GraphBoard.of(
                graph.with(node, changed),
                node == board.startNode() ? changed.name() : graph.name(board.startNode()),
                node == board.goalNode() ? changed.name() : graph.name(board.goalNode())));
    }

    public static Scenario remove(Scenario scenario, int node) {
        Board board = scenario.board();
        if (node == board.startNode() || node == board.goalNode()) {
            String end = node == board.startNode() ? "start" : "goal";
            throw new IllegalArgumentException(scenario.name(node) + " is the " + end + ". Make another node the " + end
                    + " before you delete it.");
        }
        return with(scenario, scenario.graph().minus(node));
    }

    public static Scenario withEnds(Scenario scenario, int start, int goal) {
        return scenario.withBoard(new GraphBoard(scenario.graph(), start, goal));
    }

    /** Adds an edge of cost 1, which becomes the last one. */
    public static Scenario join(Scenario scenario, int from, int to, boolean twoWay) {
        List<Edge> edges = new ArrayList<>(scenario.graph().edges());
        edges.add(new Edge(from, to, Cost.ONE, twoWay));
        return with(scenario, scenario.graph().withEdges(edges));
    }

    public static Scenario changeEdge(Scenario scenario, int index, UnaryOperator<Edge> change) {
        List<Edge> edges = new ArrayList<>(scenario.graph().edges());
        edges.set(index, change.apply(edges.get(index)));
        return with(scenario, scenario.graph().withEdges(edges));
    }

    public static Scenario removeEdge(Scenario scenario, int index) {
        List<Edge> edges = new ArrayList<>(scenario.graph().edges());
        edges.remove(index);
        return with(scenario, scenario.graph().withEdges(edges));
    }

    /** Forgets all positions, and lays the graph out afresh. */
    public static Scenario arrange(Scenario scenario) {
        NamedGraph graph = scenario.graph();
        return with(scenario, graph.withVertices(node -> graph.vertex(node).at(Double.NaN, Double.NaN)))
                .laidOut();
    }

    private static Scenario with(Scenario scenario, NamedGraph graph) {
        return scenario.withBoard(scenario.graphBoard().with(graph));
    }
}
