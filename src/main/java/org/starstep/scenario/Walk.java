package org.starstep.scenario;

import java.util.Optional;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.search.BestFirst;

/**
 * A search in which the caller says which open node is expanded next. It is the engine's own loop, so it shows what
 * follows from a student's choices. It is for the algorithms that {@link #whyNot} has nothing against, and ignores rounds.
 */
public final class Walk {
    private final Workbench bench;
    private final Setup setup;
    private final boolean ranked;
    private BestFirst search;
    private long expanded;

    /** Stands with the start open. Throws an {@link IllegalArgumentException}, with a message for the user. */
    public Walk(Scenario scenario) {
        this(scenario, new Workbench());
    }

    private Walk(Scenario scenario, Workbench bench) {
        check(scenario.settings().algorithm());
        this.bench = bench;
        setup = bench.setUp(scenario);
        ranked = setup.settings().applies(Settings.TIE_BREAK);
        search = begin();
    }

    /** Why a search is not one order of expansions from one open set; empty if it is. */
    private static Optional<String> whyNot(Algorithm algorithm) {
        return switch (algorithm) {
            case ASTAR, DIJKSTRA, GREEDY, BFS, DFS -> Optional.empty();
            case BIDIRECTIONAL -> Optional.of("has two open sets, and courses differ on whose turn it is");
            case IDA -> Optional.of("has no open set to choose from");
            case JPS -> Optional.of("expands jump points, which depend on how its pruning is defined");
            case HPA -> Optional.of("searches an abstract graph, which depends on where its entrances are put");
            case LPA, DSTAR_LITE -> Optional.of("keeps two costs and a key of two parts for each node");
        };
    }

    /** Refuses, with the reason, an algorithm that cannot be followed by hand in this way. */
    public static void check(Algorithm algorithm) {
        whyNot(algorithm).ifPresent(why -> {
            throw new IllegalArgumentException("Practice, worksheets and marking cover A*, Dijkstra, greedy,"
                    + " breadth-first and depth-first search. " + algorithm.noun() + " " + why + ".");
        });
    }

    /** The same map under other settings. The two share their memory, so each must {@link #restart} after the other. */
    public Walk under(Settings settings) {
        return new Walk(scenario().withSettings(settings), bench);
    }

    /** Goes back to where only the start is open. */
    public void restart() {
        expanded = 0;
        search = begin();
    }

    private BestFirst begin() {
        BestFirst begun = (BestFirst) setup.algorithm().start(setup, bench);
        begun.step();
        return begun;
    }

    public Scenario scenario() {
        return setup.scenario();
    }

    /** The node that the rules take next, which may be the goal; {@link Graph#NO_NODE} if the search ends without it. */
    public int next() {
        int next = search.next();
        boolean stopped = expanded >= setup.query().maxExpansions();
        return stopped && next != setup.query().goal() ? Graph.NO_NODE : next;
    }

    /** Expands an open node. */
    public void expand(int node) {
        search.expandOutOfTurn(node);
        expanded++;
    }

    public boolean isOpen(int node) {
        return g(node) != Cost.INFINITE && !isClosed(node);
    }

    public boolean isClosed(int node) {
        return bench.frontier().isClosed(node);
    }

    public long g(int node) {
        return bench.frontier().g(node);
    }

    public long h(int node) {
        return setup.query().heuristic().estimate(node);
    }

    /** The value by which open nodes are ranked, where they are not in a queue or on a stack. */
    public long key(int node) {
        return setup.algorithm() == Algorithm.GREEDY ? h(node) : g(node) + h(node);
    }

    /** Whether only a convention decides between two open nodes: the tie-break, or else the order of neighbours. */
    public boolean areTied(int one, int other) {
        return ranked
                ? key(one) == key(other)
                : bench.frontier().parent(one) == bench.frontier().parent(other);
    }
}
