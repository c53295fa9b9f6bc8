package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.scenario.GraphBoard;

/** Where the cards, edges and costs of a named graph fall in a view. It stays the same from one step to the next. */
public final class GraphSketch {
    private static final Memo<GraphSketch> LATEST = new Memo<>();
    private static final Memo<Integer> DIGITS = new Memo<>();

    /** With more nodes or edges in view than these, nodes are dots. */
    private static final int MOST_CARDS = 300;

    private static final int MOST_LINKS = 1000;

    // In points.
    private static final double LARGEST_TYPE = 34;
    private static final double LEAST_TAG = 9;
    private static final double REACH = 7;

    private record Key(
            int start,
            int goal,
            Plane plane,
            double left,
            double top,
            double em,
            double scale,
            Rectangle area,
            boolean values) {}

    /** The word that marks the start or the goal, and its place. */
    record End(Tag tag, Rectangle2D box) {}

    private final List<End> ends = new ArrayList<>();
    private final NamedGraph graph;
    private final Viewport view;
    private final Map<Integer, Rectangle2D> cards = new HashMap<>();
    private final @Nullable CardDetail detail;
    private final double type;
    private final List<Integer> nodes;
    private final List<Wiring.Link> links;

    private GraphSketch(GraphBoard board, Viewport view, boolean values) {
        graph = board.graph();
        this.view = view;
        CardDetail legible = legibleDetail(view, values);
        type = typeSize(view, legible == null ? CardDetail.NAME : legible);
        Rectangle near = view.visibleMap();
        near.grow((int) (8 * type), (int) (5 * type));
        List<Integer> nearNodes = legible == null
                ? List.of()
                : IntStream.range(0, graph.nodeCount())
                        .filter(node -> near.contains(centre(node)))
                        .limit(MOST_CARDS + 1)
                        .boxed()
                        .toList();
        List<Integer> nearEdges = legible == null || nearNodes.size() > MOST_CARDS
                ? List.of()
                : IntStream.range(0, graph.edges().size())
                        .filter(index -> crosses(graph.edges().get(index), near))
                        .limit(MOST_LINKS + 1)
                        .boxed()
                        .toList();
        detail = nearNodes.size() > MOST_CARDS || nearEdges.size() > MOST_LINKS ? null : legible;
        nodes = detail == null ? List.of() : nearNodes;
        Wiring wiring = new Wiring(graph, this::card, nodes, type, detail == null ? List.of() : nearEdges);
        links = wiring.links();
        boolean shared = board.startNode() == board.goalNode();
        ends.add(endTag(shared ? "start and goal" : "start", board.startNode(), wiring));
        if (!shared) {
            ends.add(endTag("goal", board.goalNode(), wiring));
        }
    }

    /** On the corner or the side of the card where it covers the least. */
    private End endTag(String text, int node, Wiring wiring) {
        Tag tag = new Tag(text, Math.max(LEAST_TAG * view.scale(), 0.56 * type));
        Rectangle2D card = card(node);
        double width = tag.around(0, 0).getWidth();
        double corner = Math.max(0, (card.getWidth() - width) / 2 + 0.3 * type);
        double side = (card.getWidth() + width) / 2 - 0.15 * type;
        double rim = card.getHeight() / 2 + 0.5 * tag.size();
        double[][] offsets = {
            {-corner, -rim}, {corner, -rim}, {-corner, rim}, {corner, rim}, {0, -rim}, {0, rim}, {-side, 0}, {side, 0}
        };
        Rectangle2D box = Stream.of(offsets)
                .map(offset -> tag.around(card.getCenterX() + offset[0], card.getCenterY() + offset[1]))
                .min(Comparator.comparingLong(tried -> wiring.crossings(tried)
                        + 10
                                * links.stream()
                                        .filter(link -> link.label().intersects(tried))
                                        .count()
                        + (view.visibleMap().contains(tried) ? 0 : 5)))
                .orElseThrow();
        return new End(tag, box);
    }

    /** The start's tag, and the goal's if that is another node. */
    List<End> ends() {
        return ends;
    }

    /** Every node must have a position. */
    public static GraphSketch of(GraphBoard board, Viewport view, boolean values) {
        Key key = new Key(
                board.startNode(),
                board.goalNode(),
                view.plane(),
                view.x(0),
                view.y(0),
                view.cellSize(),
                view.scale(),
                view.visibleMap(),
                values);
        return LATEST.get(board.graph(), key, () -> new GraphSketch(board, view, values));
    }

    private static @Nullable CardDetail legibleDetail(Viewport view, boolean values) {
        for (CardDetail detail : values ? CardDetail.values() : new CardDetail[] {CardDetail.NAME}) {
            if (detail.isLegibleAt(typeSize(view, detail) / view.scale())) {
                return detail;
            }
        }
        return null;
    }

    private static double typeSize(Viewport view, CardDetail detail) {
        return Math.min(
                LARGEST_TYPE * view.scale(),
                view.cellSize() * view.plane().growth().get(detail.ordinal()));
    }

    private boolean crosses(Edge edge, Rectangle area) {
        Vertex from = graph.vertex(edge.from());
        Vertex to = graph.vertex(edge.to());
        return area.intersectsLine(view.centreX(from), view.centreY(from), view.centreX(to), view.centreY(to));
    }

    /** Null where nodes are dots. */
    @Nullable
    CardDetail detail() {
        return detail;
    }

    public boolean hasCards() {
        return detail != null;
    }

    /** The size of a name, in pixels. */
    double type() {
        return type;
    }

    /** The nodes whose cards may be in view. */
    List<Integer> nodes() {
        return nodes;
    }

    List<Wiring.Link> links() {
        return links;
    }

    public Point2D centre(int node) {
        return new Point2D.Double(view.centreX(graph.vertex(node)), view.centreY(graph.vertex(node)));
    }

    /** A node's card, or the square around its dot. */
    public synchronized Rectangle2D card(int node) {
        Point2D centre = centre(node);
        if (detail == null) {
            double reach = REACH * view.scale();
            return new Rectangle2D.Double(centre.getX() - reach, centre.getY() - reach, 2 * reach, 2 * reach);
        }
        CardDetail shown = detail;
        return (Rectangle2D) cards.computeIfAbsent(node, unused -> {
                    int digits = DIGITS.get(graph, "", () -> Plane.digits(graph));
                    double width = type * shown.width(graph.name(node), digits);
                    double height = type * shown.height();
                    return new Rectangle2D.Double(centre.getX() - width / 2, centre.getY() - height / 2, width, height);
                })
                .clone();
    }

    /** The node at a point, other than one that is left out. */
    public Optional<Integer> nodeAt(Point2D point, int except) {
        IntStream candidates =
                hasCards() ? nodes.stream().mapToInt(node -> node) : IntStream.range(0, graph.nodeCount());
        return candidates
                .filter(node -> node != except && card(node).contains(point))
                .boxed()
                .min(Comparator.comparingDouble(node -> centre(node).distanceSq(point)));
    }

    /** The index of the edge whose cost or line is at a point. */
    public Optional<Integer> edgeAt(Point2D point) {
        return links.stream()
                .filter(link -> link.label().contains(point))
                .findFirst()
                .or(() -> links.stream()
                        .filter(link -> link.wire().distance(point) <= REACH * view.scale())
                        .min(Comparator.comparingDouble(link -> link.wire().distance(point))))
                .map(Wiring.Link::index);
    }

    /** Where an edge's cost stands, or would if it were drawn. */
    public Point2D costOf(int edge) {
        Point2D from = centre(graph.edges().get(edge).from());
        Point2D to = centre(graph.edges().get(edge).to());
        return links.stream()
                .filter(link -> link.index() == edge)
                .findFirst()
                .map(link -> new Point2D.Double(
                        link.label().getCenterX(), link.label().getCenterY()))
                .orElse(new Point2D.Double((from.getX() + to.getX()) / 2, (from.getY() + to.getY()) / 2));
    }
}
