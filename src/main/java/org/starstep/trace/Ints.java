package org.starstep.trace;

import java.util.Arrays;

/**
 * An array of ints in slabs. Java cannot pause a thread while it clears a new array, so a collection that fell due
 * during a single huge one would hold up the window.
 */
final class Ints {
    private static final int SLAB_BITS = 22;
    private static final int SLAB = 1 << SLAB_BITS;

    private final int[][] slabs;
    private final int length;

    Ints(int length) {
        this.length = length;
        slabs = new int[(length >> SLAB_BITS) + 1][];
        Arrays.setAll(slabs, slab -> new int[Math.min(SLAB, length - slab * SLAB)]);
    }

    int length() {
        return length;
    }

    int get(int index) {
        return slabs[index >> SLAB_BITS][index & (SLAB - 1)];
    }

    void set(int index, int value) {
        slabs[index >> SLAB_BITS][index & (SLAB - 1)] = value;
    }

    void clear() {
        for (int[] slab : slabs) {
            Arrays.fill(slab, 0);
        }
    }

    /** Copies some consecutive ints to the start of an array. */
    void read(int from, int[] into, int count) {
        for (int done = 0; done < count; ) {
            int offset = (from + done) & (SLAB - 1);
            int part = Math.min(count - done, SLAB - offset);
            System.arraycopy(slabs[(from + done) >> SLAB_BITS], offset, into, done, part);
            done += part;
        }
    }

    /** The reverse of {@link #read}, for a range that lies within one slab. */
    void write(int from, int[] values, int count) {
        System.arraycopy(values, 0, slabs[from >> SLAB_BITS], from & (SLAB - 1), count);
    }
}
