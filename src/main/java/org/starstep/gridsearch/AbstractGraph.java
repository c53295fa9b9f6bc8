package org.starstep.gridsearch;

import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.search.Edges;
import org.starstep.search.Frontier;
import org.starstep.search.Heuristic;
import org.starstep.search.Query;

/**
 * The entrances of a hierarchy, with one start and one goal joined to those of their clusters. Its nodes are in reading
 * order, since that decides ties. Only the start, which is never in a tie, may come last.
 */
public final class AbstractGraph implements Graph {
    private final Hierarchy hierarchy;
    private final Entrances entrances;
    private final int startCell;
    private final int goalCell;
    private final int start;
    private final int goal;

    /** The node that is left free among the entrances, for a goal that is none of them. */
    private final int gap;

    private final Cluster.Tree fromStart;
    private final Cluster.Tree toGoal;

    // Each is empty if that end is an entrance, which has its edges already.
    private final Edges leavingStart = new Edges();
    private final Edges enteringGoal = new Edges();

    public AbstractGraph(Hierarchy hierarchy, int startCell, int goalCell) {
        this.hierarchy = hierarchy;
        this.startCell = startCell;
        this.goalCell = goalCell;
        entrances = hierarchy.entrances();
        int found = entrances.find(goalCell);
        gap = found < 0 ? ~found : entrances.count();
        goal = found < 0 ? gap : found;
        start = node(startCell);
        Frontier scratch = hierarchy.scratch();
        Cluster last = hierarchy.clusterOf(goalCell);
        toGoal = last.sweep(last.patch(hierarchy.map(), scratch).reversed(), goalCell, scratch);
        if (goal == gap) {
            link(last, last.entrances(), scratch, enteringGoal);
        }
        Cluster first = hierarchy.clusterOf(startCell);
        fromStart = first.sweep(first.patch(hierarchy.map(), scratch), startCell, scratch);
        if (start > entrances.count()) {
            link(first, first.entrances(), scratch, leavingStart);
            link(first, first.equals(last) && goal == gap ? new int[] {goalCell} : new int[0], scratch, leavingStart);
        }
    }

    /** Adds an edge for each of some cells of a cluster that its last sweep has reached. */
    private void link(Cluster cluster, int[] cells, Frontier swept, Edges edges) {
        for (int cell : cells) {
            if (swept.g(cluster.local(cell)) != Cost.INFINITE) {
                edges.edge(node(cell), swept.g(cluster.local(cell)));
            }
        }
    }

    /** The node on a cell, which must be an entrance or an end. */
    int node(int cell) {
        if (cell == goalCell) {
            return goal;
        }
        int entrance = entrances.find(cell);
        return entrance < 0 ? entrances.count() + 1 : entrance + (entrance < gap ? 0 : 1);
    }

    int cell(int node) {
        if (node == gap || node > entrances.count()) {
            return node == gap ? goalCell : startCell;
        }
        return entrances.cell(entrance(node));
    }

    private int entrance(int node) {
        return node - ((gap - node) >>> 31);
    }

    /** The search of a query between cells, on this graph. */
    Query translate(Query query) {
        Heuristic heuristic = query.heuristic();
        return new Query(
                this,
                start,
                goal,
                node -> heuristic.estimate(cell(node)),
                query.tieBreak(),
                query.reopen(),
                query.maxExpansions());
    }

    @Override
    public int nodeCount() {
        return hierarchy.nodeCount();
    }

    @Override
    public void successors(int node, EdgeVisitor visitor) {
        if (node > entrances.count()) {
            for (int i = 0; i < leavingStart.size(); i++) {
                visitor.edge(leavingStart.target(i), leavingStart.cost(i));
            }
        } else if (node != gap) {
            entrances.successors(entrance(node), gap, visitor);
            for (int i = 0; i < enteringGoal.size() && enteringGoal.target(i) <= node; i++) {
                if (enteringGoal.target(i) == node) {
                    visitor.edge(goal, enteringGoal.cost(i));
                }
            }
        }
    }

    /** The edges that leave an entrance or the start, in terms of cells. */
    public void edgesFrom(int cell, EdgeVisitor visitor) {
        successors(node(cell), (target, cost) -> visitor.edge(cell(target), cost));
    }

    /** HPA* searches it only forwards. */
    @Override
    public Graph reversed() {
        throw new UnsupportedOperationException("An abstract graph is not searched backwards.");
    }

    /** The cells that the edge between two cells stands for, with both its ends. */
    int[] refine(int from, int to) {
        Cluster cluster = hierarchy.clusterOf(from);
        if (!cluster.equals(hierarchy.clusterOf(to))) {
            return new int[] {from, to};
        }
        if (to == goalCell) {
            return toGoal.way(from, false);
        }
        return (from == startCell ? fromStart : cluster.tree(from)).way(to, true);
    }
}
