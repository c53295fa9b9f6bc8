package org.starstep.grid;

import org.starstep.graph.Cost;
import org.starstep.search.Heuristic;

/** A heuristic that measures the way to the goal as if there were no walls. */
public final class Distance implements Heuristic {
    private static final int RECIPROCAL_BITS = 40;

    private final int width;
    private final int goalX;
    private final int goalY;

    /** Multiplying by this and shifting divides by the width, exactly for every node and much faster. */
    private final long reciprocal;

    private final boolean straightLine;
    private final long perShorterSide;

    private Distance(Grid grid, Cell goal, boolean straightLine, long perShorterSide) {
        width = grid.width();
        goalX = goal.x();
        goalY = goal.y();
        reciprocal = (1L << RECIPROCAL_BITS) / width + 1;
        this.straightLine = straightLine;
        this.perShorterSide = perShorterSide;
    }

    /** The longer side, plus what a diagonal costs over a straight move for each cell of the shorter side. */
    public static Distance octile(Grid grid, Cell goal, long diagonalCost) {
        return new Distance(grid, goal, false, diagonalCost - Cost.ONE);
    }

    /** The sum of both sides. */
    public static Distance manhattan(Grid grid, Cell goal) {
        return octile(grid, goal, 2 * Cost.ONE);
    }

    /** The longer side. */
    public static Distance chebyshev(Grid grid, Cell goal) {
        return octile(grid, goal, Cost.ONE);
    }

    /** The straight line. */
    public static Distance euclidean(Grid grid, Cell goal) {
        return new Distance(grid, goal, true, 0);
    }

    @Override
    public long estimate(int node) {
        int y = (int) ((node * reciprocal) >>> RECIPROCAL_BITS);
        int dx = Math.abs(node - y * width - goalX);
        int dy = Math.abs(y - goalY);
        if (straightLine) {
            return Cost.sqrt((long) dx * dx + (long) dy * dy);
        }
        return Math.max(dx, dy) * Cost.ONE + Math.min(dx, dy) * perShorterSide;
    }
}
