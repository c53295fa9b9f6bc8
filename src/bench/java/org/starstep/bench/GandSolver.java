package org.starstep.bench;

import com.github.tommyettinger.gand.Int2DirectedGraph;
import com.github.tommyettinger.gdcrux.PointI2;
import java.util.List;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

final class GandSolver implements Solver {
    private final Int2DirectedGraph graph = new Int2DirectedGraph();

    GandSolver(Grid grid) {
        List<Cell> free = OctileGrid.freeCells(grid);
        free.forEach(cell -> graph.addVertex(point(cell)));
        for (Cell cell : free) {
            for (Cell next : OctileGrid.neighbours(grid, cell)) {
                graph.addEdge(point(cell), point(next), (float) OctileGrid.distance(cell, next));
            }
        }
    }

    @Override
    public double cost(Cell start, Cell goal) {
        double cost = 0;
        PointI2 previous = point(start);
        for (PointI2 next : graph.algorithms().findShortestPath(point(start), point(goal), GandSolver::estimate)) {
            cost += estimate(previous, next);
            previous = next;
        }
        return cost;
    }

    private static float estimate(PointI2 from, PointI2 to) {
        return (float) OctileGrid.distance(from.x - to.x, from.y - to.y);
    }

    private static PointI2 point(Cell cell) {
        return new PointI2(cell.x(), cell.y());
    }
}
