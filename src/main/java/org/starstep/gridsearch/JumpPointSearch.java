package org.starstep.gridsearch;

import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.GridGraph;
import org.starstep.search.BestFirst;
import org.starstep.search.Frontier;
import org.starstep.search.Query;

/**
 * Jump Point Search (Harabor and Grastien, 2011): A* whose successors are the jump points at the ends of rays. Of the
 * many equal paths across open ground it looks only at the one that takes its diagonals first. The path is a shortest
 * one if the heuristic is consistent.
 */
public final class JumpPointSearch extends BestFirst {
    private final JumpScanner scanner;
    private final GridGraph map;
    private final Direction[] order;
    private final Cell goal;

    public JumpPointSearch(Query query, Frontier frontier, JumpScanner scanner) {
        super(query, frontier);
        this.scanner = scanner;
        map = scanner.map();
        order = map.rules().order().toArray(Direction[]::new);
        goal = map.grid().cell(query.goal());
    }

    @Override
    protected void expand(int node) {
        frontier.close(node);
        int directions = scanner.directions(node, frontier.parent(node));
        for (Direction direction : order) {
            if (((directions >> direction.ordinal()) & 1) != 0) {
                int target = scanner.jump(node, direction, goal, null);
                if (target != Graph.NO_NODE) {
                    frontier.offer(target, frontier.g(node) + cost(map, node, target), node);
                }
            }
        }
    }

    /** The cost of the line from one jump point to the next. */
    public static long cost(GridGraph map, int from, int to) {
        int width = map.grid().width();
        int dx = Math.abs(to % width - from % width);
        int dy = Math.abs(to / width - from / width);
        return dx == dy ? dx * map.rules().diagonalCost() : (dx + dy) * Cost.ONE;
    }

    @Override
    protected void reachGoal() {
        int width = map.grid().width();
        IntStream.Builder cells = IntStream.builder().add(query.start());
        int at = query.start();
        for (int point : frontier.pathTo(query.goal())) {
            int step = Integer.signum(point / width - at / width) * width + Integer.signum(point % width - at % width);
            while (at != point) {
                at += step;
                cells.add(at);
            }
        }
        announce(cells.build().toArray(), map);
    }
}
