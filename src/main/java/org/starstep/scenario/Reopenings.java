package org.starstep.scenario;

import org.starstep.search.Change;
import org.starstep.search.SearchListener;
import org.starstep.trace.Frame;
import org.starstep.trace.Recorder;

/** Notes when each node is first reopened, on the clock of {@link Frame#changedAt}. */
public final class Reopenings implements SearchListener {
    private final int nodeCount;
    private final Recorder recorder;
    private int[] firstWrite = {};

    /** It must hear each event after the recorder has. */
    Reopenings(int nodeCount, Recorder recorder) {
        this.recorder = recorder;
        this.nodeCount = nodeCount;
    }

    @Override
    public void on(Change change, int node, long g, int parent) {
        if (change == Change.REOPENED) {
            firstWrite = any() ? firstWrite : new int[nodeCount];
            firstWrite[node] = firstWrite[node] == 0 ? recorder.time() - 1 : firstWrite[node];
        }
    }

    /** Whether the search reopens any node. */
    public boolean any() {
        return firstWrite.length > 0;
    }

    /** Whether a node has been reopened by the moment of a frame. */
    public boolean includes(int node, Frame frame) {
        return any() && firstWrite[node] != 0 && frame.changedAt(node) >= firstWrite[node];
    }
}
