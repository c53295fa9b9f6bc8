package org.starstep.grid;

import java.util.Arrays;
import org.starstep.graph.Interruption;

/** Finds the cells that lie a number of moves away. Whoever calls it often keeps one, and with it its memory. */
public final class Ring {
    private int[] queue = new int[0];
    private byte[] seen = new byte[0];

    /** The nodes that take exactly this many moves to reach, and no fewer, in reading order. */
    public int[] around(GridGraph graph, Cell centre, int moves) {
        if (seen.length != graph.nodeCount()) {
            queue = new int[graph.nodeCount() + 1];
            seen = new byte[graph.nodeCount()];
        }
        Arrays.fill(seen, (byte) 0);
        queue[0] = graph.grid().node(centre);
        seen[queue[0]] = 1;
        int start = 0;
        int end = 1;
        for (int made = 0; made < moves && start < end; made++) {
            Interruption.check();
            int next = widen(graph, start, end);
            start = end;
            end = next;
        }
        int[] ring = Arrays.copyOfRange(queue, start, end);
        Arrays.sort(ring);
        return ring;
    }

    /** Queues what is new beside a part of the queue. It has no branch, since random walls cannot be predicted. */
    private int widen(GridGraph graph, int start, int end) {
        int next = end;
        for (int direction = graph.rules().order().size() - 1; direction >= 0; direction--) {
            for (int i = start; i < end; i++) {
                int node = graph.neighbour(queue[i], direction);
                queue[next] = node;
                next += 1 - seen[node];
                seen[node] = 1;
            }
        }
        return next;
    }
}
