package org.starstep.graph;

import java.awt.geom.Line2D;
import java.util.List;

/** How hard a small drawing is to read: crossed edges, and nodes that are close to each other or to an edge. */
final class Clutter {
    /** The shape of the area that a drawing is fitted into. */
    private static final double ASPECT = 1.6;

    private static final double PER_CROSSING = 1.5;

    private Clutter() {}

    static double of(NamedGraph graph) {
        List<Vertex> vertices = graph.vertices();
        var across = vertices.stream().mapToDouble(Vertex::x).summaryStatistics();
        var down = vertices.stream().mapToDouble(Vertex::y).summaryStatistics();
        double size = Math.max((across.getMax() - across.getMin()) / ASPECT, down.getMax() - down.getMin());
        double clearance = size;
        double crossings = 0;
        for (Edge edge : graph.edges()) {
            for (Edge other : graph.edges()) {
                boolean apart = !touches(other, edge.from()) && !touches(other, edge.to());
                crossings += apart && line(graph, edge).intersectsLine(line(graph, other)) ? 0.5 : 0;
            }
            for (int node = 0; node < vertices.size(); node++) {
                Vertex vertex = vertices.get(node);
                double gap = touches(edge, node) ? size : line(graph, edge).ptSegDist(vertex.x(), vertex.y());
                clearance = Math.min(clearance, 2 * gap);
            }
        }
        for (int node = 0; node < vertices.size(); node++) {
            for (Vertex other : vertices.subList(0, node)) {
                clearance = Math.min(clearance, other.distance(vertices.get(node)));
            }
        }
        return PER_CROSSING * crossings + size / Math.max(clearance, Double.MIN_NORMAL);
    }

    private static boolean touches(Edge edge, int node) {
        return edge.from() == node || edge.to() == node;
    }

    private static Line2D line(NamedGraph graph, Edge edge) {
        Vertex from = graph.vertex(edge.from());
        Vertex to = graph.vertex(edge.to());
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    }
}
