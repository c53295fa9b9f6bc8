package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.starstep.explain.Playhead;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.Graph;
import org.starstep.graph.NamedGraph;

/** Paints a named graph and its search: the edges with their costs, and over them the nodes. */
final class GraphPainter {
    /** A longer line is too dense to read from afar, and its dots show it in any case. */
    private static final int LONGEST_LINE = 5000;

    private final Surface surface;
    private final Viewport view;
    private final MapPicture picture;
    private final NamedGraph graph;
    private final GraphSketch sketch;
    private final EdgeLooks looks;

    GraphPainter(Surface surface, Viewport view, MapPicture picture) {
        this.surface = surface;
        this.view = view;
        this.picture = picture;
        graph = picture.scenario().graph();
        sketch = GraphSketch.of(picture.scenario().graphBoard(), view, picture.values());
        looks = new EdgeLooks(picture);
    }

    /** Paints on a ground of some colour. */
    void paint(int ground) {
        surface.clipped(view.visibleMap(), () -> {
            CardPainter cards = new CardPainter(surface, sketch, picture, view.scale());
            if (sketch.hasCards()) {
                paintEdges(ground);
                sketch.nodes().forEach(cards::paintCard);
            } else {
                paintFromAfar(ground);
            }
            cards.paintTags(looks.tags());
        });
    }

    private void paintEdges(int ground) {
        record Drawn(Wiring.Link link, EdgeLooks.Look look) {}
        List<Drawn> edges = new ArrayList<>();
        sketch.links().forEach(link -> edges.add(new Drawn(link, looks.of(link.index()))));
        edges.sort(Comparator.comparingInt(edge -> edge.look.rank()));
        edges.forEach(edge -> paintLine(edge.link, edge.look));
        edges.forEach(edge -> paintCost(edge.link, edge.look, ground));
    }

    private void paintLine(Wiring.Link link, EdgeLooks.Look look) {
        double type = sketch.type();
        double width = Math.max(view.scale(), look.width() * type);
        double head = 0.55 * type + 1.7 * width;
        boolean pointed = !link.edge().twoWay() || look.arrowTo() != Graph.NO_NODE;
        Wire wire = link.edge().twoWay() && look.arrowTo() == link.edge().from()
                ? link.wire().reversed()
                : link.wire();
        surface.stroke(wire.shaft(pointed ? head : 0), look.colour(), width, look.dashed() ? 3.5 * width : 0);
        if (pointed) {
            surface.fill(wire.head(head), look.colour());
        }
    }

    private void paintCost(Wiring.Link link, EdgeLooks.Look look, int ground) {
        Rectangle2D box = link.label();
        double arc = 0.7 * box.getHeight();
        surface.fill(
                new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), arc, arc), ground);
        surface.centredText(
                Cost.format(link.edge().cost()),
                box.getCenterX(),
                box.getCenterY(),
                Face.SEMIBOLD,
                Wiring.LABEL_SIZE * sketch.type(),
                look.textColour());
    }

    private void paintFromAfar(int ground) {
        Palette palette = picture.palette();
        Rectangle area = view.visibleMap();
        int count = graph.nodeCount();
        double[] x = new double[count];
        double[] y = new double[count];
        for (int node = 0; node < count; node++) {
            x[node] = view.centreX(graph.vertex(node));
            y[node] = view.centreY(graph.vertex(node));
        }
        DotPlot plot = new DotPlot(area, ground);
        double radius = Math.max(0.8, Math.min(1.7 * view.cellSize(), 6 * view.scale()));
        int faint = Palette.mix(ground, palette.mutedText(), 0.35);
        // Where nodes are a pixel or two apart, their edges would only fill the gaps with grey.
        for (Edge edge : view.cellSize() > 0.4 * view.scale() ? graph.edges() : List.<Edge>of()) {
            plot.line(x[edge.from()], y[edge.from()], x[edge.to()], y[edge.to()], faint);
        }
        Playhead playhead = picture.playhead();
        for (int node = 0; playhead != null && picture.arrows() && node < count; node++) {
            int parent = playhead.frame().parent(playhead.guide().channel(playhead, node), node);
            if (parent != Graph.NO_NODE) {
                plot.line(x[parent], y[parent], x[node], y[node], EdgeLooks.treeColour(palette));
            }
        }
        for (int node = 0; node < count; node++) {
            plot.dot(x[node], y[node], radius, dotColour(node));
        }
        surface.raster(area, plot);
        looks.lines().forEach(this::paintRoute);
    }

    private int dotColour(int node) {
        Palette palette = picture.palette();
        CellLook look = CellLook.of(picture, node);
        int plain =
                look == CellLook.FREE ? Palette.mix(palette.line(), palette.mutedText(), 0.35) : look.dot(palette, 1);
        Stain stain = look == CellLook.OPEN || look == CellLook.PATH ? null : picture.stain(node, look);
        return stain == null ? plain : stain.dot(palette, plain);
    }

    private void paintRoute(EdgeLooks.Line route) {
        Path2D line = new Path2D.Float();
        int[] nodes = route.nodes();
        for (int i = 0; i < nodes.length && nodes.length <= LONGEST_LINE; i++) {
            Point2D at = sketch.centre(nodes[i]);
            if (i == 0) {
                line.moveTo(at.getX(), at.getY());
            } else {
                line.lineTo(at.getX(), at.getY());
            }
        }
        double width = 2.5 * view.scale();
        surface.stroke(line, route.look().colour(), width, route.look().dashed() ? 3.5 * width : 0);
    }
}
