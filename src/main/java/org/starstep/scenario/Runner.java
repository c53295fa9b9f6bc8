package org.starstep.scenario;

import org.jspecify.annotations.Nullable;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.grid.Distance;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.grid.MoveRules;
import org.starstep.search.Frontier;
import org.starstep.search.Heuristic;
import org.starstep.search.Query;
import org.starstep.trace.Recorder;

/**
 * Runs scenarios one after another, and keeps its graph and its memory from each to the next. It belongs to one thread.
 *
 * <p>Its methods throw a {@link java.util.concurrent.CancellationException} if the thread is interrupted, and an
 * {@link IllegalArgumentException}, with a message for the user, if the weighted heuristic would pass 10⁹.
 */
public final class Runner {
    private static final double MAX_ESTIMATE = 1e9;

    /** A window holds two traces while it searches again, beside the map and the frontier. */
    private static final int HEAP_SHARES = 4;

    private final long maxTraceBytes;
    private @Nullable GridGraph graph;
    private @Nullable Frontier frontier;

    /** A runner whose traces take at most a quarter of the heap. */
    public Runner() {
        this(Runtime.getRuntime().maxMemory() / HEAP_SHARES);
    }

    public Runner(long maxTraceBytes) {
        this.maxTraceBytes = maxTraceBytes;
    }

    public Result solve(Scenario scenario) {
        return prepare(scenario).finish();
    }

    public Recording record(Scenario scenario) {
        Run run = prepare(scenario);
        Recorder recorder = new Recorder(run.graph.nodeCount(), maxTraceBytes);
        run.search.subscribe(recorder);
        Result result = run.finish();
        return new Recording(scenario, run.graph, run.query, recorder.trace(), result);
    }

    /** A search that waits before its first step. It keeps the runner's memory, so later searches cannot disturb it. */
    public Run begin(Scenario scenario) {
        Run run = prepare(scenario);
        frontier = null;
        return run;
    }

    private Run prepare(Scenario scenario) {
        Settings settings = scenario.settings();
        Grid grid = scenario.grid();
        MoveRules rules = settings.moveRules();
        if (graph == null || !graph.rules().equals(rules) || !graph.grid().equals(grid)) {
            graph = new GridGraph(grid, rules);
        }
        if (frontier == null || !frontier.fits(graph)) {
            frontier = new Frontier(graph);
        }
        Query query = new Query(
                graph,
                grid.node(scenario.start()),
                grid.node(scenario.goal()),
                heuristic(scenario, graph, frontier).weighted(settings.get(Settings.WEIGHT)),
                settings.get(Settings.TIE_BREAK),
                settings.get(Settings.REOPEN),
                settings.get(Settings.MAX_EXPANSIONS));
        return new Run(graph, query, settings.get(Settings.ALGORITHM).start(query, frontier));
    }

    private static Heuristic heuristic(Scenario scenario, GridGraph graph, Frontier frontier) {
        Grid grid = scenario.grid();
        Cell goal = scenario.goal();
        return switch (scenario.settings().heuristic()) {
            case ZERO -> Heuristic.ZERO;
            case MANHATTAN -> Distance.manhattan(grid, goal);
            case EUCLIDEAN -> Distance.euclidean(grid, goal);
            case CHEBYSHEV -> Distance.chebyshev(grid, goal);
            case AUTO, OCTILE -> Distance.octile(grid, goal, graph.rules().diagonalCost());
            case PERFECT -> perfect(scenario, graph, frontier);
        };
    }

    /** Only this heuristic can grow too large: the weight's own limit keeps every distance on a grid in range. */
    private static Heuristic perfect(Scenario scenario, GridGraph graph, Frontier frontier) {
        TrueDistances distances = new TrueDistances(graph, scenario.grid().node(scenario.goal()), frontier);
        long weight = scenario.settings().get(Settings.WEIGHT);
        if (Cost.toDouble(distances.largest()) * Cost.toDouble(weight) > MAX_ESTIMATE) {
            throw new IllegalArgumentException("With weight " + Cost.format(weight)
                    + ", the perfect heuristic passes 1,000,000,000 on this map. Use a smaller weight.");
        }
        return distances;
    }
}
