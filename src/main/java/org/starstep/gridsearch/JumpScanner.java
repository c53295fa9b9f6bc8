package org.starstep.gridsearch;

import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.grid.Moves;

/**
 * The rays of Jump Point Search on one map of plain ground. It never changes, so any thread may use it.
 *
 * <p>A straight ray ends at a wall, or at a cell with a forced neighbour: one that no path of the same cost reaches
 * without that cell. Both are marked in a set of bits for each direction, so a ray passes 64 cells at a time (Harabor
 * and Grastien, 2014). A <em>branching</em> ray sends two straight rays from each of its cells, and ends where one of
 * them finds something. Those are the diagonals or, with four moves, north and south.
 */
public final class JumpScanner {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final GridGraph map;
    private final Moves moves;
    private final int width;
    private final Lines rows;
    private final Lines columns;

    /** Is told of each ray, with the last free cell on it. */
    @FunctionalInterface
    public interface RayVisitor {
        void ray(int from, int to);
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if the map has terrain costs. */
    public JumpScanner(GridGraph map) {
        Grid grid = map.grid();
        if (!grid.isPlain()) {
            throw new IllegalArgumentException(
                    "JPS needs a map without terrain costs: it skips cells because all ways across open ground cost"
                            + " the same. Erase the terrain, or use A*.");
        }
        this.map = map;
        moves = map.rules().moves();
        width = grid.width();
        rows = new Lines(grid.height(), width);
        columns = new Lines(width, grid.height());
        byte[] row = new byte[width];
        for (int y = 0; y < grid.height(); y++) {
            grid.copyRow(y, 0, width, row, 0);
            for (int x = 0; x < width; x++) {
                rows.mark(y, x, row[x]);
                columns.mark(x, y, row[x]);
            }
        }
        rows.findStops(moves);
        columns.findStops(moves);
    }

    public GridGraph map() {
        return map;
    }

    /** The directions in which to go on from a node, as bits by their ordinals: all from the start, else few. */
    public int directions(int node, int parent) {
        int x = node % width;
        int y = node / width;
        int wanted = parent == Graph.NO_NODE ? 0xFF : natural(node, parent) | forced(node, parent);
        int legal = 0;
        for (int left = wanted; left != 0; left &= left - 1) {
            Direction direction = DIRECTIONS[Integer.numberOfTrailingZeros(left)];
            legal |= canMove(x, y, direction.dx(), direction.dy()) ? left & -left : 0;
        }
        return legal;
    }

    private int natural(int node, int parent) {
        int dx = Integer.signum(node % width - parent % width);
        int dy = Integer.signum(node / width - parent / width);
        if (moves == Moves.FOUR && dx == 0) {
            return bit(0, dy) | bit(1, 0) | bit(-1, 0);
        }
        return bit(dx, dy) | bit(dx, 0) | bit(0, dy);
    }

    /** The directions of the forced neighbours of a node that was reached in a line from its parent, as bits. */
    public int forced(int node, int parent) {
        int x = node % width;
        int y = node / width;
        return forced(x, y, Integer.signum(x - parent % width), Integer.signum(y - parent / width));
    }

    private int forced(int x, int y, int dx, int dy) {
        if (dx != 0 && dy != 0) {
            return moves == Moves.EIGHT ? 0 : past(x, y, -dx, 0, 0, dy) | past(x, y, 0, -dy, dx, 0);
        }
        if (moves == Moves.FOUR && dx == 0) {
            return 0;
        }
        return cutsCorners(moves)
                ? past(x, y, dy, dx, dx, dy) | past(x, y, -dy, -dx, dx, dy)
                : around(x, y, dy, dx, dx, dy) | around(x, y, -dy, -dx, dx, dy);
    }

    /** The diagonal that passes a wall at one side. */
    private int past(int x, int y, int sideX, int sideY, int dx, int dy) {
        return !isFree(x + sideX, y + sideY) && canMove(x, y, sideX + dx, sideY + dy) ? bit(sideX + dx, sideY + dy) : 0;
    }

    /** The moves round a wall that has just been passed at one side. */
    private int around(int x, int y, int sideX, int sideY, int dx, int dy) {
        if (!isFree(x + sideX, y + sideY) || isFree(x + sideX - dx, y + sideY - dy)) {
            return 0;
        }
        return bit(sideX, sideY) | (canMove(x, y, sideX + dx, sideY + dy) ? bit(sideX + dx, sideY + dy) : 0);
    }

    /** The first jump point in a direction, or {@link Graph#NO_NODE}. The goal is one too. */
    public int jump(int from, Direction direction, Cell goal, @Nullable RayVisitor rays) {
        int x = from % width;
        int y = from / width;
        int dx = direction.dx();
        int dy = direction.dy();
        if (moves == Moves.FOUR ? dy == 0 : !direction.isDiagonal()) {
            return straight(x, y, dx, dy, goal, rays);
        }
        boolean found = false;
        while (!found && canMove(x, y, dx, dy)) {
            x += dx;
            y += dy;
            found = (x == goal.x() && y == goal.y())
                    || forced(x, y, dx, dy) != 0
                    || straight(x, y, dx == 0 ? 1 : dx, 0, goal, rays) != Graph.NO_NODE
                    || straight(x, y, dx == 0 ? -1 : 0, dx == 0 ? 0 : dy, goal, rays) != Graph.NO_NODE;
        }
        if (rays != null) {
            rays.ray(from, y * width + x);
        }
        return found ? y * width + x : Graph.NO_NODE;
    }

    private int straight(int x, int y, int dx, int dy, Cell goal, @Nullable RayVisitor rays) {
        int length = dy == 0
                ? rows.reach(y, x, dx, y == goal.y() ? goal.x() : x)
                : columns.reach(x, y, dy, x == goal.x() ? goal.y() : y);
        boolean found = isFree(x + dx * length, y + dy * length);
        int last = y * width + x + (dy * width + dx) * (found ? length : length - 1);
        if (rays != null) {
            rays.ray(y * width + x, last);
        }
        return found ? last : Graph.NO_NODE;
    }

    private boolean canMove(int x, int y, int dx, int dy) {
        return isFree(x + dx, y + dy)
                && (dx == 0 || dy == 0 || moves.allowsDiagonal(rows.bit(y, x + dx) + rows.bit(y + dy, x)));
    }

    private boolean isFree(int x, int y) {
        return rows.bit(y, x) != 0;
    }

    private static int bit(int dx, int dy) {
        return dx == 0 && dy == 0 ? 0 : 1 << Direction.of(dx, dy).ordinal();
    }

    private static boolean cutsCorners(Moves moves) {
        return moves.allowsDiagonal(1);
    }

    /** The rows or the columns of the map as bits, with a wall all round. */
    private static final class Lines {
        private final int words;
        private final long[] free;
        private final long[] stopsUp;
        private final long[] stopsDown;

        Lines(int count, int length) {
            words = (length + 2 + 63) / 64;
            free = new long[(count + 2) * words + 2];
            stopsUp = new long[free.length];
            stopsDown = new long[free.length];
        }

        /** One spare word at each end lets every word have two neighbours. */
        private int index(int line, int place) {
            return ((line + 1) * words + 1) * 64 + place + 1;
        }

        void mark(int line, int place, long isFree) {
            int index = index(line, place);
            free[index >> 6] |= isFree << index;
        }

        int bit(int line, int place) {
            int index = index(line, place);
            return (int) (free[index >> 6] >>> index) & 1;
        }

        void findStops(Moves moves) {
            for (int word = words + 1; word < free.length - words - 1; word++) {
                stopsUp[word] = stops(word, 1, moves);
                stopsDown[word] = stops(word, -1, moves);
            }
        }

        private long stops(int word, int step, Moves moves) {
            long forced = 0;
            for (int side = word - words; side <= word + words; side += 2 * words) {
                forced |= cutsCorners(moves) ? ~free[side] & shifted(side, step) : free[side] & ~shifted(side, -step);
            }
            return ~free[word] | (moves == Moves.EIGHT_CUT ? forced & shifted(word, step) : forced);
        }

        /** For each cell of a word, whether the one a step further on is free. */
        private long shifted(int word, int step) {
            return step > 0 ? (free[word] >>> 1) | (free[word + 1] << 63) : (free[word] << 1) | (free[word - 1] >>> 63);
        }

        /** How far a ray goes to its first stop, or to a place of the same line that it passes on the way. */
        int reach(int line, int place, int step, int alsoAt) {
            int from = index(line, place);
            int at = from + step;
            long bits = step > 0 ? stopsUp[at >> 6] >>> at : stopsDown[at >> 6] << ~at;
            while (bits == 0) {
                at = step > 0 ? (at | 63) + 1 : (at & ~63) - 1;
                bits = (step > 0 ? stopsUp : stopsDown)[at >> 6];
            }
            int length = step > 0
                    ? at + Long.numberOfTrailingZeros(bits) - from
                    : from - at + Long.numberOfLeadingZeros(bits);
            int early = (alsoAt - place) * step;
            return early > 0 ? Math.min(early, length) : length;
        }
    }
}
