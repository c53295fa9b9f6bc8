package org.starstep.io;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.starstep.graph.CostText;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** Writes a named graph in Graphviz's DOT. What is read back equals what was written. */
final class DotText {
    private static final Pattern PLAIN =
            Pattern.compile("(?i)(?!(node|edge|graph|digraph|subgraph|strict)$)[a-z_]\\w*+|\\d++(\\.\\d++)?+");

    private DotText() {}

    static String write(Scenario scenario) {
        NamedGraph graph = scenario.graph();
        boolean directed = !graph.edges().stream().allMatch(Edge::twoWay);
        StringBuilder text = new StringBuilder(directed ? "digraph {\n" : "graph {\n");
        set(text, "format", String.valueOf(Header.FORMAT));
        set(text, "title", scenario.title());
        set(text, "note", scenario.note());
        set(text, "start", graph.name(scenario.board().startNode()));
        set(text, "goal", graph.name(scenario.board().goalNode()));
        Settings settings = scenario.settings();
        Settings.ALL.forEach(
                setting -> set(text, setting.key(), settings.isDefault(setting) ? "" : settings.text(setting)));
        text.append('\n');
        graph.vertices().forEach(vertex -> text.append("  " + id(vertex.name()) + attributes(vertex) + ";\n"));
        text.append('\n');
        // Graphviz draws a label, and its dot program wants a weight to be a whole number.
        for (Edge edge : graph.edges()) {
            text.append("  " + id(graph.name(edge.from())) + (directed ? " -> " : " -- ") + id(graph.name(edge.to()))
                    + " [label=" + CostText.format(edge.cost()) + (directed && edge.twoWay() ? ", dir=both" : "")
                    + "];\n");
        }
        return text.append("}\n").toString();
    }

    private static void set(StringBuilder text, String key, String value) {
        if (!value.isEmpty()) {
            text.append("  " + id(key) + "=" + id(value) + ";\n");
        }
    }

    private static String attributes(Vertex vertex) {
        List<String> parts = new ArrayList<>(List.of("h=" + CostText.format(vertex.h())));
        if (vertex.isPlaced()) {
            parts.add("pos=\"" + number(vertex.x()) + "," + number(vertex.y()) + "\"");
        }
        return " [" + String.join(", ", parts) + "]";
    }

    private static String number(double value) {
        String plain = BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        return plain.length() > 25 ? String.valueOf(value) : plain;
    }

    private static String id(String text) {
        return PLAIN.matcher(text).matches()
                ? text
                : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
