package org.starstep.grid.generate;

import java.util.Arrays;

/** A growing list of {@code int}s, for stacks and frontiers of millions of cells. */
final class IntList {
    private int[] values = new int[16];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size * 2);
        }
        values[size++] = value;
    }

    /** Removes a value in constant time: the last one takes its place. */
    int take(int index) {
        int value = values[index];
        values[index] = values[--size];
        return value;
    }

    void clear() {
        size = 0;
    }
}
