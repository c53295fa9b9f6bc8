package org.starstep.scenario;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** Shortest paths and legal moves straight from the rules, in doubles, with none of the engine's code. */
final class Reference {
    private record Entry(Cell cell, double cost) {}

    private final Scenario scenario;
    private final Grid grid;

    Reference(Scenario scenario) {
        this.scenario = scenario;
        grid = scenario.grid();
    }

    /** Infinite for a move that is not legal. */
    private double move(Cell from, Cell to) {
        int dx = Math.abs(to.x() - from.x());
        int dy = Math.abs(to.y() - from.y());
        if (Math.max(dx, dy) != 1 || !grid.isFree(to)) {
            return Double.POSITIVE_INFINITY;
        }
        if (dx + dy == 1) {
            return grid.terrain(to);
        }
        int freeSides =
                (grid.isFree(new Cell(from.x(), to.y())) ? 1 : 0) + (grid.isFree(new Cell(to.x(), from.y())) ? 1 : 0);
        int needed =
                List.of("8-any", "8-cut", "8", "4").indexOf(scenario.settings().text(Settings.MOVES));
        String length = scenario.settings().text(Settings.DIAGONAL_COST);
        return freeSides < needed
                ? Double.POSITIVE_INFINITY
                : grid.terrain(to) * (length.equals("sqrt2") ? Math.sqrt(2) : Double.parseDouble(length));
    }

    /** Infinite unless it is single legal moves from the start to the goal. */
    double cost(List<Cell> path) {
        if (path.isEmpty()
                || !path.get(0).equals(scenario.start())
                || !path.get(path.size() - 1).equals(scenario.goal())) {
            return Double.POSITIVE_INFINITY;
        }
        return IntStream.range(1, path.size())
                .mapToDouble(i -> move(path.get(i - 1), path.get(i)))
                .sum();
    }

    double shortest() {
        return least(false);
    }

    double fewestMoves() {
        return least(true);
    }

    private double least(boolean countMoves) {
        Set<Cell> done = new HashSet<>();
        PriorityQueue<Entry> queue = new PriorityQueue<>(Comparator.comparingDouble(Entry::cost));
        queue.add(new Entry(scenario.start(), 0));
        while (!queue.isEmpty()) {
            Entry entry = queue.remove();
            if (entry.cell.equals(scenario.goal())) {
                return entry.cost;
            }
            for (int i = done.add(entry.cell) ? 0 : 9; i < 9; i++) {
                Cell next = new Cell(entry.cell.x() + i % 3 - 1, entry.cell.y() + i / 3 - 1);
                double cost = move(entry.cell, next);
                if (Double.isFinite(cost)) {
                    queue.add(new Entry(next, entry.cost + (countMoves ? 1 : cost)));
                }
            }
        }
        return Double.POSITIVE_INFINITY;
    }
}
