package org.starstep.scenario;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.search.Counters;
import org.starstep.search.Outcome;
import org.starstep.search.Query;
import org.starstep.search.Search;

/** A search of a scenario in progress, in terms of cells and ordinary numbers. */
public final class Run {
    final GridGraph graph;
    final Query query;
    final Search search;

    /** Gives the cost of a shortest path; null if the settings promise that this search finds one. */
    private final @Nullable LongSupplier shortestCost;

    private @Nullable Result result;

    Run(GridGraph graph, Query query, Search search, @Nullable LongSupplier shortestCost) {
        this.shortestCost = shortestCost;
        this.graph = graph;
        this.query = query;
        this.search = search;
    }

    /** Adds a listener, which hears the events of all later steps. */
    public Run subscribe(Consumer<Event> listener) {
        search.subscribe((change, node, g, parent) -> {
            long h = query.heuristic().estimate(node);
            Cell cell = graph.grid().cell(node);
            listener.accept(new Event(change, cell, Cost.toDouble(g), Cost.toDouble(h), Cost.toDouble(g + h)));
        });
        return this;
    }

    /** Takes the next step. Returns false, and does nothing, if the search had already ended. */
    public boolean step() {
        return search.step();
    }

    public Counters counters() {
        return result != null ? result.counters() : search.counters();
    }

    /**
     * Takes the remaining steps, if there are any.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Result finish() {
        if (result == null) {
            result = conclude();
        }
        return result;
    }

    private Result conclude() {
        Outcome outcome = search.finish();
        int[] path = search.path();
        // The goal's g can exceed this sum: a cell on the path may have been reopened and not yet expanded again.
        long cost = outcome == Outcome.FOUND ? 0 : Cost.INFINITE;
        for (int i = 1; i < path.length; i++) {
            cost += graph.cost(path[i - 1], path[i]);
        }
        // The second search takes over the frontier, so the counters are read first.
        Counters counters = search.counters();
        long shortest = outcome == Outcome.FOUND && shortestCost != null ? shortestCost.getAsLong() : cost;
        return new Result(outcome, cells(graph.grid(), path), cost, shortest, counters);
    }

    /** A view, because a path through a large maze has millions of cells. */
    private static List<Cell> cells(Grid grid, int[] nodes) {
        return new AbstractList<>() {
            @Override
            public Cell get(int index) {
                return grid.cell(nodes[index]);
            }

            @Override
            public int size() {
                return nodes.length;
            }
        };
    }
}
