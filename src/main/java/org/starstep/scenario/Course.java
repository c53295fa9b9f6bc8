package org.starstep.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.graph.Interruption;
import org.starstep.trace.Frame;

/**
 * The size of the open set and the f of the node that is taken, at steps spread evenly over a search.
 */
public record Course(List<Sample> samples) {
    private static final int MOST_SAMPLES = 240;

    /** The state after one step. A step that takes no node keeps the f before it. */
    public record Sample(int step, int open, long f) {}

    /** Throws a {@link java.util.concurrent.CancellationException} if the thread is interrupted. */
    public static Course of(Recording recording) {
        int count = Math.min(recording.steps(), MOST_SAMPLES);
        Frame frame = recording.frameAt(0);
        List<Sample> samples = new ArrayList<>();
        long f = recording.h(recording.query().start());
        for (long i = 0; i < count; i++) {
            Interruption.check();
            frame.seek(1 + (int) (i * (recording.steps() - 1) / Math.max(1, count - 1)));
            f = takenF(recording.at(frame.step()), frame).orElse(f);
            samples.add(new Sample(frame.step(), frame.openNodes().length, f));
        }
        return new Course(List.copyOf(samples));
    }

    /** The f of the node that a frame's step took, if it took one. */
    public static OptionalLong takenF(Recording recording, Frame frame) {
        int node = frame.current();
        return node == Graph.NO_NODE || frame.g(node) == Cost.INFINITE
                ? OptionalLong.empty()
                : OptionalLong.of(frame.g(node) + recording.h(node));
    }
}
