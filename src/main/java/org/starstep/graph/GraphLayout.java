package org.starstep.graph;

import java.awt.geom.AffineTransform;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.drawing.FRLayoutAlgorithm2D;
import org.jgrapht.alg.drawing.model.Box2D;
import org.jgrapht.alg.drawing.model.LayoutModel2D;
import org.jgrapht.alg.drawing.model.MapLayoutModel2D;
import org.jgrapht.alg.drawing.model.Point2D;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/**
 * Gives nodes the positions that they lack, by JGraphT's force-directed layout (Fruchterman and Reingold, 1991). The same
 * graph always gets the same positions.
 */
public final class GraphLayout {
    /** The usual length of an edge, in Graphviz's points. */
    public static final double SPACING = 100;

    /** Up to this many nodes and edges together, many layouts are tried and the clearest is kept. */
    private static final int SMALL = 100;

    private static final int TRIES = 24;
    private static final int ITERATIONS = 120;

    /** An iteration weighs every pair of nodes, so a larger graph than this keeps its first arrangement. */
    private static final int MOST_NODES = 400;

    /** The algorithm stops nodes at the edge of its area, so that is this much wider than the drawing. */
    private static final double ROOM = 12;

    private final NamedGraph graph;
    private final List<Vertex> given;
    private final int start;
    private final int goal;
    private final int[] order;

    /** From the layout's plane to that of the given positions. */
    private final AffineTransform toGiven = new AffineTransform();

    private GraphLayout(NamedGraph graph, int start, int goal) {
        this.graph = graph;
        this.start = start;
        this.goal = goal;
        order = Lattice.arrange(graph, start);
        given = graph.vertices().stream().filter(Vertex::isPlaced).toList();
        if (!given.isEmpty()) {
            Vertex first = given.get(0);
            double reach = given.stream().mapToDouble(first::distance).max().orElse(0);
            double unit = reach == 0 ? 1 : reach / (SPACING * Math.sqrt(graph.nodeCount()));
            toGiven.setTransform(unit, 0, 0, unit, first.x(), first.y());
        }
    }

    /** The graph with every node placed. Given positions stay; without any, the goal lies right of the start. */
    public static NamedGraph complete(NamedGraph graph, int start, int goal) {
        if (graph.isPlaced()) {
            return graph;
        }
        GraphLayout layout = new GraphLayout(graph, start, goal);
        if (graph.nodeCount() + graph.edges().size() > SMALL) {
            return layout.attempt(0);
        }
        record Attempt(NamedGraph placed, double clutter) {}
        return IntStream.range(0, TRIES)
                .mapToObj(layout::attempt)
                .map(placed -> new Attempt(placed, Clutter.of(placed)))
                .min(Comparator.comparingDouble(Attempt::clutter))
                .orElseThrow()
                .placed;
    }

    private NamedGraph attempt(int seed) {
        int count = graph.nodeCount();
        double side = SPACING * Math.sqrt(count);
        Random random = new Random(seed);
        LayoutModel2D<Integer> model =
                new MapLayoutModel2D<>(Box2D.of(-ROOM * side / 2, -ROOM * side / 2, ROOM * side, ROOM * side));
        int rows = Lattice.rows(count);
        double scatter = seed == 0 ? SPACING / 3 : 2 * side;
        for (int i = 0; i < count; i++) {
            Vertex vertex = graph.vertex(order[i]);
            int column = i / rows;
            double x = column * SPACING - side / 2 + scatter * random.nextDouble();
            double y = (i % rows) * SPACING - side / 2 + scatter * random.nextDouble();
            model.put(order[i], vertex.isPlaced() ? fromGiven(vertex) : Point2D.of(x, y));
            model.setFixed(order[i], vertex.isPlaced());
        }
        if (count <= MOST_NODES) {
            relax(model, random);
        }
        AffineTransform out = given.isEmpty() && count <= MOST_NODES ? upright(model) : toGiven;
        return graph.withVertices(node -> {
            double[] at = {model.get(node).getX(), model.get(node).getY()};
            out.transform(at, 0, at, 0, 1);
            Vertex vertex = graph.vertex(node);
            return vertex.isPlaced() ? vertex : vertex.at(tidy(at[0]), tidy(at[1]));
        });
    }

    private Point2D fromGiven(Vertex vertex) {
        return Point2D.of(
                (vertex.x() - toGiven.getTranslateX()) / toGiven.getScaleX(),
                (vertex.y() - toGiven.getTranslateY()) / toGiven.getScaleX());
    }

    private double tidy(double coordinate) {
        return Vertex.rounded(coordinate, SPACING * toGiven.getScaleX());
    }

    private void relax(LayoutModel2D<Integer> model, Random random) {
        SimpleGraph<Integer, DefaultEdge> links = new SimpleGraph<>(DefaultEdge.class);
        IntStream.range(0, graph.nodeCount()).forEach(links::addVertex);
        graph.edges().stream()
                .filter(edge -> edge.from() != edge.to())
                .forEach(edge -> links.addEdge(edge.from(), edge.to()));
        // Parts that nothing joins would drive each other to the edge.
        new ConnectivityInspector<>(links)
                .connectedSets().stream()
                        .filter(part -> !part.contains(start))
                        .forEach(part -> links.addEdge(
                                start, part.stream().sorted().findFirst().orElseThrow()));
        FRLayoutAlgorithm2D.TemperatureModel cooling = (iteration, all) -> {
            Interruption.check();
            return SPACING * (all - iteration) / all / 2;
        };
        FRLayoutAlgorithm2D<Integer, DefaultEdge> forces =
                new FRLayoutAlgorithm2D<>(ITERATIONS, 0.8 / ROOM, (unused, all) -> cooling, random);
        forces.setInitializer(model::get);
        forces.layout(links, model);
    }

    private AffineTransform upright(LayoutModel2D<Integer> model) {
        Point2D from = model.get(start);
        Point2D to = model.get(goal);
        AffineTransform turn = AffineTransform.getRotateInstance(to.getX() - from.getX(), from.getY() - to.getY());
        turn.translate(-from.getX(), -from.getY());
        return turn;
    }
}
