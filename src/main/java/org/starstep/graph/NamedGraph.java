package org.starstep.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable weighted graph whose nodes have names. They are numbered in alphabetical order, which is thus the order of
 * neighbours and the last word in a tie. An edit that adds, renames or removes a node renumbers the others.
 *
 * <p>Making or editing one throws an {@link IllegalArgumentException}, with a message for the user, past a limit.
 */
public final class NamedGraph {
    public static final int MAX_NODES = 100_000;
    public static final int MAX_EDGES = 1_000_000;

    /** The most that an h, an edge or a whole path may cost. Sums of a few such still fit a {@code long}. */
    public static final long MAX_COST = 1_000_000_000L;

    private static final int BYTES_PER_NODE = 150;
    private static final int BYTES_PER_EDGE = 80;

    private final List<Vertex> vertices;
    private final long[] table;
    private final Shape shape;

    /** What stays the same when a node is moved or its h is changed. */
    private static final class Shape {
        private final Map<String, Integer> numbers = new HashMap<>();
        private final List<Edge> edges;
        private final Adjacency moves;
        private volatile @Nullable Graph reversed;

        Shape(List<Vertex> vertices, List<Edge> edges) {
            checkSize(vertices.size(), edges.size());
            for (Vertex vertex : vertices) {
                if (numbers.put(vertex.name(), numbers.size()) != null) {
                    throw new IllegalArgumentException("There is already a node named " + vertex.name() + ".");
                }
            }
            if (edges.stream().anyMatch(edge -> edge.cost() < 0)) {
                throw new IllegalArgumentException("An edge cannot have a negative cost.");
            }
            this.edges = List.copyOf(edges);
            moves = new Adjacency(vertices.size(), this.edges, this::reversed);
            if (moves.longestPathBound() > MAX_COST) {
                throw new IllegalArgumentException(
                        "The costs are too large: a path could cost more than 1,000,000,000. Use a larger unit.");
            }
        }

        private Graph reversed() {
            Graph known = reversed;
            if (known == null) {
                known = new Adjacency(
                        numbers.size(), edges.stream().map(Edge::reversed).toList(), () -> moves);
                reversed = known;
            }
            return known;
        }
    }

    private NamedGraph(List<Vertex> vertices, Shape shape) {
        this.vertices = List.copyOf(vertices);
        table = vertices.stream().mapToLong(Vertex::h).toArray();
        this.shape = shape;
    }

    /** A graph of vertices in any order, and of edges between their indices in that list. */
    public static NamedGraph of(List<Vertex> vertices, List<Edge> edges) {
        int[] order = NameOrder.sort(vertices.stream().map(Vertex::name).toList());
        int[] numbers = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            numbers[order[i]] = i;
        }
        List<Vertex> sorted = Arrays.stream(order).mapToObj(vertices::get).toList();
        List<Edge> renumbered = edges.stream()
                .map(edge -> new Edge(numbers[edge.from()], numbers[edge.to()], edge.cost(), edge.twoWay()))
                .toList();
        return new NamedGraph(sorted, new Shape(sorted, renumbered));
    }

    public static void checkSize(int nodes, int edges) {
        if (nodes > MAX_NODES) {
            throw new IllegalArgumentException("The graph has more than 100,000 nodes, which is the limit.");
        }
        if (edges > MAX_EDGES) {
            throw new IllegalArgumentException("The graph has more than 1,000,000 edges, which is the limit.");
        }
    }

    /** What a search sees of it. */
    public Graph moves() {
        return shape.moves;
    }

    public int nodeCount() {
        return vertices.size();
    }

    public List<Vertex> vertices() {
        return vertices;
    }

    public Vertex vertex(int node) {
        return vertices.get(node);
    }

    public String name(int node) {
        return vertex(node).name();
    }

    /** A node's entry in the table of estimates. */
    public long h(int node) {
        return table[node];
    }

    /** The node of this name, or {@link Graph#NO_NODE}. */
    public int node(String name) {
        return shape.numbers.getOrDefault(name, Graph.NO_NODE);
    }

    /** In the order in which they were added, with all parallel ones. */
    public List<Edge> edges() {
        return shape.edges;
    }

    /** Whether every node has a position. */
    public boolean isPlaced() {
        return vertices.stream().allMatch(Vertex::isPlaced);
    }

    public NamedGraph with(int node, Vertex changed) {
        return withVertices(each -> each == node ? changed : vertex(each));
    }

    public NamedGraph withVertices(IntFunction<Vertex> changed) {
        List<Vertex> all = IntStream.range(0, nodeCount()).mapToObj(changed).toList();
        boolean renamed = IntStream.range(0, nodeCount())
                .anyMatch(node -> !all.get(node).name().equals(name(node)));
        return renamed ? of(all, edges()) : new NamedGraph(all, shape);
    }

    public NamedGraph plus(Vertex added) {
        List<Vertex> all = new ArrayList<>(vertices);
        all.add(added);
        return of(all, edges());
    }

    /** This graph without a node and its edges. */
    public NamedGraph minus(int node) {
        List<Vertex> left = new ArrayList<>(vertices);
        left.remove(node);
        List<Edge> kept = edges().stream()
                .filter(edge -> edge.from() != node && edge.to() != node)
                .map(edge -> new Edge(
                        edge.from() - (edge.from() > node ? 1 : 0),
                        edge.to() - (edge.to() > node ? 1 : 0),
                        edge.cost(),
                        edge.twoWay()))
                .toList();
        return of(left, kept);
    }

    public NamedGraph withEdges(List<Edge> edges) {
        return new NamedGraph(vertices, new Shape(vertices, edges));
    }

    /** About how much memory this graph holds that another does not. */
    public long bytesBeyond(@Nullable NamedGraph other) {
        return other != null && other.shape.equals(shape)
                ? (long) (Integer.BYTES + Long.BYTES) * nodeCount()
                : (long) BYTES_PER_NODE * nodeCount() + (long) BYTES_PER_EDGE * edges().size();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NamedGraph graph && vertices.equals(graph.vertices) && edges().equals(graph.edges());
    }

    @Override
    public int hashCode() {
        return 31 * vertices.hashCode() + edges().hashCode();
    }
}
