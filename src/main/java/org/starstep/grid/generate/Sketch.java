package org.starstep.grid.generate;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.starstep.graph.Interruption;
import org.starstep.grid.Grid;

/** A grid while it is being made. It starts as solid wall. */
final class Sketch {
    private final int width;
    private final int height;
    private final byte[] cells;

    Sketch(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new byte[width * height];
    }

    /** A sketch with the value that a function gives for each x and y, asked in reading order. */
    static Sketch of(int width, int height, IntBinaryOperator valueAt) {
        Sketch sketch = new Sketch(width, height);
        for (int y = 0; y < height; y++) {
            Interruption.check();
            for (int x = 0; x < width; x++) {
                sketch.set(x, y, valueAt.applyAsInt(x, y));
            }
        }
        return sketch;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int get(int x, int y) {
        return cells[y * width + x] & 0xFF;
    }

    void set(int x, int y, int value) {
        cells[y * width + x] = (byte) value;
    }

    boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    boolean isFree(int x, int y) {
        return contains(x, y) && get(x, y) != Grid.WALL;
    }

    void fill(int left, int top, int columns, int rows, int value) {
        for (int y = top; y < top + rows; y++) {
            Arrays.fill(cells, y * width + left, y * width + left + columns, (byte) value);
        }
    }

    /** Whether any two free cells are side by side. */
    boolean hasAMove() {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (isFree(x, y) && (isFree(x + 1, y) || isFree(x, y + 1))) {
                    return true;
                }
            }
        }
        return false;
    }

    Grid toGrid() {
        return Grid.of(width, height, this::get);
    }
}
