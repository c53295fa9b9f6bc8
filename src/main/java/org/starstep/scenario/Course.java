package org.starstep.scenario;

import java.util.ArrayList;
import java.util.List;
import org.starstep.graph.Interruption;
import org.starstep.trace.Frame;

/**
 * The size of the open set and the key, such as f, of the node that is taken, at steps spread evenly over a search.
 */
public record Course(List<Sample> samples) {
    private static final int MOST_SAMPLES = 240;

    /** The state after one step. A step that takes no node keeps the f before it. */
    public record Sample(int step, int open, long f) {}

    /** Throws a {@link java.util.concurrent.CancellationException} if the thread is interrupted. */
    public static Course of(Recording recording) {
        int count = Math.min(recording.steps(), MOST_SAMPLES);
        Frame frame = recording.trace().passingFrame();
        List<Sample> samples = new ArrayList<>();
        long f = recording.h(recording.query().start());
        for (long i = 0; i < count; i++) {
            Interruption.check();
            frame.seek(1 + (int) (i * (recording.steps() - 1) / Math.max(1, count - 1)));
            f = recording.at(frame.step()).takenKey(frame).orElse(f);
            samples.add(new Sample(frame.step(), recording.openCount(frame), f));
        }
        return new Course(List.copyOf(samples));
    }
}
