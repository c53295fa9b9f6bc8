package org.starstep.scenario;

import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.starstep.analysis.Audit;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.grid.GridGraph;
import org.starstep.grid.MoveRules;
import org.starstep.search.AStar;
import org.starstep.search.Frontier;
import org.starstep.search.Heuristic;
import org.starstep.search.Query;
import org.starstep.search.TieBreak;
import org.starstep.trace.Recorder;

/**
 * Runs scenarios one after another, and keeps its graph and its memory from each to the next. It belongs to one thread.
 *
 * <p>Its methods throw a {@link java.util.concurrent.CancellationException} if the thread is interrupted, and an
 * {@link IllegalArgumentException}, with a message for the user, if the weighted heuristic would pass 10⁹ or a
 * formula is refused on some free cell.
 */
public final class Runner {

    /** A window holds two traces while it searches again, beside the map and the frontier. */
    private static final int HEAP_SHARES = 4;

    private final long maxTraceBytes;
    private @Nullable GridGraph graph;
    private @Nullable Frontier frontier;
    private @Nullable FormulaTable formulaTable;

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
        Reopenings reopenings = new Reopenings(run.graph.nodeCount());
        if (!scenario.settings().isAlwaysConsistent()) {
            run.search.subscribe(reopenings);
        }
        Result result = run.finish();
        return new Recording(scenario, run.graph, run.query, recorder.trace(), result, reopenings);
    }

    /** A search that waits before its first step. It keeps the runner's memory, so later searches cannot disturb it. */
    public Run begin(Scenario scenario) {
        Run run = prepare(scenario);
        frontier = null;
        return run;
    }

    /** Checks the weighted heuristic on every cell and every move of the map. */
    public Audit audit(Scenario scenario) {
        GridGraph map = graphOf(scenario);
        int goal = scenario.grid().node(scenario.goal());
        Truth truth = new Truth(map, goal);
        return Audit.of(map, goal, weighted(scenario, heuristic(scenario, map, truth)), truth);
    }

    private Run prepare(Scenario scenario) {
        Settings settings = scenario.settings();
        GridGraph map = graphOf(scenario);
        int start = scenario.grid().node(scenario.start());
        int goal = scenario.grid().node(scenario.goal());
        Truth truth = new Truth(map, goal);
        Heuristic heuristic = heuristic(scenario, map, truth);
        Query query = new Query(
                map,
                start,
                goal,
                weighted(scenario, heuristic),
                settings.get(Settings.TIE_BREAK),
                settings.get(Settings.REOPEN),
                settings.get(Settings.MAX_EXPANSIONS));
        Frontier memory = frontierFor(map);
        LongSupplier shortestCost = promisesShortest(settings, heuristic)
                ? null
                : () -> {
                    if (truth.distances != null) {
                        return truth.distances.from(start);
                    }
                    Heuristic safe = settings.safeHeuristic().towards(scenario.goal(), map, truth);
                    new AStar(new Query(map, start, goal, safe, TieBreak.HIGH_G, true, Long.MAX_VALUE), memory)
                            .finish();
                    return memory.g(goal);
                };
        return new Run(map, query, settings.get(Settings.ALGORITHM).start(query, memory), shortestCost);
    }

    /** An admissible heuristic is enough only if closed nodes are reopened. */
    private static boolean promisesShortest(Settings settings, Heuristic heuristic) {
        return settings.isAlwaysConsistent()
                || (heuristic instanceof FormulaTable table
                        && table.isWithinSafeDistance()
                        && settings.get(Settings.WEIGHT) <= Cost.ONE
                        && settings.get(Settings.REOPEN));
    }

    /** The graph that a search of this scenario runs on. It is kept for as long as the map and the moves stay. */
    public GridGraph graphOf(Scenario scenario) {
        MoveRules rules = scenario.settings().moveRules();
        if (graph == null || !graph.rules().equals(rules) || !graph.grid().equals(scenario.grid())) {
            graph = new GridGraph(scenario.grid(), rules);
        }
        return graph;
    }

    private Frontier frontierFor(GridGraph map) {
        if (frontier == null || !frontier.fits(map)) {
            frontier = new Frontier(map);
        }
        return frontier;
    }

    private static Heuristic weighted(Scenario scenario, Heuristic heuristic) {
        return heuristic.weighted(scenario.settings().get(Settings.WEIGHT));
    }

    /** The weight's own limit keeps every distance on a grid in range, so only the other heuristics are checked. */
    private Heuristic heuristic(Scenario scenario, GridGraph map, Truth truth) {
        HeuristicChoice choice = scenario.settings().heuristic();
        if (choice instanceof Formula formula) {
            formulaTable = new FormulaTable(formula, map, scenario.goal(), truth, formulaTable);
            formulaTable.check(scenario);
            return formulaTable;
        }
        long weight = scenario.settings().get(Settings.WEIGHT);
        if (choice == NamedHeuristic.PERFECT
                && Cost.toDouble(truth.get().largest()) * Cost.toDouble(weight) > FormulaEvaluator.MAX_ESTIMATE) {
            throw new IllegalArgumentException("With weight " + Cost.format(weight)
                    + ", the perfect heuristic passes 1,000,000,000 on this map. Use a smaller weight.");
        }
        return ((NamedHeuristic) choice).towards(scenario.goal(), map, truth);
    }

    /** The true distances to a goal, swept when they are first asked for. */
    private final class Truth implements Supplier<TrueDistances> {
        private final GridGraph map;
        private final int goal;
        private @Nullable TrueDistances distances;

        Truth(GridGraph map, int goal) {
            this.map = map;
            this.goal = goal;
        }

        @Override
        public TrueDistances get() {
            if (distances == null) {
                distances = new TrueDistances(map, goal, frontierFor(map));
            }
            return distances;
        }
    }
}
