package org.starstep.scenario;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;

/** The search rules followed literally, with maps and 60-digit arithmetic. It shares no logic with the engine. */
final class PencilSearch {
    private static final MathContext DIGITS = new MathContext(60);

    final List<Cell> order = new ArrayList<>();
    final List<Cell> path = new ArrayList<>();
    String outcome;
    long inserted = 1;
    long relaxed;
    long reopened;
    long openOps = 1;
    int maxOpen = 1;

    private final Scenario scenario;
    private final Map<Cell, BigDecimal> g = new HashMap<>();
    private final Map<Cell, BigDecimal> h = new HashMap<>();
    private final Map<Cell, Cell> parent = new HashMap<>();
    private final Map<Cell, Long> setAt = new HashMap<>();
    private final Set<Cell> open = new HashSet<>();
    private final Set<Cell> closed = new HashSet<>();
    private Map<Cell, BigDecimal> trueCosts;

    PencilSearch(Scenario scenario) {
        this.scenario = scenario;
    }

    PencilSearch run() {
        g.put(scenario.start(), BigDecimal.ZERO);
        setAt.put(scenario.start(), 0L);
        open.add(scenario.start());
        while (outcome == null) {
            Cell best = open.isEmpty() ? null : Collections.min(open, priority());
            if (best == null) {
                outcome = "no-path";
            } else if (best.equals(scenario.goal())) {
                outcome = "found";
                openOps++;
                for (Cell cell = best; cell != null; cell = parent.get(cell)) {
                    path.add(0, cell);
                }
            } else if (order.size() >= Long.parseLong(text("max-expansions"))) {
                outcome = "limit";
            } else {
                expand(best);
            }
        }
        return this;
    }

    private void expand(Cell cell) {
        open.remove(cell);
        closed.add(cell);
        order.add(cell);
        openOps++;
        moves(cell).forEach((next, cost) -> {
            BigDecimal through = g.get(cell).add(cost);
            boolean better = !g.containsKey(next) || onPaper(through).compareTo(onPaper(g.get(next))) < 0;
            if (better && (!closed.contains(next) || text("reopen").equals("yes"))) {
                g.put(next, through);
                parent.put(next, cell);
                setAt.put(next, ++relaxed);
                reopened += closed.remove(next) ? 1 : 0;
                inserted += open.add(next) ? 1 : 0;
                openOps++;
            }
        });
        maxOpen = Math.max(maxOpen, open.size());
    }

    /** The legal moves from a cell, in order, with their costs. */
    Map<Cell, BigDecimal> moves(Cell from) {
        Grid grid = scenario.grid();
        int sidesNeeded = Map.of("4", 3, "8", 2, "8-cut", 1, "8-any", 0).get(text("moves"));
        Map<Cell, BigDecimal> moves = new LinkedHashMap<>();
        for (Direction direction : scenario.settings().get(Settings.NEIGHBOUR_ORDER)) {
            Cell to = from.step(direction);
            int sides = (grid.isFree(new Cell(to.x(), from.y())) ? 1 : 0)
                    + (grid.isFree(new Cell(from.x(), to.y())) ? 1 : 0);
            if (grid.isFree(to) && (!direction.isDiagonal() || sides >= sidesNeeded)) {
                BigDecimal length = direction.isDiagonal() ? diagonal() : BigDecimal.ONE;
                moves.put(to, length.multiply(BigDecimal.valueOf(grid.terrain(to))));
            }
        }
        return moves;
    }

    private Comparator<Cell> priority() {
        Comparator<Cell> byG = Comparator.comparing(cell -> onPaper(g.get(cell)));
        Comparator<Cell> byAge = Comparator.comparing(setAt::get);
        Comparator<Cell> tie = switch (text("tie-break")) {
            case "high-g" -> byG.reversed();
            case "low-g" -> byG;
            case "fifo" -> byAge;
            case "lifo" -> byAge.reversed();
            default -> (a, b) -> 0;
        };
        return Comparator.<Cell, BigDecimal>comparing(
                        cell -> onPaper(g.get(cell).add(h.computeIfAbsent(cell, this::estimate))))
                .thenComparing(tie)
                .thenComparing(Cell::y)
                .thenComparing(Cell::x);
    }

    private BigDecimal estimate(Cell cell) {
        int dx = Math.abs(cell.x() - scenario.goal().x());
        int dy = Math.abs(cell.y() - scenario.goal().y());
        String auto = text("moves").equals("4") ? "manhattan" : "octile";
        BigDecimal plain = switch (text("heuristic").replace("auto", auto)) {
            case "zero" -> BigDecimal.ZERO;
            case "manhattan" -> BigDecimal.valueOf(dx + dy);
            case "euclidean" -> BigDecimal.valueOf(dx * dx + dy * dy).sqrt(DIGITS);
            case "chebyshev" -> BigDecimal.valueOf(Math.max(dx, dy));
            case "octile" ->
                diagonal().multiply(BigDecimal.valueOf(Math.min(dx, dy))).add(BigDecimal.valueOf(Math.abs(dx - dy)));
            default ->
                trueCosts().getOrDefault(cell, Collections.max(trueCosts().values()));
        };
        return plain.multiply(new BigDecimal(text("weight")));
    }

    /** Bellman and Ford's method: lower each cell's cost to the goal until none changes. */
    private Map<Cell, BigDecimal> trueCosts() {
        if (trueCosts != null) {
            return trueCosts;
        }
        trueCosts = new HashMap<>(Map.of(scenario.goal(), BigDecimal.ZERO));
        Grid grid = scenario.grid();
        for (Map<Cell, BigDecimal> before = Map.of(); !before.equals(trueCosts); ) {
            before = new HashMap<>(trueCosts);
            for (int node = 0; node < grid.width() * grid.height(); node++) {
                Cell from = grid.cell(node);
                moves(from).forEach((to, cost) -> {
                    if (grid.isFree(from) && trueCosts.containsKey(to)) {
                        trueCosts.merge(from, cost.add(trueCosts.get(to)), BigDecimal::min);
                    }
                });
            }
        }
        return trueCosts;
    }

    private BigDecimal diagonal() {
        String cost = text("diagonal-cost");
        return cost.equals("sqrt2") ? BigDecimal.valueOf(2).sqrt(DIGITS) : new BigDecimal(cost);
    }

    private static BigDecimal onPaper(BigDecimal value) {
        return value.setScale(40, RoundingMode.HALF_EVEN);
    }

    private String text(String key) {
        return scenario.settings().text(Settings.named(key).orElseThrow());
    }
}
