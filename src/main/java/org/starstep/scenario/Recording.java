package org.starstep.scenario;

import org.starstep.grid.GridGraph;
import org.starstep.search.Query;
import org.starstep.trace.Frame;
import org.starstep.trace.Trace;

/** A finished search with its steps, and all that is needed to explain them. */
public record Recording(
        Scenario scenario, GridGraph graph, Query query, Trace trace, Result result, Reopenings reopenings) {
    /** The number of steps that can be shown. */
    public int steps() {
        return trace.steps();
    }

    /** False if the trace reached its memory ceiling before the search ended. The result is whole in any case. */
    public boolean isComplete() {
        return trace.steps() == result.counters().steps();
    }

    /** A new frame that shows the state after a step, and can seek to any other. */
    public Frame frameAt(int step) {
        return trace.frameAt(step);
    }

    /** The weighted estimate for a node, in the units of {@link org.starstep.graph.Cost}. */
    public long h(int node) {
        return query.heuristic().estimate(node);
    }

    /** A node's name as the user reads it. */
    public String name(int node) {
        return scenario.name(scenario.grid().cell(node));
    }
}
