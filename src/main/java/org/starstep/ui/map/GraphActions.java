package org.starstep.ui.map;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.geometry.BoundingBox;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.starstep.explain.Prose;
import org.starstep.graph.CostText;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.scenario.GraphEdits;
import org.starstep.scenario.Scenario;
import org.starstep.ui.map.InlineForm.Field;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.Workspace;

/** The edits of a named graph, which the pointer, the keyboard and the menu share. */
final class GraphActions {
    private static final double LABEL = 24;

    private final MapCanvas canvas;
    private final Workspace workspace;
    private final Document document;
    private final InlineForm form;

    GraphActions(MapCanvas canvas, Workspace workspace) {
        this.canvas = canvas;
        this.workspace = workspace;
        document = workspace.document();
        form = new InlineForm(canvas, document);
    }

    /** The form that lies over the map while something is typed. */
    Node formView() {
        return form;
    }

    NamedGraph graph() {
        return document.scenario().graph();
    }

    /** Adds a node at a point of the canvas, and returns its name. */
    String addNode(double x, double y) {
        String name = GraphEdits.freeName(graph());
        edit("Add node", now -> GraphEdits.add(now, canvas.places().place(Vertex.named(name), x, y)));
        return name;
    }

    void removeNode(int node) {
        edit("Delete node", now -> GraphEdits.remove(now, node));
    }

    void makeStart(int node) {
        edit("Move start", now -> GraphEdits.withEnds(now, node, now.board().goalNode()));
    }

    void makeGoal(int node) {
        edit("Move goal", now -> GraphEdits.withEnds(now, now.board().startNode(), node));
    }

    /** Adds an edge, and asks for its cost. */
    void join(int from, int to, boolean twoWay) {
        Object gesture = new Object();
        int index = graph().edges().size();
        edit("Add edge", gesture, now -> GraphEdits.join(now, from, to, twoWay));
        if (graph().edges().size() > index) {
            askCost("Add edge", index, gesture);
        }
    }

    /** Whether a new edge leads both ways, where no tool says: as all the others do. */
    boolean isTwoWayUsual() {
        return !graph().edges().isEmpty() && graph().edges().stream().allMatch(Edge::twoWay);
    }

    void changeEdge(String name, int index, UnaryOperator<Edge> change) {
        edit(name, now -> GraphEdits.changeEdge(now, index, change));
    }

    void removeEdge(int index) {
        edit("Delete edge", now -> GraphEdits.removeEdge(now, index));
    }

    /** Such as "A → B". */
    String name(Edge edge) {
        return graph().name(edge.from()) + (edge.twoWay() ? " – " : " → ") + graph().name(edge.to());
    }

    void askCost(int index) {
        askCost("Change cost", index, new Object());
    }

    private void askCost(String edit, int index, Object gesture) {
        Edge edge = graph().edges().get(index);
        Field field = new Field("cost", "Cost of " + name(edge), CostText.format(edge.cost()), 7);
        Point2D at = canvas.places().costOf(index);
        form.ask(new BoundingBox(at.getX(), at.getY() - LABEL / 2, 0, LABEL), List.of(field), 0, List.of(), texts -> {
            long cost = CostText.parse(texts.get(0), "The cost");
            document.edit(edit, GraphEdits.changeEdge(document.scenario(), index, old -> old.withCost(cost)), gesture);
        });
    }

    /** Asks for a node's name and h, beginning with one of the two. */
    void askNode(int node, boolean nameFirst) {
        Vertex vertex = graph().vertex(node);
        List<Field> fields = List.of(
                new Field("node-name", "Name", vertex.name(), 9),
                new Field("node-h", "h", CostText.format(vertex.h()), 5));
        List<Prose> advice = workspace.inspector().estimates(document.scenario()).stream()
                .flatMap(table -> table.row(node).sentences().stream())
                .toList();
        form.ask(canvas.places().boundsOf(node), fields, nameFirst ? 0 : 1, advice, texts -> {
            String name = texts.get(0).equals(vertex.name())
                    ? vertex.name()
                    : texts.get(0).strip();
            Vertex changed = vertex.withName(name).withH(CostText.parse(texts.get(1), "h"));
            document.edit(
                    name.equals(vertex.name()) ? "Change h" : "Rename node",
                    GraphEdits.change(document.scenario(), node, changed));
            if (canvas.cursors().onGraph().get() != null) {
                canvas.cursors().onGraph().set(name);
            }
        });
    }

    void edit(String name, UnaryOperator<Scenario> change) {
        edit(name, new Object(), change);
    }

    private void edit(String name, Object gesture, UnaryOperator<Scenario> change) {
        canvas.holdPlane(false);
        try {
            document.edit(name, change.apply(document.scenario()), gesture);
        } catch (IllegalArgumentException e) {
            workspace.notices().confirm(String.valueOf(e.getMessage()));
        }
    }
}
