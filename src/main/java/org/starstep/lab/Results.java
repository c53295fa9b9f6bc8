package org.starstep.lab;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.starstep.explain.PaneNames;

/** A finished experiment, with a curve for each series. It never changes, so threads may share it. */
public record Results(Experiment experiment, List<Curve> curves) {
    static Results of(Experiment experiment, List<List<Observation>> observations) {
        List<String> names = new PaneNames(experiment.series()).titles();
        return new Results(
                experiment,
                IntStream.range(0, names.size())
                        .mapToObj(index -> new Curve(experiment, index, names.get(index), observations.get(index)))
                        .toList());
    }

    /**
     * How much lower a mean is than that of the first series, in per cent. It is empty unless both series reached the
     * goal on all the maps there, since means over different maps cannot be compared.
     */
    public OptionalDouble saving(Sample sample) {
        int trials = experiment.walls().trials();
        return curves.get(0).samples().stream()
                .filter(first -> first.x() == sample.x() && first.mean() > 0)
                .filter(first -> first.runs().size() == trials && sample.runs().size() == trials)
                .mapToDouble(first -> 100 * (first.mean() - sample.mean()) / first.mean())
                .findFirst();
    }
}
