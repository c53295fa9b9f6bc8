package org.starstep.lab;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import org.hipparchus.stat.StatUtils;

/**
 * The runs of a series that reached the goal at one distance or density.
 *
 * @param runs at least one
 * @param deviation the sample standard deviation; empty with one run
 */
public record Sample(
        double x, List<Observation> runs, double mean, OptionalDouble deviation, double least, double most) {
    static Sample of(double x, List<Observation> runs, Count count) {
        double[] y = values(runs, count);
        return new Sample(
                x,
                runs,
                StatUtils.mean(y),
                Fit.known(y.length > 1, Math.sqrt(StatUtils.variance(y))),
                StatUtils.min(y),
                StatUtils.max(y));
    }

    static double[] values(List<Observation> runs, Count count) {
        return runs.stream()
                .mapToDouble(run -> (double) count.of(run.counters()))
                .toArray();
    }

    /** The share of Dijkstra's expansions that some runs avoid, in per cent; empty if Dijkstra makes none. */
    static OptionalDouble avoided(List<Observation> runs) {
        long own = runs.stream().mapToLong(run -> run.counters().expanded()).sum();
        long dijkstra = runs.stream().mapToLong(Observation::dijkstra).sum();
        return Fit.known(dijkstra > 0, 100.0 * (double) (dijkstra - own) / (double) dijkstra);
    }

    public OptionalDouble avoided() {
        return avoided(runs);
    }

    /** The mean of any count. */
    public double meanOf(Count count) {
        return StatUtils.mean(values(runs, count));
    }

    /** The run that is nearest to the mean. */
    public Observation typical(Count count) {
        return runs.stream()
                .min(Comparator.comparingDouble(run -> Math.abs((double) count.of(run.counters()) - mean)))
                .orElseThrow();
    }
}
