package org.starstep.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.starstep.analysis.Audit;
import org.starstep.analysis.Leeway;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.graph.Edge;
import org.starstep.graph.GraphLayout;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.search.Frontier;

/**
 * Makes small graphs like those of exam questions: whole-number costs, no crossed edges, the start at the left and the
 * goal at the right. The same seed gives the same graph on every machine.
 */
public final class ExamGraphs {
    public static final int LEAST_NODES = 4;
    public static final int MOST_NODES = 26;
    public static final int USUAL_NODES = 8;

    private static final String INNER_NAMES = "ABCDEFHIJKLMNOPQRTUVWXYZ";
    private static final int MOST_COST = 9;

    /** A graph is passed over until its table shows in the search, but not for ever. */
    private static final int CHOOSY_TRIES = 300;

    /** What the table of h is. */
    public enum Kind {
        CONSISTENT("a consistent", Audit.Grade.CONSISTENT),
        /** Admissible, but not consistent. */
        ADMISSIBLE("an admissible, but not consistent,", Audit.Grade.ADMISSIBLE),
        INADMISSIBLE("an inadmissible", Audit.Grade.OVERESTIMATES);

        private final String phrase;
        private final Audit.Grade grade;

        Kind(String phrase, Audit.Grade grade) {
            this.phrase = phrase;
            this.grade = grade;
        }
    }

    private final Random random;
    private final boolean directed;
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    private ExamGraphs(Random random, boolean directed) {
        this.random = random;
        this.directed = directed;
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, for a number of nodes out of range. */
    public static Scenario generate(Kind kind, int nodes, boolean directed, long seed) {
        if (nodes < LEAST_NODES || nodes > MOST_NODES) {
            throw new IllegalArgumentException(
                    "A generated graph has from " + LEAST_NODES + " to " + MOST_NODES + " nodes.");
        }
        // Neighbouring seeds would begin with nearly the same numbers.
        Random random = new Random((seed * 0x9E3779B97F4A7C15L) >> 8);
        for (int tries = 0; ; tries++) {
            Scenario made = new ExamGraphs(random, directed).make(kind, nodes);
            if (made.audit().grade() == kind.grade && (tries >= CHOOSY_TRIES || isTelling(kind, made.solve()))) {
                return made.withText("Graph " + seed, nodes + " nodes, seed " + seed + ", with " + kind.phrase + " h.");
            }
        }
    }

    private static boolean isTelling(Kind kind, Result result) {
        return switch (kind) {
            case CONSISTENT -> result.counters().expanded() >= result.route().size();
            case ADMISSIBLE -> result.counters().reopened() > 0;
            case INADMISSIBLE -> !result.isShortest();
        };
    }

    private Scenario make(Kind kind, int nodes) {
        int inner = nodes - 2;
        int columns = (int) Math.ceil(Math.sqrt(1.3 * inner));
        List<Integer> before = column(1, true);
        for (int column = 0; column < columns; column++) {
            List<Integer> next = column((inner + (column + columns / 2 + 1) % columns) / columns, false);
            join(before, next);
            before = next;
        }
        join(before, column(1, true));
        NamedGraph graph = NamedGraph.of(vertices, edges);
        return Scenario.of(withTable(graph, kind), "S", "G");
    }

    private List<Integer> column(int size, boolean isEnd) {
        int first = vertices.size();
        double x = first == 0 ? 0 : vertices.get(first - 1).x() + 1.5 * GraphLayout.SPACING;
        for (int row = 0; row < size; row++) {
            String name = isEnd ? (first == 0 ? "S" : "G") : String.valueOf(INNER_NAMES.charAt(first + row - 1));
            vertices.add(new Vertex(name, 0, x, ((size - 1) / 2.0 - row) * 1.1 * GraphLayout.SPACING + 0.0));
            if (row > 0 && random.nextInt(5) < 3) {
                boolean down = random.nextBoolean();
                add(first + row - (down ? 1 : 0), first + row - (down ? 0 : 1));
            }
        }
        return IntStream.range(first, first + size).boxed().toList();
    }

    /** Walks down both columns, so that every node gets an edge and none cross. */
    private void join(List<Integer> left, List<Integer> right) {
        int i = 0;
        int j = 0;
        add(left.get(0), right.get(0));
        while (i < left.size() - 1 || j < right.size() - 1) {
            int choice = i == left.size() - 1
                    ? 1
                    : j == right.size() - 1 ? 0 : Math.abs(i - j) > 0 ? (i < j ? 0 : 1) : random.nextInt(3);
            i += choice != 1 ? 1 : 0;
            j += choice != 0 ? 1 : 0;
            add(left.get(i), right.get(j));
        }
    }

    private void add(int from, int to) {
        edges.add(new Edge(from, to, (1 + random.nextInt(MOST_COST)) * Cost.ONE, !directed));
    }

    /** Begins with the true costs, and moves each h within what its kind allows. */
    private NamedGraph withTable(NamedGraph graph, Kind kind) {
        int goal = graph.node("G");
        TrueDistances truth = new TrueDistances(graph.moves(), goal, new Frontier(graph.moves()));
        long[] h = IntStream.range(0, graph.nodeCount())
                .mapToLong(node -> truth.from(node) / Cost.ONE * 2 / 3 * Cost.ONE)
                .toArray();
        for (int node = 0; node < h.length; node++) {
            Leeway range = Leeway.consistent(node, graph.moves(), goal, each -> h[each])
                    .orElseThrow();
            long low = Math.max(range.least(), h[node] - 2 * Cost.ONE);
            h[node] = between(low, Math.min(range.most(), h[node] + 2 * Cost.ONE));
        }
        int odd = random.nextInt(h.length);
        if (kind != Kind.CONSISTENT && odd != goal) {
            h[odd] = truth.from(odd) + (kind == Kind.INADMISSIBLE ? between(Cost.ONE, 4 * Cost.ONE) : 0);
        }
        return graph.withVertices(node -> graph.vertex(node).withH(h[node]));
    }

    private long between(long least, long most) {
        return least + random.nextInt((int) ((most - least) / Cost.ONE) + 1) * Cost.ONE;
    }
}
