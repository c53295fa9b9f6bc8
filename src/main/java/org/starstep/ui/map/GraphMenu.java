package org.starstep.ui.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.ui.kit.Parts;

/** The edits that a graph's menu offers for a node, an edge or a free place. */
record GraphMenu(GraphActions actions) {
    private static final int MOST_EDGES = 12;

    List<MenuItem> ofPlace(double x, double y) {
        return List.of(Parts.item("Add a node here", () -> actions.addNode(x, y)));
    }

    List<MenuItem> ofNode(int node) {
        List<MenuItem> items = new ArrayList<>(List.of(
                Parts.item("Change name or h…", () -> actions.askNode(node, false)),
                Parts.item("Make it the start", () -> actions.makeStart(node)),
                Parts.item("Make it the goal", () -> actions.makeGoal(node)),
                Parts.item("Add a loop", () -> actions.join(node, node, actions.isTwoWayUsual())),
                Parts.item("Delete the node", () -> actions.removeNode(node))));
        List<Edge> edges = actions.graph().edges();
        List<Menu> submenus = IntStream.range(0, edges.size())
                .filter(index ->
                        edges.get(index).from() == node || edges.get(index).to() == node)
                .limit(MOST_EDGES)
                .mapToObj(index -> submenu(edges.get(index), index))
                .toList();
        if (!submenus.isEmpty()) {
            items.add(new SeparatorMenuItem());
            items.addAll(submenus);
        }
        return items;
    }

    private Menu submenu(Edge edge, int index) {
        Menu menu = new Menu(actions.name(edge) + ", cost " + Cost.format(edge.cost()));
        menu.setMnemonicParsing(false);
        menu.getItems().setAll(ofEdge(index));
        return menu;
    }

    List<MenuItem> ofEdge(int index) {
        Edge edge = actions.graph().edges().get(index);
        List<MenuItem> items = new ArrayList<>(List.of(Parts.item("Change the cost…", () -> actions.askCost(index))));
        List<Edge> others = edge.twoWay()
                ? List.of(edge.withTwoWay(false), edge.reversed().withTwoWay(false))
                : List.of(edge.reversed(), edge.withTwoWay(true));
        for (Edge other : edge.from() == edge.to() ? List.<Edge>of() : others) {
            items.add(Parts.item(
                    "Make it " + (other.twoWay() ? "two-way" : actions.name(other)),
                    () -> actions.changeEdge("Turn edge", index, old -> other)));
        }
        items.add(Parts.item("Delete the edge", () -> actions.removeEdge(index)));
        return items;
    }
}
