package org.starstep.grid.generate;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.starstep.graph.Interruption;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;

/** Mazes on a lattice: junctions lie at even x and y, and the cells between them are walls or passages. */
final class Maze {
    private static final List<Direction> WAYS = List.of(Direction.N, Direction.E, Direction.S, Direction.W);

    private final int width;
    private final int height;
    private final Random random;

    /** Its sides are odd, so that junctions lie along every edge. */
    private final Sketch lattice;

    Maze(int width, int height, Random random) {
        this.width = width;
        this.height = height;
        this.random = random;
        lattice = new Sketch((width - 1) | 1, (height - 1) | 1);
    }

    /** Digs on from the newest junction that has an undug neighbour. */
    Maze depthFirst() {
        IntList trail = new IntList();
        trail.add(digFirst());
        while (trail.size() > 0) {
            Interruption.check();
            int from = trail.get(trail.size() - 1);
            int to = pickNeighbour(from, false);
            if (to < 0) {
                trail.take(trail.size() - 1);
            } else {
                join(from, to);
                trail.add(to);
            }
        }
        return this;
    }

    /** Joins a random junction from the rim of the maze to a neighbour inside it. */
    Maze prim() {
        IntList rim = new IntList();
        addUndugNeighbours(digFirst(), rim);
        while (rim.size() > 0) {
            Interruption.check();
            int junction = rim.take(random.nextInt(rim.size()));
            if (!isDug(junction)) {
                join(pickNeighbour(junction, true), junction);
                addUndugNeighbours(junction, rim);
            }
        }
        return this;
    }

    /** Splits the open floor with a wall that has one gap, and then each half in turn. */
    Maze divide() {
        lattice.fill(0, 0, lattice.width(), lattice.height(), Grid.FREE);
        Deque<Area> chambers = new ArrayDeque<>(List.of(new Area(0, 0, lattice.width(), lattice.height())));
        while (!chambers.isEmpty()) {
            Interruption.check();
            Area chamber = chambers.pop();
            if (chamber.width() == 1 || chamber.height() == 1) {
                continue;
            }
            boolean upright = chamber.width() == chamber.height() ? random.nextBoolean() : chamber.isWide();
            int at = 2 * random.nextInt(chamber.side(upright) / 2) + 1;
            int gap = 2 * random.nextInt(chamber.side(!upright) / 2 + 1);
            Area wall = chamber.slice(upright, at, at + 1);
            wall.fill(lattice, Grid.WALL);
            wall.slice(!upright, gap, gap + 1).fill(lattice, Grid.FREE);
            chambers.push(chamber.slice(upright, 0, at));
            chambers.push(chamber.slice(upright, at + 1, chamber.side(upright)));
        }
        return this;
    }

    Maze withLoops(double chance) {
        for (int y = 0; y < lattice.height(); y++) {
            Interruption.check();
            for (int x = 1 - y % 2; x < lattice.width(); x += 2) {
                if (random.nextDouble() < chance) {
                    lattice.set(x, y, Grid.FREE);
                }
            }
        }
        return this;
    }

    /** An even side has one line to spare, which is wall. */
    Sketch toSketch() {
        return Sketch.of(width, height, (x, y) -> lattice.isFree(x, y) ? Grid.FREE : Grid.WALL);
    }

    private int digFirst() {
        int x = 2 * random.nextInt(lattice.width() / 2 + 1);
        int y = 2 * random.nextInt(lattice.height() / 2 + 1);
        lattice.set(x, y, Grid.FREE);
        return y * lattice.width() + x;
    }

    private void join(int from, int to) {
        for (int cell : new int[] {(from + to) / 2, to}) {
            lattice.set(cell % lattice.width(), cell / lattice.width(), Grid.FREE);
        }
    }

    private boolean isDug(int junction) {
        return lattice.isFree(junction % lattice.width(), junction / lattice.width());
    }

    /** The next junction that way; negative beyond the edge. */
    private int neighbour(int junction, Direction way) {
        int x = junction % lattice.width() + 2 * way.dx();
        int y = junction / lattice.width() + 2 * way.dy();
        return lattice.contains(x, y) ? y * lattice.width() + x : -1;
    }

    /** A random one of the neighbours that are dug, or of those that are not; negative if there is none. */
    private int pickNeighbour(int junction, boolean dug) {
        int picked = -1;
        int seen = 0;
        for (Direction way : WAYS) {
            int next = neighbour(junction, way);
            if (next >= 0 && isDug(next) == dug && random.nextInt(++seen) == 0) {
                picked = next;
            }
        }
        return picked;
    }

    private void addUndugNeighbours(int junction, IntList into) {
        for (Direction way : WAYS) {
            int next = neighbour(junction, way);
            if (next >= 0 && !isDug(next)) {
                into.add(next);
            }
        }
    }
}
