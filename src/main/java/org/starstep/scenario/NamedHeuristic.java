package org.starstep.scenario;

import java.util.function.Supplier;
import org.starstep.analysis.StraightLine;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.graph.NamedGraph;
import org.starstep.grid.Cell;
import org.starstep.grid.Distance;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.grid.MoveRules;
import org.starstep.grid.Moves;
import org.starstep.search.Heuristic;

/** The heuristics that can be chosen by name. */
public enum NamedHeuristic implements HeuristicChoice {
    /** On a grid, Manhattan for four moves and octile otherwise, so that it is always admissible. On a graph, the table. */
    AUTO,
    /** The h that each node of a named graph is given. */
    TABLE,
    ZERO,
    MANHATTAN,
    EUCLIDEAN,
    CHEBYSHEV,
    OCTILE,
    /** The true cost to the goal. */
    PERFECT;

    /** The heuristic that this name stands for under these moves. */
    public NamedHeuristic resolve(Moves moves) {
        if (this != AUTO) {
            return this;
        }
        return moves == Moves.FOUR ? MANHATTAN : OCTILE;
    }

    /** Whether it is consistent on every map with these moves. */
    boolean isSafe(MoveRules rules) {
        boolean straight = rules.moves() == Moves.FOUR;
        return switch (this) {
            case MANHATTAN -> straight || rules.diagonalCost() == 2 * Cost.ONE;
            case EUCLIDEAN -> straight || rules.diagonalCost() >= Cost.SQRT2;
            case AUTO, ZERO, CHEBYSHEV, OCTILE, PERFECT -> true;
            case TABLE -> false;
        };
    }

    boolean suits(boolean graph) {
        return switch (this) {
            case TABLE -> graph;
            case MANHATTAN, CHEBYSHEV, OCTILE -> !graph;
            case AUTO, ZERO, EUCLIDEAN, PERFECT -> true;
        };
    }

    /** The table estimates only the way to the goal, so a search from the goal gets zero. */
    Heuristic towards(int target, GraphBoard board, boolean backwards, Supplier<TrueDistances> truth) {
        NamedGraph graph = board.graph();
        return switch (this) {
            case AUTO, TABLE -> backwards ? Heuristic.ZERO : graph::h;
            case EUCLIDEAN ->
                StraightLine.towards(
                        target,
                        board.laidOut().graph(),
                        backwards ? graph.moves().reversed() : graph.moves());
            case PERFECT -> truth.get();
            case ZERO -> Heuristic.ZERO;
            case MANHATTAN, CHEBYSHEV, OCTILE -> throw new IllegalStateException(this + " needs a grid.");
        };
    }

    Heuristic towards(Cell goal, GridGraph graph, Supplier<TrueDistances> truth) {
        Grid grid = graph.grid();
        return switch (resolve(graph.rules().moves())) {
            case ZERO -> Heuristic.ZERO;
            case MANHATTAN -> Distance.manhattan(grid, goal);
            case EUCLIDEAN -> Distance.euclidean(grid, goal);
            case CHEBYSHEV -> Distance.chebyshev(grid, goal);
            case AUTO, OCTILE -> Distance.octile(grid, goal, graph.rules().diagonalCost());
            case PERFECT -> truth.get();
            case TABLE -> throw new IllegalStateException("A grid has no table.");
        };
    }
}
