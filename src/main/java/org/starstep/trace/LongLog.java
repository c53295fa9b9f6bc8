package org.starstep.trace;

import java.util.Arrays;

/**
 * An append-only list of longs in chunks, so that growing copies nothing. The first chunks are small, which suits a
 * short search. Later ones are too large for the garbage collector to move, which would hold up the window.
 */
final class LongLog {
    private static final int SMALL = 1 << 12;
    private static final int SMALL_CHUNKS = 1 << 8;
    private static final int IN_SMALL_CHUNKS = SMALL * SMALL_CHUNKS;

    /** With its header, such an array fills the collector's regions exactly. */
    private static final int LARGE = (1 << 20) - 4;

    private long[][] chunks = new long[16][];
    private long[] newest = new long[0];
    private int chunkCount;
    private int beforeNewest;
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
        beforeNewest += filled;
        newest = new long[chunkCount < SMALL_CHUNKS ? SMALL : LARGE];
        chunks[chunkCount++] = newest;
        filled = 0;
    }

    /** Gives back the unused part of a large chunk. Nothing may be appended afterwards. */
    void trim() {
        if (newest.length == LARGE) {
            newest = Arrays.copyOf(newest, filled);
            chunks[chunkCount - 1] = newest;
        }
    }

    int size() {
        return beforeNewest + filled;
    }

    long get(int index) {
        int beyond = index - IN_SMALL_CHUNKS;
        return beyond < 0
                ? chunks[index / SMALL][index % SMALL]
                : chunks[SMALL_CHUNKS + beyond / LARGE][beyond % LARGE];
    }
}
