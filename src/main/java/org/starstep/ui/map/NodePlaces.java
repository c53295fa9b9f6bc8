package org.starstep.ui.map;

import java.awt.geom.Rectangle2D;
import java.util.Optional;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import org.starstep.graph.Vertex;
import org.starstep.grid.Cell;
import org.starstep.render.GraphSketch;
import org.starstep.render.Viewport;
import org.starstep.scenario.Scenario;

/**
 * Where a scenario's nodes and edges are on the canvas, in the canvas's own coordinates.
 *
 * @param ratio the view's pixels for each unit of those
 */
public record NodePlaces(Scenario scenario, Viewport view, double ratio, boolean values) {
    /** A node's card, or its cell. */
    public Bounds boundsOf(int node) {
        Rectangle2D box;
        if (scenario.isGraph()) {
            box = sketch().card(node);
        } else {
            Cell cell = scenario.grid().cell(node);
            box = new Rectangle2D.Double(view.x(cell.x()), view.y(cell.y()), view.cellSize(), view.cellSize());
        }
        return new BoundingBox(box.getX() / ratio, box.getY() / ratio, box.getWidth() / ratio, box.getHeight() / ratio);
    }

    public Point2D centreOf(int node) {
        Bounds box = boundsOf(node);
        return new Point2D(box.getCenterX(), box.getCenterY());
    }

    /** Where the cost of a graph's edge stands. */
    public Point2D costOf(int edge) {
        var at = sketch().costOf(edge);
        return new Point2D(at.getX() / ratio, at.getY() / ratio);
    }

    /** The node of a graph at a point, other than one that is left out. */
    Optional<Integer> nodeAt(double x, double y, int except) {
        return isOnMap(x, y) ? sketch().nodeAt(pixel(x, y), except) : Optional.empty();
    }

    Optional<Integer> edgeAt(double x, double y) {
        return isOnMap(x, y) ? sketch().edgeAt(pixel(x, y)) : Optional.empty();
    }

    /** A node of a graph, moved to a point. */
    Vertex place(Vertex vertex, double x, double y) {
        return view.place(vertex, x * ratio, y * ratio);
    }

    /** Whether its nodes are large enough to be told from each other. */
    boolean isLegible(double leastCell) {
        return scenario.isGraph() ? sketch().hasCards() : view.cellSize() / ratio >= leastCell;
    }

    private boolean isOnMap(double x, double y) {
        return view.visibleMap().contains(pixel(x, y));
    }

    private java.awt.geom.Point2D pixel(double x, double y) {
        return new java.awt.geom.Point2D.Double(x * ratio, y * ratio);
    }

    private GraphSketch sketch() {
        return GraphSketch.of(scenario.graphBoard(), view, values);
    }
}
