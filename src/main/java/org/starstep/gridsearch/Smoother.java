package org.starstep.gridsearch;

import java.util.Arrays;
import java.util.BitSet;
import org.starstep.graph.Cost;
import org.starstep.grid.Direction;
import org.starstep.grid.GridGraph;
import org.starstep.grid.Moves;
import org.starstep.search.Edges;

/**
 * Straightens a route that has gone out of its way for entrances. From each bend it looks for the furthest later bend
 * nearby to which a direct way, of one diagonal and one straight run, is free and cheaper.
 */
final class Smoother {
    /** How far along the route a short cut may end, in sides of a cluster. */
    private static final int REACH = 4;

    private static final int PASSES = 2;

    private final GridGraph map;
    private final int width;
    private final int reach;
    private final long diagonal;

    Smoother(GridGraph map, int clusterSize) {
        this.map = map;
        width = map.grid().width();
        reach = REACH * clusterSize;
        diagonal =
                map.rules().moves() == Moves.FOUR ? 2 * Cost.ONE : map.rules().diagonalCost();
    }

    /** Takes each cell of a route with the cost up to it, and gives the cells of one that costs no more. */
    int[] smooth(Edges route) {
        Edges smoothed = route;
        for (int pass = 0; pass < PASSES; pass++) {
            smoothed = pass(smoothed);
        }
        return withoutLoops(smoothed.targets());
    }

    private Edges pass(Edges route) {
        int[] bends = bends(route);
        int[] xs = new int[bends.length];
        int[] ys = new int[bends.length];
        Arrays.setAll(xs, i -> route.target(bends[i]) % width);
        Arrays.setAll(ys, i -> route.target(bends[i]) / width);
        Edges out = new Edges();
        out.edge(route.target(0), 0);
        int furthest = 0;
        for (int from = 0; from + 1 < bends.length; ) {
            while (furthest + 1 < bends.length && (furthest < from + 2 || bends[furthest + 1] - bends[from] <= reach)) {
                furthest++;
            }
            int to = furthest;
            while (to > from + 1
                    && !cutShort(
                            out,
                            xs[to] - xs[from],
                            ys[to] - ys[from],
                            route.cost(bends[to]) - route.cost(bends[from]))) {
                to--;
            }
            long shift = out.cost(out.size() - 1) - route.cost(bends[from]);
            for (int i = bends[from] + 1; to == from + 1 && i <= bends[to]; i++) {
                out.edge(route.target(i), route.cost(i) + shift);
            }
            from = to;
        }
        return out;
    }

    /** The places of both ends of a route, and of each change of direction. */
    private static int[] bends(Edges route) {
        int[] bends = new int[route.size()];
        int count = 0;
        for (int i = 0; i < route.size(); i++) {
            if (i == 0 || i == route.size() - 1 || route.target(i - 1) + route.target(i + 1) != 2 * route.target(i)) {
                bends[count++] = i;
            }
        }
        return Arrays.copyOf(bends, count);
    }

    /** Extends a route by a direct way, if there is one that costs less than a budget. */
    private boolean cutShort(Edges out, int dx, int dy, long budget) {
        int shorter = Math.min(Math.abs(dx), Math.abs(dy));
        int rest = Math.max(Math.abs(dx), Math.abs(dy)) - shorter;
        if (shorter * diagonal + rest * Cost.ONE >= budget) {
            return false;
        }
        int slantX = map.rules().moves() == Moves.FOUR ? 0 : Integer.signum(dx) * shorter;
        int slantY = map.rules().moves() == Moves.FOUR ? dy : Integer.signum(dy) * shorter;
        return runs(out, slantX, slantY, dx - slantX, dy - slantY, budget)
                || runs(out, dx - slantX, dy - slantY, slantX, slantY, budget);
    }

    private boolean runs(Edges out, int firstX, int firstY, int secondX, int secondY, long budget) {
        int size = out.size();
        if (run(out, firstX, firstY)
                && run(out, secondX, secondY)
                && out.cost(out.size() - 1) - out.cost(size - 1) < budget) {
            return true;
        }
        out.truncate(size);
        return false;
    }

    private boolean run(Edges out, int dx, int dy) {
        int moves = Math.max(Math.abs(dx), Math.abs(dy));
        if (moves == 0) {
            return true;
        }
        Direction direction = Direction.of(Integer.signum(dx), Integer.signum(dy));
        int at = out.target(out.size() - 1);
        long total = out.cost(out.size() - 1);
        for (int i = 0; i < moves; i++) {
            long cost = map.cost(at, direction);
            if (cost == Cost.INFINITE) {
                return false;
            }
            at += direction.dy() * width + direction.dx();
            total += cost;
            out.edge(at, total);
        }
        return true;
    }

    /** A route may cross itself: on its way to an entrance and back, or where a short cut meets a later part. */
    private static int[] withoutLoops(int[] cells) {
        BitSet passed = new BitSet();
        int length = 0;
        for (int cell : cells) {
            while (passed.get(cell)) {
                passed.clear(cells[--length]);
            }
            passed.set(cell);
            cells[length++] = cell;
        }
        return Arrays.copyOf(cells, length);
    }
}
