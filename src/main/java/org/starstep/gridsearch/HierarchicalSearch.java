package org.starstep.gridsearch;

import org.starstep.graph.Graph;
import org.starstep.grid.GridGraph;
import org.starstep.search.BestFirst;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Edges;
import org.starstep.search.Frontier;
import org.starstep.search.Query;
import org.starstep.search.Stage;

/**
 * HPA* (Botea, Müller and Schaeffer, 2004), with one level of clusters. It runs A* on the abstract graph, turns each edge
 * of the answer into moves, and smooths them. It finds a path whenever there is one, but not always the shortest.
 *
 * <p>The counters are those of the abstract search.
 */
public final class HierarchicalSearch extends BestFirst {
    private final GridGraph map;
    private final AbstractGraph graph;
    private final int clusterSize;
    private final Graph.EdgeVisitor relaxer = this::relax;

    /** The moves so far: each cell with the cost up to it. */
    private final Edges route = new Edges();

    private int current;
    private int[] waypoints = {};
    private int refined;

    public HierarchicalSearch(Query query, Frontier frontier, Hierarchy hierarchy) {
        super(query, frontier);
        map = hierarchy.map();
        clusterSize = hierarchy.size();
        graph = new AbstractGraph(hierarchy, query.start(), query.goal());
    }

    @Override
    protected void begin() {
        Stage.PREPARE.announce(listener());
    }

    @Override
    protected void advance() {
        if (steps() == 2) {
            Stage.BEGIN.announce(listener());
            super.begin();
        } else if (waypoints.length == 0) {
            super.advance();
        } else if (refined + 1 < waypoints.length) {
            refineNext();
        } else {
            Stage.SMOOTH.announce(listener());
            announce(new Smoother(map, clusterSize).smooth(route), map);
        }
    }

    @Override
    protected void expand(int node) {
        frontier.close(node);
        current = node;
        graph.successors(node, relaxer);
    }

    private void relax(int target, long cost) {
        frontier.offer(target, frontier.g(current) + cost, current);
    }

    @Override
    protected void reachGoal() {
        Stage.PLAN.announce(listener());
        waypoints = frontier.pathTo(query.goal());
        listener().on(Change.SETTLED, query.goal(), frontier.g(query.goal()), frontier.parent(query.goal()));
        extend(query.start(), 0);
    }

    private void refineNext() {
        Stage.REFINE.announce(listener());
        int[] way = graph.refine(waypoints[refined], waypoints[refined + 1]);
        refined++;
        for (int i = 1; i < way.length; i++) {
            extend(way[i], route.cost(route.size() - 1) + map.cost(way[i - 1], way[i]));
        }
    }

    private void extend(int cell, long cost) {
        route.edge(cell, cost);
        listener().set(Channel.ROUTE, cell, cost);
    }
}
