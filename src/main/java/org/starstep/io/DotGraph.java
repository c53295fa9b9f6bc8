package org.starstep.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.graph.CostText;
import org.starstep.graph.Edge;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Quoted;
import org.starstep.graph.Vertex;
import org.starstep.scenario.GraphBoard;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;

/** Gives the nodes, edges and attributes of a DOT file their meaning. It refuses with an {@link IllegalArgumentException}. */
final class DotGraph {
    private static final List<String> OWN_KEYS = List.of("format", "title", "note", "start", "goal");

    // What people write for a cost or an h. To ignore these would search another graph than the one that they mean.
    private static final Set<String> MEANT_AS_COST = Set.of("cost", "w", "c", "length", "dist", "distance");
    private static final Set<String> MEANT_AS_H = Set.of("heuristic", "heur", "estimate", "hvalue", "h_value");

    private static final Set<String> WAYS = Set.of("forward", "back", "both", "none");

    private static final String NUMBER =
            "\\s*+([-+]?+(?:\\d{1,30}+\\.?+\\d{0,30}+|\\.\\d{1,30}+)(?:[eE][-+]?+\\d{1,2}+)?+)\\s*+";
    private static final Pattern POSITION = Pattern.compile(NUMBER + "," + NUMBER + "(?:," + NUMBER + ")?+!?+\\s*+");
    private static final double FARTHEST = 1e12;
    private static final int MOST_ATTRIBUTES = 250;

    private record Value(int line, String text) {}

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final Map<Edge, Integer> strictEdges = new HashMap<>();
    private final Map<String, Value> values = new HashMap<>();
    private final Set<String> attributeNames = new HashSet<>();
    private Settings settings = Settings.GRAPH_DEFAULTS;
    private boolean directed;
    private boolean strict;
    private boolean keptAll = true;

    void begin(boolean isDirected, boolean isStrict) {
        directed = isDirected;
        strict = isStrict;
    }

    /** Notes that the file holds something that a save would not write again. */
    void ignoreSomething() {
        keptAll = false;
    }

    /** Defaults are copied to each node and edge, so there must not be attributes without end. */
    void countAttribute(String key) {
        if (attributeNames.add(key) && attributeNames.size() > MOST_ATTRIBUTES) {
            throw new IllegalArgumentException("The file has more than 250 different attributes, which is the limit.");
        }
    }

    /** The number of a node, which gets the default attributes if it is new. */
    int node(String name, Map<String, String> defaults) {
        Integer known = numbers.get(name);
        if (known != null) {
            return known;
        }
        if (name.indexOf('\uFFFD') >= 0) {
            throw new IllegalArgumentException(
                    "Some letters of " + Quoted.of(name) + " could not be read. Save the file as UTF-8.");
        }
        NamedGraph.checkSize(vertices.size() + 1, 0);
        numbers.put(name, vertices.size());
        vertices.add(Vertex.named(name));
        describe(vertices.size() - 1, defaults);
        return vertices.size() - 1;
    }

    void describe(int node, Map<String, String> attributes) {
        attributes.forEach((key, text) -> {
            Vertex vertex = vertices.get(node);
            if (key.equals("h")) {
                vertices.set(node, vertex.withH(CostText.parse(text, "The h of " + vertex.name())));
            } else if (key.equals("pos")) {
                vertices.set(node, placed(vertex, text));
            } else if (MEANT_AS_H.contains(key)) {
                throw new IllegalArgumentException(
                        "\"" + key + "\" is not read. Give a node's estimate as h, as in A [h=3].");
            } else {
                ignoreSomething();
            }
        });
    }

    private static Vertex placed(Vertex vertex, String text) {
        Matcher match = POSITION.matcher(text);
        if (match.matches()) {
            // Adding 0 turns -0 into 0, as which it would be saved.
            Vertex placed =
                    vertex.at(Double.parseDouble(match.group(1)) + 0.0, Double.parseDouble(match.group(2)) + 0.0);
            if (Math.max(Math.abs(placed.x()), Math.abs(placed.y())) < FARTHEST) {
                return placed;
            }
        }
        throw new IllegalArgumentException("The pos of " + vertex.name() + " is " + Quoted.of(text)
                + ". It must be two numbers below 10¹², as in pos=\"100,50\".");
    }

    void join(int from, int to, Map<String, String> attributes) {
        String way =
                attributes.getOrDefault("dir", directed ? "forward" : "none").toLowerCase(Locale.ROOT);
        if (!WAYS.contains(way)) {
            throw new IllegalArgumentException(
                    Quoted.of(way) + " is not a dir. It must be one of: forward, back, both, none.");
        }
        Optional<Long> cost = cost(from, to, attributes);
        Edge edge = new Edge(from, to, cost.orElse(Cost.ONE), way.equals("both") || way.equals("none"));
        edge = way.equals("back") ? edge.reversed() : edge;
        // In a strict graph, a second statement of an edge changes the first.
        Edge ends = new Edge(directed ? from : Math.min(from, to), directed ? to : Math.max(from, to), 0, false);
        Integer earlier = strict ? strictEdges.putIfAbsent(ends, edges.size()) : null;
        if (earlier == null) {
            NamedGraph.checkSize(0, edges.size() + 1);
            edges.add(edge);
        } else {
            Edge first = edges.get(earlier);
            edges.set(earlier, (attributes.containsKey("dir") ? edge : first).withCost(cost.orElse(first.cost())));
        }
    }

    private Optional<Long> cost(int from, int to, Map<String, String> attributes) {
        String label = attributes.getOrDefault("label", "");
        String text = attributes.getOrDefault("weight", label.chars().anyMatch(Character::isDigit) ? label : null);
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            String key = attribute.getKey();
            if (key.equals("weight") || key.equals("dir") || (key.equals("label") && label.equals(text))) {
                continue;
            }
            ignoreSomething();
            if (!attributes.containsKey("weight")
                    && (MEANT_AS_COST.contains(key) || isNearly(key, "weight"))
                    && !attribute.getValue().equals(text)) {
                throw new IllegalArgumentException(
                        "\"" + key + "\" is not read. Give an edge's cost as its weight, as in A -> B [weight=3].");
            }
        }
        String what = "The cost of " + vertices.get(from).name() + (directed ? " -> " : " -- ")
                + vertices.get(to).name();
        return Optional.ofNullable(text).map(number -> CostText.parse(number, what));
    }

    /** Takes an attribute of the whole graph. As in Graphviz, a later one replaces an earlier. */
    void set(int line, String key, String text) {
        Optional<Setting<?>> setting = Settings.named(key);
        if (setting.isPresent()) {
            settings = settings.withText(setting.get(), text);
        } else if (key.equals("change")) {
            throw new IllegalArgumentException("Rounds of changes are for grids. Remove \"change\".");
        } else if (!OWN_KEYS.contains(key) && !key.equals("label")) {
            ignoreSomething();
            Stream.concat(OWN_KEYS.stream(), Settings.ALL.stream().map(Setting::key))
                    .filter(known -> isNearly(key, known))
                    .findFirst()
                    .ifPresent(known -> {
                        throw new IllegalArgumentException(
                                Quoted.of(key) + " is not a setting. Did you mean \"" + known + "\"?");
                    });
        }
        values.put(key, new Value(line, text));
    }

    /** One slip in a short word, two in a long one, or letters in the wrong order. Graphviz has its own "height". */
    private static boolean isNearly(String written, String known) {
        int slips = known.length() > "weight".length() ? 2 : 1;
        return !written.equals("height")
                && (new LevenshteinDistance(slips).apply(written, known) >= 0
                        || Arrays.equals(
                                written.chars().sorted().toArray(),
                                known.chars().sorted().toArray()));
    }

    GraphFile toFile(boolean hasNoComments) throws MapFileException {
        Value format = values.get("format");
        if (format != null) {
            Header.checkFormat(format.line, format.text);
        }
        if (vertices.isEmpty()) {
            throw new MapFileException("The graph has no nodes.");
        }
        NamedGraph graph;
        try {
            graph = NamedGraph.of(vertices, edges);
        } catch (IllegalArgumentException e) {
            throw new MapFileException(String.valueOf(e.getMessage()));
        }
        boolean usesLabel = values.containsKey("label") && !values.containsKey("title");
        return new GraphFile(
                graph,
                end(graph, "start"),
                end(graph, "goal"),
                settings,
                text(usesLabel ? "label" : "title"),
                text("note"),
                List.of(),
                keptAll && hasNoComments && (usesLabel || !values.containsKey("label")));
    }

    private String text(String key) {
        return values.getOrDefault(key, new Value(0, "")).text;
    }

    private @Nullable String end(NamedGraph graph, String which) throws MapFileException {
        Value end = values.get(which);
        if (end == null) {
            return null;
        }
        MapFileException.check(end.line, () -> GraphBoard.end(graph, which, end.text));
        return end.text;
    }
}
