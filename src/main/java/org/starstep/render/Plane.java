package org.starstep.render;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.Graph;
import org.starstep.graph.GraphLayout;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;

/**
 * The part of a graph's plane that is drawn, measured in ems: the largest type at which its cards keep clear of each other.
 *
 * @param left the position of its left edge
 * @param top the position of its top edge
 * @param em the length of one in the graph's own unit
 * @param growth for each {@link CardDetail}, how many ems its type may be
 */
public record Plane(double left, double top, double em, double width, double height, List<Double> growth) {
    private static final Memo<Plane> LATEST = new Memo<>();

    /** A larger graph is sized by its average spacing, and not pair by pair. */
    private static final int MOST_PAIRED = 150;

    // In ems.
    private static final double LEAST_WIDTH = 31;
    private static final double MARGIN = 1.2;
    private static final double LOOP = 2.4;
    private static final double APART = 0.7;
    private static final double JOINED_ABOVE = 1.9;
    private static final double MOST_GROWTH = 1.5;

    /** The plane that fits a graph whose nodes all have positions. */
    public static Plane of(NamedGraph graph) {
        return LATEST.get(graph, "", () -> fit(graph));
    }

    /** The digits that a g, an h or an f of this graph can be expected to have. */
    static int digits(NamedGraph graph) {
        double usual = graph.edges().stream().mapToLong(Edge::cost).average().orElse(0) * Math.sqrt(graph.nodeCount());
        long largest = Math.max(
                (long) Math.min(usual, (double) Cost.INFINITE),
                graph.vertices().stream().mapToLong(Vertex::h).max().orElse(0));
        boolean fractions = graph.edges().stream().anyMatch(edge -> edge.cost() % Cost.ONE != 0);
        return Math.max(2, Long.toString(largest / Cost.ONE).length() + (fractions ? 1 : 0));
    }

    private static Plane fit(NamedGraph graph) {
        DoubleSummaryStatistics across =
                graph.vertices().stream().mapToDouble(Vertex::x).summaryStatistics();
        DoubleSummaryStatistics up =
                graph.vertices().stream().mapToDouble(Vertex::y).summaryStatistics();
        double wide = across.getMax() - across.getMin();
        double high = up.getMax() - up.getMin();
        double size = Math.max(wide, 1.7 * high);
        double largest = (size > 0 ? size : GraphLayout.SPACING) / LEAST_WIDTH;
        int digits = digits(graph);
        double[] ems = Stream.of(CardDetail.values())
                .mapToDouble(detail -> graph.nodeCount() <= MOST_PAIRED
                        ? pairedEm(graph, detail, digits)
                        : Math.sqrt(Math.max(wide * high, size * size / graph.nodeCount()) / graph.nodeCount())
                                / (detail.width(graph.name(graph.nodeCount() / 2), digits) + 3))
                .toArray();
        double em = ems[0] > 0 ? Math.min(largest, ems[0]) : largest;
        List<Double> growth = Arrays.stream(ems)
                .mapToObj(own -> Math.max(1, Math.min(MOST_GROWTH, own / em)))
                .toList();
        double half = growth.get(CardDetail.FULL.ordinal()) / 2;
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        for (Vertex vertex : graph.vertices()) {
            boolean nearSide = Math.min(vertex.x() - across.getMin(), across.getMax() - vertex.x()) < 10 * em;
            double reach = em * (MARGIN + (nearSide ? CardDetail.FULL.width(vertex.name(), digits) * half : 0));
            left = Math.min(left, vertex.x() - reach);
            right = Math.max(right, vertex.x() + reach);
        }
        boolean loops = graph.edges().stream().anyMatch(edge -> edge.from() == edge.to());
        double margin = MARGIN + CardDetail.FULL.height() * half + (loops ? LOOP : 0);
        return new Plane(left, up.getMax() + margin * em, em, (right - left) / em, high / em + 2 * margin, growth);
    }

    /** Two nodes that lie almost on each other must not shrink all the rest, so the usual spacing sets a floor. */
    private static double pairedEm(NamedGraph graph, CardDetail detail, int digits) {
        double[] widths = graph.vertices().stream()
                .mapToDouble(vertex -> detail.width(vertex.name(), digits))
                .toArray();
        Graph moves = graph.moves();
        double[] limits = new double[widths.length];
        Arrays.setAll(
                limits,
                node -> IntStream.range(0, widths.length)
                        .mapToDouble(other -> {
                            long cost = Math.min(moves.cost(node, other), moves.cost(other, node));
                            boolean joined = cost != Cost.INFINITE;
                            double beside =
                                    joined ? 1.9 + 0.5 * Cost.format(cost).length() : APART;
                            Vertex one = graph.vertex(node);
                            Vertex two = graph.vertex(other);
                            return Math.max(
                                    Math.abs(one.x() - two.x()) / ((widths[node] + widths[other]) / 2 + beside),
                                    Math.abs(one.y() - two.y()) / (detail.height() + (joined ? JOINED_ABOVE : APART)));
                        })
                        .filter(limit -> limit > 0)
                        .min()
                        .orElse(Double.POSITIVE_INFINITY));
        Arrays.sort(limits);
        return Math.max(limits[0], 0.55 * limits[limits.length / 2]);
    }

    /** The same part of the plane, with type no larger than another's. */
    public Plane withTypeOf(Plane other) {
        return other.em >= em
                ? this
                : new Plane(left, top, other.em, width * em / other.em, height * em / other.em, other.growth);
    }

    /** Ems from the left edge. */
    double column(Vertex vertex) {
        return (vertex.x() - left) / em;
    }

    /** Ems from the top edge. */
    double row(Vertex vertex) {
        return (top - vertex.y()) / em;
    }
}
