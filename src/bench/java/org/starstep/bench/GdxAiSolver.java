package org.starstep.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import java.util.List;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

final class GdxAiSolver implements Solver, IndexedGraph<GdxAiSolver.Tile> {
    record Tile(int index, int x, int y, Array<Connection<Tile>> moves) {}

    private record Move(Tile getFromNode, Tile getToNode, float getCost) implements Connection<Tile> {}

    private final Grid grid;
    private final Tile[] tiles;
    private final Heuristic<Tile> heuristic;
    private final IndexedAStarPathFinder<Tile> finder;
    private final DefaultGraphPath<Connection<Tile>> path = new DefaultGraphPath<>();
    private long expansions;

    GdxAiSolver(Grid grid) {
        this(grid, true);
    }

    /** Without diagonals the heuristic is Manhattan. */
    GdxAiSolver(Grid grid, boolean diagonals) {
        this.grid = grid;
        heuristic = diagonals ? GdxAiSolver::octile : GdxAiSolver::manhattan;
        tiles = new Tile[grid.width() * grid.height()];
        List<Cell> free = OctileGrid.freeCells(grid);
        for (Cell cell : free) {
            tiles[grid.node(cell)] = new Tile(grid.node(cell), cell.x(), cell.y(), new Array<>(8));
        }
        for (Cell cell : free) {
            for (Cell next : OctileGrid.neighbours(grid, cell)) {
                double length = OctileGrid.distance(cell, next);
                if (diagonals || length == 1) {
                    tile(cell).moves().add(new Move(tile(cell), tile(next), (float) length * grid.terrain(next)));
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    @Override
    public double cost(Cell start, Cell goal) {
        path.clear();
        finder.searchConnectionPath(tile(start), tile(goal), heuristic, path);
        double cost = 0;
        for (Connection<Tile> move : path) {
            cost += move.getCost();
        }
        return cost;
    }

    /** Those of all queries so far. The library's own {@code visitedNodes} counts edges. */
    long expansions() {
        return expansions;
    }

    private static float manhattan(Tile from, Tile to) {
        return Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
    }

    private static float octile(Tile from, Tile to) {
        return (float) OctileGrid.distance(from.x() - to.x(), from.y() - to.y());
    }

    private Tile tile(Cell cell) {
        return tiles[grid.node(cell)];
    }

    @Override
    public int getIndex(Tile tile) {
        return tile.index();
    }

    @Override
    public int getNodeCount() {
        return tiles.length;
    }

    @Override
    public Array<Connection<Tile>> getConnections(Tile tile) {
        expansions++;
        return tile.moves();
    }
}
