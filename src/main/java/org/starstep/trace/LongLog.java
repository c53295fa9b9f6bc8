package org.starstep.trace;

import java.util.Arrays;

/** An append-only list of longs in chunks, so that growing copies nothing and wastes little. */
final class LongLog {
    private static final int CHUNK_BITS = 12;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private long[][] chunks = new long[16][];
    private long[] newest = new long[0];
    private int chunkCount;
    private int filled;

    void append(long value) {
        if (filled >= newest.length) {
            addChunk();
        }
        newest[filled++] = value;
    }

    /** Appends two at once. A log takes either only pairs or only single values. */
    void append(long first, long second) {
        if (filled >= newest.length) {
            addChunk();
        }
        newest[filled] = first;
        newest[filled + 1] = second;
        filled += 2;
    }

    private void addChunk() {
        if (chunkCount == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunkCount);
        }
        newest = new long[CHUNK];
        chunks[chunkCount++] = newest;
        filled = 0;
    }

    int size() {
        return chunkCount == 0 ? 0 : (chunkCount - 1) * CHUNK + filled;
    }

    long get(int index) {
        return chunks[index >> CHUNK_BITS][index & (CHUNK - 1)];
    }
}
