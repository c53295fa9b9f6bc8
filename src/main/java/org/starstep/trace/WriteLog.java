package org.starstep.trace;

import java.util.Arrays;
import org.starstep.search.Change;

/**
 * The writes of a search in order, 20 bytes each, in chunks of primitives.
 *
 * <p>A node's whole state is a <em>mark</em>: the index of its latest write, with its {@link Status} in the low bits,
 * or 0 if it is unseen. Each write holds the mark that it replaced, so undoing it costs what making it did.
 */
final class WriteLog {
    static final int BYTES_PER_WRITE = 20;
    static final int MAX_WRITES = Integer.MAX_VALUE >> Status.BITS;
    static final int NODE_BITS = 28;

    private static final int CHUNK_BITS = 12;
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final Change[] CHANGES = Change.values();

    /** The status that each change leaves, four bits for each in the order of their declaration. */
    private static final int STATUS_OF_CHANGE = statusTable();

    private long[][] wordChunks = new long[16][];
    private int[][] parentChunks = new int[16][];
    private long[] words = new long[0];
    private int[] parents = new int[0];
    private int size;

    private static int statusTable() {
        int table = 0;
        for (Change change : CHANGES) {
            int status = switch (change) {
                case OPENED, IMPROVED, REOPENED, CURRENT -> Status.OPEN_BIT;
                case CLOSED -> Status.CLOSED_BIT;
                case PATH -> Status.PATH_BIT;
            };
            table |= status << (4 * change.ordinal());
        }
        return table;
    }

    static int mark(int index, int changeOrdinal) {
        return index << Status.BITS | (STATUS_OF_CHANGE >> (4 * changeOrdinal) & Status.MASK);
    }

    static int indexOf(int mark) {
        return mark >>> Status.BITS;
    }

    /** Appends a write, and returns the node's new mark. */
    int append(Change change, int node, long g, int parent, int replacedMark) {
        int index = size++;
        int at = index & CHUNK - 1;
        if (at == 0) {
            addChunk(index >> CHUNK_BITS);
        }
        words[2 * at] = (long) replacedMark << 32 | (long) change.ordinal() << NODE_BITS | node;
        words[2 * at + 1] = g;
        parents[at] = parent;
        return mark(index, change.ordinal());
    }

    private void addChunk(int chunk) {
        if (chunk == wordChunks.length) {
            wordChunks = Arrays.copyOf(wordChunks, 2 * chunk);
            parentChunks = Arrays.copyOf(parentChunks, 2 * chunk);
        }
        words = new long[2 * CHUNK];
        parents = new int[CHUNK];
        wordChunks[chunk] = words;
        parentChunks[chunk] = parents;
    }

    int size() {
        return size;
    }

    /** The node, change and replaced mark of a write in one word, to be read with the methods below. */
    long head(int index) {
        return wordChunks[index >> CHUNK_BITS][2 * (index & CHUNK - 1)];
    }

    static int node(long head) {
        return (int) head & (1 << NODE_BITS) - 1;
    }

    static int changeOrdinal(long head) {
        return (int) head >>> NODE_BITS;
    }

    static int replacedMark(long head) {
        return (int) (head >>> 32);
    }

    long g(int index) {
        return wordChunks[index >> CHUNK_BITS][2 * (index & CHUNK - 1) + 1];
    }

    int parent(int index) {
        return parentChunks[index >> CHUNK_BITS][index & CHUNK - 1];
    }

    Write get(int index) {
        long head = head(index);
        return new Write(index, CHANGES[changeOrdinal(head)], node(head), g(index), parent(index));
    }
}
