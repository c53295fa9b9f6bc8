package org.starstep.scenario;

import org.starstep.search.Change;
import org.starstep.search.SearchListener;
import org.starstep.trace.Frame;
import org.starstep.trace.Recorder;

/** When each node is first reopened in one round, on the clock of {@link Frame#changedAt}. */
public final class Reopenings {
    private final int[] firstWrite;

    private Reopenings(int[] firstWrite) {
        this.firstWrite = firstWrite;
    }

    /** Whether the round reopens any node. */
    public boolean any() {
        return firstWrite.length > 0;
    }

    /** Whether a node has been reopened by the moment of a frame of this round. */
    public boolean includes(int node, Frame frame) {
        return any() && firstWrite[node] != 0 && frame.changedAt(node) >= firstWrite[node];
    }

    /** Notes them as a search goes. It must hear each event after the recorder has. */
    static final class Notes implements SearchListener {
        private final int nodeCount;
        private final Recorder recorder;
        private int[] firstWrite = {};

        Notes(int nodeCount, Recorder recorder) {
            this.nodeCount = nodeCount;
            this.recorder = recorder;
        }

        @Override
        public void on(Change change, int node, long g, int parent) {
            if (change == Change.REOPENED) {
                firstWrite = firstWrite.length > 0 ? firstWrite : new int[nodeCount];
                firstWrite[node] = firstWrite[node] == 0 ? recorder.time() - 1 : firstWrite[node];
            }
        }

        Reopenings endRound() {
            Reopenings noted = new Reopenings(firstWrite);
            firstWrite = new int[0];
            return noted;
        }
    }
}
