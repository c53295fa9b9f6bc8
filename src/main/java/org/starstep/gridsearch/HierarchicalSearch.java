package org.starstep.gridsearch;

import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.grid.GridGraph;
import org.starstep.search.BestFirst;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Edges;
import org.starstep.search.Frontier;
import org.starstep.search.Query;
import org.starstep.search.SearchListener;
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

    /** The moves so far: each cell with the cost up to it. */
    private final Edges route = new Edges();

    private int[] waypoints = {};
    private int refined;

    /** The frontier must have room for {@link Hierarchy#nodeCount} nodes. */
    public HierarchicalSearch(Query query, Frontier frontier, Hierarchy hierarchy) {
        this(query, frontier, hierarchy, new AbstractGraph(hierarchy, query.start(), query.goal()));
    }

    private HierarchicalSearch(Query query, Frontier frontier, Hierarchy hierarchy, AbstractGraph graph) {
        super(graph.translate(query), frontier);
        this.graph = graph;
        map = hierarchy.map();
        clusterSize = hierarchy.size();
    }

    /** Listeners hear of cells, and not of the abstract graph's nodes. */
    @Override
    protected SearchListener forFrontier() {
        return (change, node, g, parent) ->
                listener().on(change, graph.cell(node), g, parent == Graph.NO_NODE ? parent : graph.cell(parent));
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
    protected void reachGoal() {
        Stage.PLAN.announce(listener());
        int goal = query.goal();
        waypoints = IntStream.of(frontier.pathTo(goal)).map(graph::cell).toArray();
        forFrontier().on(Change.SETTLED, goal, frontier.g(goal), frontier.parent(goal));
        extend(waypoints[0], 0);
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
