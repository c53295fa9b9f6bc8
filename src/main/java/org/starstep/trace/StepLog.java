package org.starstep.trace;

import java.util.Arrays;
import org.starstep.graph.Graph;

/** For each step, counted from 1, where its writes end and which node was current. */
final class StepLog {
    static final int BYTES_PER_STEP = 8;

    private static final int CHUNK_BITS = 12;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private long[][] chunks = new long[16][];
    private long[] newest = new long[0];
    private int size;

    void append(int writesSoFar, int current) {
        int at = size & CHUNK - 1;
        if (at == 0) {
            addChunk(size >> CHUNK_BITS);
        }
        newest[at] = (long) current << 32 | writesSoFar;
        size++;
    }

    private void addChunk(int chunk) {
        if (chunk == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunk);
        }
        newest = new long[CHUNK];
        chunks[chunk] = newest;
    }

    int size() {
        return size;
    }

    int end(int step) {
        return step == 0 ? 0 : (int) entry(step);
    }

    int current(int step) {
        return step == 0 ? Graph.NO_NODE : (int) (entry(step) >> 32);
    }

    private long entry(int step) {
        return chunks[(step - 1) >> CHUNK_BITS][(step - 1) & CHUNK - 1];
    }
}
