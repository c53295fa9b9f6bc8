package org.starstep.gridsearch;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.search.Edges;
import org.starstep.search.Frontier;

/** The entrances of a hierarchy, with one start and one goal joined to those of their clusters. */
public final class AbstractGraph {
    private final Hierarchy hierarchy;
    private final int start;
    private final int goal;
    private final Cluster goalCluster;
    private final Cluster.Tree fromStart;
    private final Cluster.Tree toGoal;

    /** Empty if the start is an entrance, which has its edges already. */
    private final Edges leavingStart = new Edges();

    /** For each entrance of the goal's cluster; null if the goal is one of them. */
    private final long @Nullable [] enteringGoal;

    public AbstractGraph(Hierarchy hierarchy, int start, int goal) {
        this.hierarchy = hierarchy;
        this.start = start;
        this.goal = goal;
        Frontier scratch = hierarchy.scratch();
        Cluster startCluster = hierarchy.clusterOf(start);
        goalCluster = hierarchy.clusterOf(goal);
        toGoal = goalCluster.sweep(goalCluster.patch(hierarchy.map(), scratch).reversed(), goal, scratch);
        enteringGoal = goalCluster.indexOf(goal) < 0 ? goalCluster.swept(scratch) : null;
        fromStart = startCluster.sweep(startCluster.patch(hierarchy.map(), scratch), start, scratch);
        if (startCluster.indexOf(start) < 0) {
            IntStream ends = IntStream.of(startCluster.entrances());
            if (startCluster.equals(goalCluster) && start != goal && enteringGoal != null) {
                ends = IntStream.concat(ends, IntStream.of(goal));
            }
            ends.filter(end -> scratch.g(startCluster.local(end)) != Cost.INFINITE)
                    .forEach(end -> leavingStart.edge(end, scratch.g(startCluster.local(end))));
        }
    }

    public void successors(int node, Graph.EdgeVisitor visitor) {
        Cluster cluster = hierarchy.clusterOf(node);
        cluster.successors(node, visitor);
        for (int i = 0; node == start && i < leavingStart.size(); i++) {
            visitor.edge(leavingStart.target(i), leavingStart.cost(i));
        }
        if (enteringGoal != null && cluster.equals(goalCluster)) {
            int index = cluster.indexOf(node);
            if (index >= 0 && enteringGoal[index] != Cost.INFINITE) {
                visitor.edge(goal, enteringGoal[index]);
            }
        }
    }

    /** The cells that an edge stands for, with both its ends. */
    int[] refine(int from, int to) {
        Cluster cluster = hierarchy.clusterOf(from);
        if (!cluster.equals(hierarchy.clusterOf(to))) {
            return new int[] {from, to};
        }
        if (to == goal) {
            return toGoal.way(from, false);
        }
        return (from == start ? fromStart : cluster.tree(from)).way(to, true);
    }
}
