package org.starstep.grid;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of cells, each a wall or ground with a terrain cost. An edited grid shares its unchanged rows
 * with the original, so a long undo history of a big map stays small.
 */
public final class Grid {
    /** The terrain value of a wall. */
    public static final int WALL = 0;

    /** The terrain cost of plain ground. */
    public static final int FREE = 1;

    public static final int MAX_TERRAIN = 9;

    /** The most cells along either side. */
    public static final int MAX_SIDE = 4096;

    private final byte[][] rows;

    /** Worked out when first asked for. Threads that race here come to the same answer. */
    private @Nullable Boolean plain;

    private Grid(byte[][] rows) {
        this.rows = rows;
    }

    /** A grid in which every cell has the same terrain. */
    public static Grid filled(int width, int height, int terrain) {
        checkSize(width, height);
        byte[] row = new byte[width];
        Arrays.fill(row, checked(terrain));
        byte[][] rows = new byte[height][];
        Arrays.fill(rows, row);
        return new Grid(rows);
    }

    /** A grid with the terrain that a function gives for each x and y, asked in reading order. */
    public static Grid of(int width, int height, IntBinaryOperator terrainAt) {
        checkSize(width, height);
        byte[][] rows = new byte[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                rows[y][x] = checked(terrainAt.applyAsInt(x, y));
            }
        }
        return new Grid(rows);
    }

    /** Throws an {@link IllegalArgumentException} that names the limit unless a grid may have this size. */
    public static void checkSize(long width, long height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException("A grid of " + width + " × " + height
                    + " cells is not possible: each side must be from 1 to " + MAX_SIDE + ".");
        }
    }

    private static byte checked(int terrain) {
        if (terrain < WALL || terrain > MAX_TERRAIN) {
            throw new IllegalArgumentException("A terrain cost must be from 1 to 9, not " + terrain + ".");
        }
        return (byte) terrain;
    }

    public int width() {
        return rows[0].length;
    }

    public int height() {
        return rows.length;
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width() && cell.y() < height();
    }

    /** The cost of entering a cell, or {@link #WALL}. */
    public int terrain(int x, int y) {
        return rows[y][x];
    }

    public int terrain(Cell cell) {
        return terrain(cell.x(), cell.y());
    }

    /** Whether the cell is on the grid and is no wall. */
    public boolean isFree(Cell cell) {
        return contains(cell) && terrain(cell) != WALL;
    }

    /** Whether no cell has a terrain cost above 1. */
    public boolean isPlain() {
        Boolean known = plain;
        if (known == null) {
            known = Arrays.stream(rows).allMatch(Grid::isPlain);
            plain = known;
        }
        return known;
    }

    private static boolean isPlain(byte[] row) {
        int bits = 0;
        for (byte terrain : row) {
            bits |= terrain;
        }
        return bits <= FREE;
    }

    /** Copies the terrain of a whole row, for work on many cells at once. */
    public void copyRow(int y, byte[] into, int offset) {
        System.arraycopy(rows[y], 0, into, offset, width());
    }

    /** Fills an array with the terrain of a row, from a column on. */
    public void copyRow(int y, int firstColumn, byte[] into) {
        System.arraycopy(rows[y], firstColumn, into, 0, into.length);
    }

    /** The cell's number in reading order, which is its node in a search. */
    public int node(Cell cell) {
        return cell.y() * width() + cell.x();
    }

    public Cell cell(int node) {
        return new Cell(node % width(), node / width());
    }

    public Grid with(Cell cell, int terrain) {
        return edit().set(cell.x(), cell.y(), terrain).build();
    }

    public Editor edit() {
        return new Editor(this);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid grid && Arrays.deepEquals(rows, grid.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }

    @Override
    public String toString() {
        return "Grid of " + width() + " × " + height();
    }

    /** Collects changes to a grid, and copies a row only when it first changes. */
    public static final class Editor {
        private Grid base;
        private final byte[][] rows;

        private Editor(Grid base) {
            this.base = base;
            rows = base.rows.clone();
        }

        public int terrain(int x, int y) {
            return rows[y][x];
        }

        public Editor set(int x, int y, int terrain) {
            if (rows[y][x] != terrain) {
                if (rows[y] == base.rows[y]) {
                    rows[y] = rows[y].clone();
                }
                rows[y][x] = checked(terrain);
            }
            return this;
        }

        /** The grid as edited so far. Later changes do not affect it. */
        public Grid build() {
            base = new Grid(rows.clone());
            return base;
        }
    }
}
