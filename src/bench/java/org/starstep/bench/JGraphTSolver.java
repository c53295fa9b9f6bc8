package org.starstep.bench;

import java.util.List;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

final class JGraphTSolver implements Solver {
    private final Grid grid;
    private final AStarShortestPath<Integer, DefaultWeightedEdge> finder;

    JGraphTSolver(Grid grid) {
        this.grid = grid;
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        List<Cell> free = OctileGrid.freeCells(grid);
        free.forEach(cell -> graph.addVertex(grid.node(cell)));
        for (Cell cell : free) {
            for (Cell next : OctileGrid.neighbours(grid, cell)) {
                if (grid.node(cell) < grid.node(next)) {
                    DefaultWeightedEdge edge = graph.addEdge(grid.node(cell), grid.node(next));
                    graph.setEdgeWeight(edge, OctileGrid.distance(cell, next));
                }
            }
        }
        finder = new AStarShortestPath<>(graph, (from, to) -> OctileGrid.distance(grid.cell(from), grid.cell(to)));
    }

    @Override
    public double cost(Cell start, Cell goal) {
        return finder.getPath(grid.node(start), grid.node(goal)).getWeight();
    }
}
