package org.starstep.lab;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** The range of one side of a chart, and its round numbers. */
record Axis(double low, double high, boolean logarithmic) {
    private static final double PADDING = 0.05;
    private static final int[] ROUND = {1, 2, 5, 10};

    /** An axis with a little room around some values. It takes in 0 if that is near. */
    static Axis around(DoubleStream values, boolean logarithmic) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        double least = range.getCount() == 0 ? 1 : range.getMin();
        double most = range.getCount() == 0 ? 1 : range.getMax();
        if (logarithmic) {
            double factor = Math.max(1.15, Math.pow(most / least, PADDING));
            return new Axis(least / factor, most * factor, true);
        }
        boolean fromZero = least > 0 && (least < most / 2 || least == most);
        double room = fromZero ? PADDING * most : least == most ? 1 : PADDING * (most - least);
        return new Axis(fromZero ? 0 : least - room, most + room, false);
    }

    /** Where a value lies, from 0 at the low end to 1 at the high end. */
    double share(double value) {
        return logarithmic ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
    }

    /** Round values, of which there are about as many as wanted or fewer. */
    List<Double> ticks(int wanted) {
        return logarithmic && high / low > 5 ? logarithmicTicks(wanted) : evenTicks(Math.max(2, wanted));
    }

    private List<Double> evenTicks(int wanted) {
        double least = (high - low) / wanted;
        double unit = Math.pow(10, Math.floor(Math.log10(least)));
        int round = 0;
        while (round < ROUND.length - 1 && ROUND[round] * unit < least) {
            round++;
        }
        double step = ROUND[round] * unit;
        List<Double> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil(low / step); (double) i * step <= high; i++) {
            ticks.add((double) i * step);
        }
        return ticks;
    }

    private List<Double> logarithmicTicks(int wanted) {
        int inDecade = 3 * Math.log10(high / low) > Math.max(wanted, 6) ? 1 : 3;
        List<Double> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(low)); power <= Math.log10(high); power++) {
            for (int round = 0; round < inDecade; round++) {
                ticks.add(ROUND[round] * Math.pow(10, power));
            }
        }
        return ticks.stream().filter(tick -> tick >= low && tick <= high).toList();
    }
}
