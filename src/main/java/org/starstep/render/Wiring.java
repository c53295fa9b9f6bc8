package org.starstep.render;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;

/** Finds the lines of some edges and the places of their costs. Among few edges, each keeps clear of all else. */
final class Wiring {
    static final double LABEL_SIZE = 0.88;

    private static final int MOST_WITH_CARE = 120;
    private static final double[] LABEL_PLACES = {0.5, 0.43, 0.57, 0.36, 0.64, 0.28, 0.72, 0.2, 0.8};

    // In ems.
    private static final double LANE = 1.7;
    private static final double RIM = 0.1;
    private static final double CLEARANCE = 0.45;
    private static final double LOOP = 1.9;

    /** An edge as it is drawn, with its index in the graph. */
    record Link(int index, Edge edge, Wire wire, Rectangle2D label) {}

    private final NamedGraph graph;
    private final IntFunction<Rectangle2D> cards;
    private final List<Integer> nodes;
    private final double em;
    private final boolean careful;
    private final Map<Integer, Wire> wires = new TreeMap<>();

    /** Some edges keep clear of the cards of some nodes, whose type is {@code em} pixels. */
    Wiring(NamedGraph graph, IntFunction<Rectangle2D> cards, List<Integer> nodes, double em, List<Integer> edges) {
        this.graph = graph;
        this.cards = cards;
        this.nodes = nodes;
        this.em = em;
        careful = graph.edges().size() <= MOST_WITH_CARE && graph.nodeCount() <= MOST_WITH_CARE;
        Map<Long, List<Integer>> byEnds = new HashMap<>();
        edges.forEach(index ->
                byEnds.computeIfAbsent(ends(index), key -> new ArrayList<>()).add(index));
        byEnds.values().forEach(this::wire);
    }

    /** The number of edges that pass through a box. */
    long crossings(Rectangle2D box) {
        return wires.values().stream().filter(wire -> wire.crosses(box)).count();
    }

    /** The edges with their costs. */
    List<Link> links() {
        List<Rectangle2D> obstacles = new ArrayList<>();
        nodes.forEach(node -> obstacles.add(grown(node, 0.15)));
        List<Map.Entry<Integer, Wire>> shortestFirst = new ArrayList<>(wires.entrySet());
        // A short edge has the fewest places for its cost, so it chooses first.
        shortestFirst.sort(
                Comparator.comparingDouble(entry -> Math.rint(entry.getValue().span())));
        List<Link> links = new ArrayList<>();
        for (Map.Entry<Integer, Wire> entry : shortestFirst) {
            Edge edge = graph.edges().get(entry.getKey());
            Wire wire = entry.getValue();
            Rectangle2D label = careful ? clearestLabel(edge, wire, obstacles) : label(edge, wire.at(0.5));
            obstacles.add(label);
            links.add(new Link(entry.getKey(), edge, wire, label));
        }
        return links;
    }

    private long ends(int index) {
        Edge edge = graph.edges().get(index);
        return ((long) Math.min(edge.from(), edge.to()) << 32) | Math.max(edge.from(), edge.to());
    }

    /** The edges between two nodes run side by side, and together go round any card in their way. */
    private void wire(List<Integer> bundle) {
        double detour = !careful
                ? 0
                : DoubleStream.of(0, 1.5, -1.5, 2.6, -2.6, 3.6, -3.6, 5, -5)
                        .filter(tried ->
                                IntStream.range(0, bundle.size()).allMatch(lane -> isClear(bundle, lane, tried)))
                        .findFirst()
                        .orElse(0);
        for (int lane = 0; lane < bundle.size(); lane++) {
            wires.put(bundle.get(lane), wire(bundle, lane, detour));
        }
    }

    private Wire wire(List<Integer> bundle, int lane, double detour) {
        Edge edge = graph.edges().get(bundle.get(lane));
        if (edge.from() == edge.to()) {
            return Wire.loop(grown(edge.from(), RIM), em * (LOOP + LANE * lane), detour > 0 ? -1 : 1);
        }
        double bend = em * (detour + LANE * (lane - (bundle.size() - 1) / 2.0));
        return Wire.between(grown(edge.from(), RIM), grown(edge.to(), RIM), edge.from() < edge.to() ? bend : -bend);
    }

    private boolean isClear(List<Integer> bundle, int lane, double detour) {
        Edge edge = graph.edges().get(bundle.get(lane));
        Wire wire = wire(bundle, lane, detour);
        return nodes.stream()
                .noneMatch(node -> node != edge.from() && node != edge.to() && wire.crosses(grown(node, CLEARANCE)));
    }

    private Rectangle2D clearestLabel(Edge edge, Wire own, List<Rectangle2D> obstacles) {
        Rectangle2D best = label(edge, own.at(0.5));
        int least = Integer.MAX_VALUE;
        for (int side : new int[] {0, 1, -1}) {
            for (int i = 0; i < LABEL_PLACES.length && least > 0; i++) {
                Rectangle2D box = beside(edge, own, LABEL_PLACES[i], side);
                long hidden = obstacles.stream().filter(box::intersects).count();
                long crossed = crossings(box) - (own.crosses(box) ? 1 : 0);
                // A cost on a short edge would hide the edge, or its arrowhead.
                boolean tight = side == 0 && own.span() < Math.hypot(box.getWidth(), box.getHeight()) + 0.9 * em;
                boolean onHead =
                        !edge.twoWay() && box.intersects(own.head(0.75 * em).getBounds2D());
                int badness = (int) (10 * hidden + 3 * crossed) + (tight || onHead ? 2 : 0);
                if (badness < least) {
                    least = badness;
                    best = box;
                }
            }
        }
        return best;
    }

    /** On the line (0), or just to one side of it. */
    private Rectangle2D beside(Edge edge, Wire wire, double share, int side) {
        Point2D at = wire.at(share);
        Point2D ahead = wire.at(share + 0.01);
        double length = Math.max(1e-9, at.distance(ahead));
        double nx = (ahead.getY() - at.getY()) / length;
        double ny = (at.getX() - ahead.getX()) / length;
        Rectangle2D box = label(edge, at);
        double away = side * ((Math.abs(nx) * box.getWidth() + Math.abs(ny) * box.getHeight()) / 2 + 0.16 * em);
        return label(edge, new Point2D.Double(at.getX() + away * nx, at.getY() + away * ny));
    }

    private Rectangle2D label(Edge edge, Point2D centre) {
        double width = Face.SEMIBOLD.width(Cost.format(edge.cost()), LABEL_SIZE * em) + 0.4 * em;
        double height = 1.08 * em;
        return new Rectangle2D.Double(centre.getX() - width / 2, centre.getY() - height / 2, width, height);
    }

    private Rectangle2D grown(int node, double ems) {
        Rectangle2D card = cards.apply(node);
        double by = ems * em;
        return new Rectangle2D.Double(
                card.getX() - by, card.getY() - by, card.getWidth() + 2 * by, card.getHeight() + 2 * by);
    }
}
