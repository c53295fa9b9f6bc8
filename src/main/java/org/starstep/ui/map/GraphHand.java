package org.starstep.ui.map;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;
import org.starstep.graph.Vertex;
import org.starstep.scenario.GraphEdits;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.map.Toolbox.GraphTool;
import org.starstep.ui.model.Workspace;

/** Adds, moves, joins and deletes the nodes of a graph with the pointer. */
final class GraphHand implements Hand {
    /** A press that wanders less than this is a click. */
    private static final double STILL = 4;

    /** A node that is held, with the scenario as it was then. It is also the gesture, all of which is one undo. */
    private record Grip(Scenario before, int node, Point2D pressed, Point2D offset, Object gesture) {}

    private final MapCanvas canvas;
    private final Workspace workspace;
    private final Toolbox toolbox;
    private final GraphActions actions;
    private final Line band = Parts.styled(new Line(), "band");
    private @Nullable Grip grip;
    private boolean dragged;

    /** Whether the change that the document is announcing is this hand's own. */
    private boolean moving;

    GraphHand(MapCanvas canvas, Workspace workspace, Toolbox toolbox, GraphActions actions) {
        this.canvas = canvas;
        this.workspace = workspace;
        this.toolbox = toolbox;
        this.actions = actions;
        band.setManaged(false);
        band.setMouseTransparent(true);
        band.setVisible(false);
        // A key may change the graph while the button is down, and dragging on would undo that.
        workspace.document().mapProperty().addListener((property, before, now) -> {
            if (!moving && !now.scenario().equals(before.scenario())) {
                cancel();
            }
        });
    }

    /** The line that follows the pointer while an edge is drawn. */
    Node bandView() {
        return band;
    }

    @Override
    public boolean press(MouseEvent event) {
        if (!canvas.isOnMap(event.getX(), event.getY())) {
            return true;
        }
        GraphTool tool = toolbox.graphTool().get();
        Optional<Integer> node = canvas.places().nodeAt(event.getX(), event.getY(), Graph.NO_NODE);
        Optional<Integer> edge = canvas.places().edgeAt(event.getX(), event.getY());
        if (tool == GraphTool.DELETE) {
            node.ifPresentOrElse(actions::removeNode, () -> edge.ifPresent(actions::removeEdge));
        } else if (node.isPresent() && event.getClickCount() == 2) {
            actions.askNode(
                    node.get(),
                    event.getY() < canvas.places().boundsOf(node.get()).getCenterY());
        } else if (node.isPresent()) {
            take(node.get(), event);
        } else if (edge.isPresent()) {
            actions.askCost(edge.get());
        } else if (event.getClickCount() == 2 || tool == GraphTool.NODE) {
            actions.addNode(event.getX(), event.getY());
        } else {
            return false;
        }
        return true;
    }

    private void take(int node, MouseEvent event) {
        Point2D pressed = new Point2D(event.getX(), event.getY());
        canvas.holdPlane(true);
        dragged = false;
        grip = new Grip(
                workspace.document().scenario(),
                node,
                pressed,
                canvas.places().centreOf(node).subtract(pressed),
                new Object());
    }

    @Override
    public void drag(MouseEvent event) {
        Grip held = grip;
        dragged |= held != null && held.pressed.distance(event.getX(), event.getY()) >= STILL;
        if (held == null || !dragged) {
            return;
        }
        Optional<Integer> target = canvas.places().nodeAt(event.getX(), event.getY(), held.node);
        boolean joins = isJoining() || target.isPresent();
        Scenario now = held.before;
        if (!joins) {
            double x = Math.max(0, Math.min(canvas.getWidth(), event.getX())) + held.offset.getX();
            double y = Math.max(0, Math.min(canvas.getHeight(), event.getY())) + held.offset.getY();
            Vertex moved = canvas.places().place(now.graph().vertex(held.node), x, y);
            now = GraphEdits.change(now, held.node, moved);
        }
        moving = true;
        workspace.document().edit("Move node", now, held.gesture);
        moving = false;
        workspace.pointed().set(target.orElse(null));
        Point2D from = held.pressed.add(held.offset);
        band.setStartX(from.getX());
        band.setStartY(from.getY());
        band.setEndX(event.getX());
        band.setEndY(event.getY());
        band.setVisible(joins);
    }

    private boolean isJoining() {
        GraphTool tool = toolbox.graphTool().get();
        return tool == GraphTool.ONE_WAY || tool == GraphTool.TWO_WAY;
    }

    @Override
    public void release(MouseEvent event) {
        Grip held = grip;
        if (held == null) {
            return;
        }
        Optional<Integer> target =
                band.isVisible() ? canvas.places().nodeAt(event.getX(), event.getY(), held.node) : Optional.empty();
        cancel();
        boolean twoWay = isJoining() ? toolbox.graphTool().get() == GraphTool.TWO_WAY : actions.isTwoWayUsual();
        target.ifPresent(node -> actions.join(held.node, node, twoWay));
    }

    @Override
    public void cancel() {
        if (grip != null) {
            grip = null;
            band.setVisible(false);
            canvas.thawPlane();
        }
    }

    @Override
    public void point(MouseEvent event) {
        Optional<Integer> node = canvas.places().nodeAt(event.getX(), event.getY(), Graph.NO_NODE);
        boolean onEdge = node.isEmpty()
                && canvas.places().edgeAt(event.getX(), event.getY()).isPresent();
        canvas.point(node.orElse(null));
        GraphTool tool = toolbox.graphTool().get();
        if (onEdge || (node.isPresent() && tool == GraphTool.DELETE)) {
            canvas.setCursor(Cursor.HAND);
        } else if (node.isPresent()) {
            canvas.setCursor(isJoining() ? Cursor.CROSSHAIR : Cursor.OPEN_HAND);
        } else {
            canvas.setCursor(tool == GraphTool.NODE ? Cursor.CROSSHAIR : Cursor.DEFAULT);
        }
    }
}
