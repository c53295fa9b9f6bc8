package org.starstep.grid;

import java.util.stream.IntStream;

/** A rectangle of cells. */
public record Box(int x, int y, int width, int height) {
    /** The cells of a map that lie within some moves of one, diagonals included. */
    public static Box around(int x, int y, int reach, int mapWidth, int mapHeight) {
        int left = Math.max(0, x - reach);
        int top = Math.max(0, y - reach);
        return new Box(left, top, Math.min(mapWidth, x + reach + 1) - left, Math.min(mapHeight, y + reach + 1) - top);
    }

    /** The column after the last. */
    public int right() {
        return x + width;
    }

    /** The row after the last. */
    public int bottom() {
        return y + height;
    }

    public boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }

    /** Its cells as nodes of a map, in reading order. */
    public IntStream nodes(int mapWidth) {
        return IntStream.range(0, width * height).map(i -> (y + i / width) * mapWidth + x + i % width);
    }
}
