package org.starstep.scenario;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.starstep.graph.Cost;
import org.starstep.gridsearch.HierarchicalSearch;
import org.starstep.gridsearch.Hierarchy;
import org.starstep.gridsearch.JumpPointSearch;
import org.starstep.search.AStar;
import org.starstep.search.Bidirectional;
import org.starstep.search.Channel;
import org.starstep.search.DStarLite;
import org.starstep.search.Greedy;
import org.starstep.search.Heuristic;
import org.starstep.search.IterativeDeepening;
import org.starstep.search.LifelongPlanning;
import org.starstep.search.Query;
import org.starstep.search.Search;
import org.starstep.search.TieBreak;
import org.starstep.search.Uninformed;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;

/** The table of algorithms: what each needs, promises and writes, and how it is started. */
public enum Algorithm {
    ASTAR("astar", "A*", Promise.SHORTEST_IF_ADMISSIBLE),
    DIJKSTRA("dijkstra", "Dijkstra", Promise.SHORTEST),
    BFS("bfs", "Breadth-first", Promise.FEWEST_MOVES),
    DFS("dfs", "Depth-first", Promise.A_PATH),
    GREEDY("greedy", "Greedy", Promise.A_PATH),
    BIDIRECTIONAL("bidirectional", "Bidirectional A*", Promise.SHORTEST_IF_CONSISTENT),
    IDA("ida", "IDA*", Promise.SHORTEST_IF_ADMISSIBLE),
    JPS("jps", "JPS", Promise.SHORTEST_IF_CONSISTENT),
    HPA("hpa", "HPA*", Promise.NEAR_SHORTEST),
    LPA("lpa", "LPA*", Promise.SHORTEST_IF_CONSISTENT),
    DSTAR_LITE("dstar-lite", "D* Lite", Promise.SHORTEST_IF_CONSISTENT);

    private final String key;
    private final String label;
    private final Promise promise;

    Algorithm(String key, String label, Promise promise) {
        this.key = key;
        this.label = label;
        this.promise = promise;
    }

    /** The name in files and options. */
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    /** Its name within a sentence. */
    public String noun() {
        return switch (this) {
            case DIJKSTRA -> "Dijkstra’s algorithm";
            case BFS, DFS, GREEDY -> label + " search";
            default -> label;
        };
    }

    public Promise promise() {
        return promise;
    }

    public boolean needsGrid() {
        return this == JPS || this == HPA;
    }

    public boolean usesHeuristic() {
        return this != DIJKSTRA && this != BFS && this != DFS;
    }

    /** Whether it searches from the goal, and so needs an estimate towards the start. */
    public boolean searchesBackwards() {
        return this == BIDIRECTIONAL || this == DSTAR_LITE;
    }

    /** Whether it repairs its last search after an edit, where the others start afresh. */
    public boolean isIncremental() {
        return this == LPA || this == DSTAR_LITE;
    }

    /** Whether its work is shown beside that of A* on the same map. */
    boolean isMeasuredAgainstAStar() {
        return this == IDA || this == JPS || this == HPA || isIncremental();
    }

    /** The channels of the nodes that it writes, beside the main one. */
    Set<Channel> channels(Settings settings) {
        return switch (this) {
            case BFS, DFS -> Set.of(Channel.DEPTH);
            case BIDIRECTIONAL -> Set.of(Channel.BACKWARD);
            case IDA -> Set.of(Channel.VISITS);
            case LPA, DSTAR_LITE ->
                settings.hasSensor()
                        ? Set.of(Channel.SETTLED, Channel.KEY, Channel.KNOWN)
                        : Set.of(Channel.SETTLED, Channel.KEY);
            default -> Set.of();
        };
    }

    /** Why a setting has no effect on this algorithm, as a sentence; empty if it has one. */
    public Optional<String> whyUnused(Setting<?> setting) {
        String why = switch (setting.key()) {
            case "heuristic" -> usesHeuristic() ? "" : "uses no heuristic";
            case "weight" ->
                this == GREEDY
                        ? "orders by h alone, which a weight does not change"
                        : usesHeuristic() ? "" : "uses no heuristic";
            case "tie-break" -> whyNoTies();
            case "reopen" -> whyNoReopening();
            case "cluster-size" -> this == HPA ? "" : "has no clusters; HPA* does";
            case "sensor-range" -> this == DSTAR_LITE ? "" : "has no robot; D* Lite does";
            default -> "";
        };
        return why.isEmpty() ? Optional.empty() : Optional.of(noun() + " " + why + ".");
    }

    private String whyNoTies() {
        return switch (this) {
            case BFS, DFS, IDA -> "has no ties: the order of neighbours decides";
            case LPA, DSTAR_LITE -> "breaks ties by the second part of its key";
            default -> "";
        };
    }

    private String whyNoReopening() {
        return switch (this) {
            case ASTAR -> "";
            case DIJKSTRA -> "never finds a cheaper way to a closed node";
            case BFS, DFS, GREEDY -> "expands each node once";
            case IDA -> "keeps no closed set";
            case BIDIRECTIONAL, JPS, HPA, LPA, DSTAR_LITE -> "always takes up a node again when its cost falls";
        };
    }

    Search start(Setup setup, Workbench bench) {
        Query query = setup.query();
        return switch (this) {
            case ASTAR, DIJKSTRA -> new AStar(query, bench.frontier());
            case BFS -> Uninformed.breadthFirst(query, bench.frontier());
            case DFS -> Uninformed.depthFirst(query, bench.frontier());
            case GREEDY -> new Greedy(query, bench.frontier());
            case BIDIRECTIONAL ->
                new Bidirectional(
                        query,
                        setup.backward(),
                        bench.frontier(),
                        bench.secondFrontier(query.graph().nodeCount()));
            case IDA -> new IterativeDeepening(query);
            case JPS -> new JumpPointSearch(query, bench.frontier(), Objects.requireNonNull(setup.scanner()));
            case HPA -> {
                Hierarchy hierarchy = Objects.requireNonNull(setup.hierarchy());
                yield new HierarchicalSearch(query, bench.secondFrontier(hierarchy.nodeCount()), hierarchy);
            }
            case LPA -> new LifelongPlanning(query);
            case DSTAR_LITE -> new DStarLite(query, bench.senses(setup), bench::towardsRobot);
        };
    }

    /** The value by which it ranks the nodes of a frame's channel: f for most. */
    IntToLongFunction key(Setup setup, Frame frame, Channel channel) {
        Heuristic heuristic =
                channel == Channel.BACKWARD ? setup.backward() : setup.query().heuristic();
        return switch (this) {
            case BFS, DFS -> node -> frame.value(Channel.DEPTH, node) % Cost.INFINITE * Cost.ONE;
            case GREEDY -> heuristic::estimate;
            // Within a step, a node is opened one write before it gets its key.
            case LPA, DSTAR_LITE -> node -> frame.value(Channel.KEY, node) % Cost.INFINITE;
            default -> node -> frame.value(channel, node) + heuristic.estimate(node);
        };
    }

    /** The open nodes of a frame's channel, in the order in which this algorithm takes them. */
    OpenOrder openOrder(Setup setup, Frame frame, Channel channel) {
        TieBreak ties = setup.query().tieBreak();
        return switch (this) {
            case BFS -> new OpenOrder(frame, channel, node -> 0, frame::changedAt);
            case DFS, IDA -> new OpenOrder(frame, channel, node -> 0, node -> -frame.changedAt(node));
            case LPA, DSTAR_LITE ->
                new OpenOrder(
                        frame,
                        channel,
                        key(setup, frame, channel),
                        node -> Math.min(frame.g(node), frame.value(Channel.SETTLED, node)));
            default ->
                new OpenOrder(
                        frame,
                        channel,
                        key(setup, frame, channel),
                        node -> ties.rank(frame.value(channel, node), frame.changedAt(channel, node)));
        };
    }
}
