package org.starstep.analysis;

import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.search.AStar;
import org.starstep.search.Frontier;
import org.starstep.search.Heuristic;
import org.starstep.search.Query;
import org.starstep.search.TieBreak;

/** The true cost h* from every node to one goal, which is also the perfect heuristic. */
public final class TrueDistances implements Heuristic {
    private final long[] toGoal;
    private final long largest;

    /** Sweeps backwards from the goal, using up whatever the frontier held. */
    public TrueDistances(Graph graph, int goal, Frontier frontier) {
        Query sweep = new Query(
                graph.reversed(), goal, Graph.NO_NODE, Heuristic.ZERO, TieBreak.POSITION, false, Long.MAX_VALUE);
        new AStar(sweep, frontier).finish();
        toGoal = new long[graph.nodeCount()];
        long most = 0;
        for (int node = 0; node < toGoal.length; node++) {
            toGoal[node] = frontier.g(node);
            if (toGoal[node] != Cost.INFINITE) {
                most = Math.max(most, toGoal[node]);
            }
        }
        largest = most;
    }

    /** The largest h* of a node that can reach the goal. */
    public long largest() {
        return largest;
    }

    /** Where the goal cannot be reached this gives the largest h*, which keeps it finite and consistent. */
    @Override
    public long estimate(int node) {
        return Math.min(toGoal[node], largest);
    }

    /** The true cost from a node, or {@link Cost#INFINITE} if it cannot reach the goal. */
    public long from(int node) {
        return toGoal[node];
    }
}
