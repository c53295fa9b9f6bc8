package org.starstep.grid.generate;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.starstep.graph.Interruption;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** Halves the map until each plot holds one room, and joins the two halves of every cut with a corridor. */
final class Rooms {
    private final Sketch sketch;
    private final Random random;
    private final int leastPlot;

    private Rooms(int width, int height, Random random) {
        sketch = new Sketch(width, height);
        this.random = random;
        leastPlot = Math.max(5, Math.min(12, Math.min(width, height) / 5));
    }

    static Sketch dig(int width, int height, Random random) {
        Rooms rooms = new Rooms(width, height, random);
        rooms.build(new Area(0, 0, width, height));
        return rooms.sketch;
    }

    /** Returns the centres of the plot's rooms. A cut leaves a third or more on each side, so the recursion is shallow. */
    private List<Cell> build(Area plot) {
        Interruption.check();
        boolean alongX = plot.isWide();
        int side = plot.side(alongX);
        if (side < 2 * leastPlot) {
            Area room = shrink(shrink(plot, true), false);
            room.fill(sketch, Grid.FREE);
            return List.of(room.centre());
        }
        int least = Math.max(leastPlot, side / 3);
        int cut = least + random.nextInt(side - 2 * least + 1);
        List<Cell> first = build(plot.slice(alongX, 0, cut));
        List<Cell> second = build(plot.slice(alongX, cut, side));
        Cell from = nearest(first, plot.slice(alongX, cut, cut + 1).centre());
        digCorridor(from, nearest(second, from));
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Leaves a wall on both sides, where there is room for one. */
    private Area shrink(Area plot, boolean alongX) {
        int side = plot.side(alongX);
        if (side < 4) {
            return plot;
        }
        int spare = random.nextInt((side - 2) / 3 + 1);
        int before = random.nextInt(spare + 1);
        return plot.slice(alongX, 1 + before, side - 1 - (spare - before));
    }

    private static Cell nearest(List<Cell> cells, Cell to) {
        ToIntFunction<Cell> distance = cell -> Math.abs(cell.x() - to.x()) + Math.abs(cell.y() - to.y());
        return cells.stream()
                .min(Comparator.comparingInt(distance).thenComparingInt(Cell::y).thenComparingInt(Cell::x))
                .orElseThrow();
    }

    private void digCorridor(Cell from, Cell to) {
        Cell bend = random.nextBoolean() ? new Cell(to.x(), from.y()) : new Cell(from.x(), to.y());
        Area.spanning(from, bend).fill(sketch, Grid.FREE);
        Area.spanning(bend, to).fill(sketch, Grid.FREE);
    }
}
