package org.starstep.ui.map;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.scenario.GraphEdits;
import org.starstep.ui.model.Workspace;

/** Edits a graph from the keyboard, with a cursor on one node that Enter starts and Esc leaves. */
public final class GraphCursor {
    /** Its keys and what they do, for the sheet of keys. */
    public static final List<Map.Entry<String, String>> HELP = List.of(
            Map.entry("Enter", "Start the cursor, then type name and h"),
            Map.entry("Arrows", "Go to a node (also , and .)"),
            Map.entry("Shift+Arrows", "Move the node"),
            Map.entry("D", "Add a node beside it"),
            Map.entry("J", "Begin an edge (K: two-way); Enter ends it"),
            Map.entry("S", "Make it the start (G: the goal)"),
            Map.entry("Delete", "Delete the node"),
            Map.entry("Shift+F10", "Its menu, with its edges"),
            Map.entry("Esc", "Leave the cursor"));

    private static final Map<KeyCode, Point2D> ARROWS = Map.of(
            KeyCode.UP, new Point2D(0, -1),
            KeyCode.RIGHT, new Point2D(1, 0),
            KeyCode.DOWN, new Point2D(0, 1),
            KeyCode.LEFT, new Point2D(-1, 0));

    private static final double NUDGE = 16;
    private static final int TRIED_DIRECTIONS = 12;

    private final MapCanvas canvas;
    private final Workspace workspace;
    private final GraphActions actions;

    /** The node at which an edge has been begun. */
    private @Nullable String source;

    private boolean twoWay;

    GraphCursor(MapCanvas canvas, Workspace workspace, GraphActions actions) {
        this.canvas = canvas;
        this.workspace = workspace;
        this.actions = actions;
    }

    /** Acts on a key that was pressed with the map in focus. Returns whether it was the cursor's. */
    boolean handle(KeyEvent event) {
        String name = canvas.cursors().onGraph().get();
        int node = name == null ? Graph.NO_NODE : actions.graph().node(name);
        if (event.isShortcutDown() || (node == Graph.NO_NODE && event.getCode() != KeyCode.ENTER)) {
            return false;
        }
        Point2D way = ARROWS.get(event.getCode());
        if (node == Graph.NO_NODE) {
            source = null;
            goTo(workspace.document().scenario().board().startNode());
        } else if (way == null) {
            return act(node, event.getCode());
        } else if (event.isShiftDown()) {
            Point2D to = canvas.places().centreOf(node).add(way.multiply(NUDGE));
            Vertex moved = canvas.places().place(actions.graph().vertex(node), to.getX(), to.getY());
            actions.edit("Move node", now -> GraphEdits.change(now, node, moved));
        } else {
            goTo(nextTowards(node, way));
        }
        return true;
    }

    private boolean act(int node, KeyCode key) {
        switch (key) {
            case ENTER -> enter(node);
            case COMMA, PERIOD ->
                goTo(Math.floorMod(
                        node + (key == KeyCode.COMMA ? -1 : 1), actions.graph().nodeCount()));
            case D, INSERT -> addBeside(node);
            case J, K -> begin(node, key == KeyCode.K);
            case S -> actions.makeStart(node);
            case G -> actions.makeGoal(node);
            case DELETE, BACK_SPACE -> remove(node);
            case ESCAPE -> leave();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void enter(int node) {
        int from = source == null ? Graph.NO_NODE : actions.graph().node(source);
        source = null;
        if (from == Graph.NO_NODE) {
            actions.askNode(node, false);
        } else {
            workspace.notices().dismiss();
            actions.join(from, node, twoWay);
        }
    }

    private void begin(int node, boolean bothWays) {
        source = actions.graph().name(node);
        twoWay = bothWays;
        workspace.notices().tell("Go to the other end of the edge from " + source + ", and press Enter.", null);
    }

    private void remove(int node) {
        int count = actions.graph().nodeCount();
        actions.removeNode(node);
        if (actions.graph().nodeCount() < count) {
            goTo(Math.max(0, node - 1));
        }
    }

    private void leave() {
        if (source == null) {
            canvas.cursors().onGraph().set(null);
        }
        source = null;
        workspace.notices().dismiss();
    }

    private void goTo(int node) {
        canvas.cursors().onGraph().set(actions.graph().name(node));
        canvas.reveal(node);
    }

    /** The nearest node on that side, where one straight ahead counts as nearer. */
    private int nextTowards(int node, Point2D way) {
        NamedGraph graph = actions.graph();
        Vertex from = graph.vertex(node);
        record Candidate(int node, double ahead, double aside) {}
        return IntStream.range(0, graph.nodeCount())
                .mapToObj(other -> {
                    Point2D offset = new Point2D(
                            graph.vertex(other).x() - from.x(),
                            from.y() - graph.vertex(other).y());
                    return new Candidate(
                            other,
                            offset.dotProduct(way),
                            Math.abs(offset.crossProduct(way).getZ()));
                })
                .filter(candidate -> candidate.ahead > 0)
                .min(Comparator.comparingDouble(candidate -> candidate.ahead + 2 * candidate.aside))
                .map(Candidate::node)
                .orElse(node);
    }

    /** Of some places around the node, takes the one in view that is farthest from any other. */
    private void addBeside(int node) {
        Bounds card = canvas.places().boundsOf(node);
        Point2D centre = canvas.places().centreOf(node);
        List<Point2D> others = IntStream.range(0, actions.graph().nodeCount())
                .filter(other -> other != node)
                .mapToObj(canvas.places()::centreOf)
                .toList();
        Point2D place = IntStream.range(0, TRIED_DIRECTIONS)
                .mapToDouble(i -> 2 * Math.PI * i / TRIED_DIRECTIONS)
                .mapToObj(angle ->
                        centre.add(2 * card.getWidth() * Math.cos(angle), 2.2 * card.getHeight() * Math.sin(angle)))
                .max(Comparator.<Point2D, Boolean>comparing(tried -> canvas.isOnMap(tried.getX(), tried.getY()))
                        .thenComparingDouble(tried -> others.stream()
                                .mapToDouble(tried::distance)
                                .min()
                                .orElse(0)))
                .orElseThrow();
        canvas.cursors().onGraph().set(actions.addNode(place.getX(), place.getY()));
    }
}
