package org.starstep.ui.model;

import java.util.List;
import java.util.stream.DoubleStream;
import org.starstep.explain.Words;

/** A speed of playback, as a multiple of two steps a second. */
public record Speed(double factor) {
    public static final Speed NORMAL = new Speed(1);

    public static final List<Speed> ALL = DoubleStream.of(
                    0.25, 0.5, 1, 2, 5, 10, 25, 100, 250, 1_000, 2_500, 10_000, 25_000, 100_000, 1_000_000)
            .mapToObj(Speed::new)
            .toList();

    private static final int COMFORTABLE_SECONDS = 40;

    /** The slowest speed, from the normal one up, at which a search does not outstay its welcome. */
    static Speed suiting(int steps) {
        return ALL.stream()
                .filter(speed -> speed.factor >= 1 && steps / speed.stepsPerSecond() <= COMFORTABLE_SECONDS)
                .findFirst()
                .orElse(ALL.get(ALL.size() - 1));
    }

    /** Whether a search is neither over in a blink nor goes on for many minutes. */
    boolean isBearable(int steps) {
        double seconds = steps / stepsPerSecond();
        return seconds >= 2 && seconds <= 10 * COMFORTABLE_SECONDS;
    }

    double stepsPerSecond() {
        return 2 * factor;
    }

    /** The next faster (1) or slower (-1) speed, if there is one. */
    Speed next(int direction) {
        return ALL.get(Math.max(0, Math.min(ALL.indexOf(this) + direction, ALL.size() - 1)));
    }

    @Override
    public String toString() {
        return (factor < 1 ? Double.toString(factor) : Words.number((long) factor)) + "×";
    }
}
