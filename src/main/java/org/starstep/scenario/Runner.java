package org.starstep.scenario;

import org.starstep.analysis.Audit;
import org.starstep.graph.Cost;
import org.starstep.grid.GridGraph;
import org.starstep.search.Outcome;
import org.starstep.search.Search;

/**
 * Runs scenarios one after another, and keeps its graph and its memory from each to the next. It belongs to one thread.
 *
 * <p>Its methods throw a {@link java.util.concurrent.CancellationException} if the thread is interrupted, and an
 * {@link IllegalArgumentException}, with a message for the user, if the weighted heuristic would pass 10⁹, a formula is
 * refused on some free cell, or the algorithm cannot search the map.
 */
public final class Runner {
    /** A window holds two traces while it searches again, beside the map and the frontier. */
    private static final int HEAP_SHARES = 4;

    private final long maxTraceBytes;
    private Workbench bench = new Workbench();

    /** A runner whose traces take at most a quarter of the heap. */
    public Runner() {
        this(usualTraceBytes());
    }

    public Runner(long maxTraceBytes) {
        this.maxTraceBytes = maxTraceBytes;
    }

    static long usualTraceBytes() {
        return Runtime.getRuntime().maxMemory() / HEAP_SHARES;
    }

    public Result solve(Scenario scenario) {
        return new Run(scenario, bench).finish();
    }

    /**
     * The cost of the first path alone, or infinity. It is quicker than {@link #solve} where that must search again to
     * tell whether the path is the shortest.
     */
    public double cost(Scenario scenario) {
        Setup setup = bench.setUp(scenario);
        Search search = setup.algorithm().start(setup, bench);
        return search.finish() == Outcome.FOUND
                ? Cost.toDouble(setup.graph().cost(search.path()))
                : Double.POSITIVE_INFINITY;
    }

    public Recording record(Scenario scenario) {
        return Recording.of(new Run(scenario, bench), bench, maxTraceBytes);
    }

    /** A search that waits before its first step. It keeps the runner's memory, so later searches cannot disturb it. */
    public Run begin(Scenario scenario) {
        Run run = new Run(scenario, bench);
        bench = bench.sibling();
        return run;
    }

    /** Checks the weighted heuristic on every cell and every move of the map. */
    public Audit audit(Scenario scenario) {
        return bench.audit(scenario);
    }

    /** The graph that a search of this grid runs on. It is kept for as long as the map and the moves stay. */
    public GridGraph graphOf(Scenario scenario) {
        return bench.cellsOf(scenario);
    }
}
