package org.starstep.grid;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;

/**
 * An immutable rectangle of cells, each a wall or ground with a terrain cost. Rows are held in short pieces, and an edited
 * grid shares its unchanged pieces with the original, so a long undo history of a big map stays small.
 */
public final class Grid {
    /** The terrain value of a wall. */
    public static final int WALL = 0;

    /** The terrain cost of plain ground. */
    public static final int FREE = 1;

    public static final int MAX_TERRAIN = 9;

    /** The most cells along either side. */
    public static final int MAX_SIDE = 4096;

    private static final int PIECE_BITS = 8;
    private static final int PIECE = 1 << PIECE_BITS;

    private final int width;
    private final int piecesInRow;
    private final byte[][] pieces;

    /** How many pieces have a terrain cost above 1. An edit counts only those that it changed. */
    private final int roughPieces;

    private Grid(int width, byte[][] pieces) {
        this(width, pieces, Arrays.stream(pieces).mapToInt(Grid::roughness).sum());
    }

    private Grid(int width, byte[][] pieces, int roughPieces) {
        this.width = width;
        this.pieces = pieces;
        this.roughPieces = roughPieces;
        piecesInRow = piecesIn(width);
    }

    private static int piecesIn(int width) {
        return (width + PIECE - 1) >> PIECE_BITS;
    }

    /** A grid in which every cell has the same terrain. */
    public static Grid filled(int width, int height, int terrain) {
        checkSize(width, height);
        byte[][] row = of(width, 1, (x, y) -> terrain).pieces;
        byte[][] pieces = new byte[height * row.length][];
        Arrays.setAll(pieces, i -> row[i % row.length]);
        return new Grid(width, pieces);
    }

    /** A grid with the terrain that a function gives for each x and y, asked in reading order. */
    public static Grid of(int width, int height, IntBinaryOperator terrainAt) {
        checkSize(width, height);
        byte[][] pieces = new byte[height * piecesIn(width)][];
        int made = 0;
        for (int y = 0; y < height; y++) {
            for (int left = 0; left < width; left += PIECE) {
                byte[] piece = new byte[Math.min(PIECE, width - left)];
                for (int i = 0; i < piece.length; i++) {
                    piece[i] = checked(terrainAt.applyAsInt(left + i, y));
                }
                pieces[made++] = piece;
            }
        }
        return new Grid(width, pieces);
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
        return width;
    }

    public int height() {
        return pieces.length / piecesInRow;
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width() && cell.y() < height();
    }

    /** The cell of this grid that is nearest to one that may be off it. */
    public Cell nearest(Cell cell) {
        return new Cell(Math.max(0, Math.min(cell.x(), width - 1)), Math.max(0, Math.min(cell.y(), height() - 1)));
    }

    /** The cost of entering a cell, or {@link #WALL}. */
    public int terrain(int x, int y) {
        return pieces[pieceAt(x, y)][x & (PIECE - 1)];
    }

    private int pieceAt(int x, int y) {
        return y * piecesInRow + (Objects.checkIndex(x, width) >> PIECE_BITS);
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
        return roughPieces == 0;
    }

    /** 1 for a piece with a terrain cost above 1, else 0. */
    private static int roughness(byte[] piece) {
        int bits = 0;
        for (byte terrain : piece) {
            bits |= terrain;
        }
        return bits > FREE ? 1 : 0;
    }

    /** Copies the terrain of some cells of a row, for work on many cells at once. */
    public void copyRow(int y, int firstColumn, int count, byte[] into, int offset) {
        int x = firstColumn;
        while (x < firstColumn + count) {
            int length = Math.min(PIECE - (x & (PIECE - 1)), firstColumn + count - x);
            System.arraycopy(pieces[pieceAt(x, y)], x & (PIECE - 1), into, offset + x - firstColumn, length);
            x += length;
        }
    }

    /** About how much memory this grid holds that it does not share with another. */
    public long bytesBeyond(Grid other) {
        long bytes = pieces == other.pieces ? 0 : (long) Integer.BYTES * pieces.length;
        for (int i = 0; i < pieces.length; i++) {
            bytes += i < other.pieces.length && pieces[i] == other.pieces[i] ? 0 : pieces[i].length;
        }
        return bytes;
    }

    /** The number of cells that differ from those of a grid of the same size. */
    public int differences(Grid other) {
        int count = 0;
        for (int i = 0; i < pieces.length; i++) {
            for (int at = 0; pieces[i] != other.pieces[i] && at < pieces[i].length; at++) {
                count += pieces[i][at] == other.pieces[i][at] ? 0 : 1;
            }
        }
        return count;
    }

    /** Visits, in reading order, the cells that differ from those of a grid of the same size. */
    public void forEachDifference(Grid other, BiConsumer<Integer, Integer> visitor) {
        for (int i = 0; i < pieces.length; i++) {
            int first = Arrays.mismatch(pieces[i], other.pieces[i]);
            for (int at = first; first >= 0 && at < pieces[i].length; at++) {
                if (pieces[i][at] != other.pieces[i][at]) {
                    visitor.accept(i % piecesInRow * PIECE + at, i / piecesInRow);
                }
            }
        }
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
        return other instanceof Grid grid && width == grid.width && Arrays.deepEquals(pieces, grid.pieces);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(pieces);
    }

    @Override
    public String toString() {
        return "Grid of " + width() + " × " + height();
    }

    /** Collects changes to a grid, and copies a piece only when it first changes. */
    public static final class Editor {
        private Grid base;
        private final byte[][] pieces;

        private Editor(Grid base) {
            this.base = base;
            pieces = base.pieces.clone();
        }

        public int terrain(int x, int y) {
            return pieces[base.pieceAt(x, y)][x & (PIECE - 1)];
        }

        public Editor set(int x, int y, int terrain) {
            if (terrain(x, y) != terrain) {
                ownPiece(x, y)[x & (PIECE - 1)] = checked(terrain);
            }
            return this;
        }

        /** Sets the cells of a row from one column to another, both included. */
        public Editor setRun(int fromX, int toX, int y, int terrain) {
            for (int x = fromX; x <= toX; x = (x | (PIECE - 1)) + 1) {
                int last = Math.min(toX, x | (PIECE - 1));
                Arrays.fill(ownPiece(x, y), x & (PIECE - 1), (last & (PIECE - 1)) + 1, checked(terrain));
            }
            return this;
        }

        private byte[] ownPiece(int x, int y) {
            int index = base.pieceAt(x, y);
            if (pieces[index] == base.pieces[index]) {
                pieces[index] = pieces[index].clone();
            }
            return pieces[index];
        }

        /** The grid as edited so far. Later changes do not affect it. */
        public Grid build() {
            // A filled area is the same piece row after row, and needs to be held only once.
            for (int i = base.piecesInRow; i < pieces.length; i++) {
                if (pieces[i] != base.pieces[i] && Arrays.equals(pieces[i], pieces[i - base.piecesInRow])) {
                    pieces[i] = pieces[i - base.piecesInRow];
                }
            }
            int rough = base.roughPieces;
            for (int i = 0; i < pieces.length; i++) {
                rough += pieces[i] == base.pieces[i] ? 0 : roughness(pieces[i]) - roughness(base.pieces[i]);
            }
            base = new Grid(base.width, pieces.clone(), rough);
            return base;
        }
    }
}
