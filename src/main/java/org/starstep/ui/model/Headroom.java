package org.starstep.ui.model;

import java.util.ArrayList;
import java.util.List;
import org.starstep.graph.Interruption;
import org.starstep.scenario.Scenario;

/**
 * Grows the heap in small pieces before the first search of a huge map. Clearing one of that search's arrays on memory
 * that is new to the process can take a tenth of a second, and a collection that falls due meanwhile stops the window.
 */
final class Headroom {
    private static final int LEAST_NODES = 1 << 21;

    /** The frontier and a frame, with some to spare. */
    private static final int BYTES_PER_NODE = 28;

    /** With its header, such an array fills the collector's regions exactly, and is freed without being moved. */
    private static final int PIECE = (8 << 20) - 32;

    private int madeFor;

    void makeFor(Scenario map) {
        int nodes = map.board().nodeCount();
        if (nodes < LEAST_NODES || nodes <= madeFor) {
            return;
        }
        long spare = Runtime.getRuntime().maxMemory() - usedBytes();
        long bytes = Math.min((long) BYTES_PER_NODE * nodes, spare / 2);
        List<byte[]> pieces = new ArrayList<>();
        while ((long) pieces.size() * PIECE < bytes) {
            Interruption.check();
            pieces.add(new byte[PIECE]);
        }
        // The search can take over the pieces only after a collection, which shows as a fall in the memory used.
        long before = 0;
        for (long used = usedBytes(); used >= before; used = usedBytes()) {
            Interruption.check();
            before = used;
            pieces.clear();
            pieces.add(new byte[1 << 16]);
        }
        madeFor = nodes;
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
