package org.starstep.lab;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** What one series measured, and the fits through it. Runs that did not reach the goal are listed, and not fitted. */
public final class Curve {
    private final Experiment experiment;
    private final int index;
    private final String name;
    private final List<Observation> observations;
    private final List<Observation> finished;
    private final List<Sample> samples;
    private final Map<Count, Optional<Fit>> lines = new EnumMap<>(Count.class);
    private final Optional<Fit> line;
    private final int bend;
    private final Optional<Fit> growth;

    Curve(Experiment experiment, int index, String name, List<Observation> observations) {
        this.experiment = experiment;
        this.index = index;
        this.name = name;
        this.observations = observations;
        finished = observations.stream().filter(Observation::found).toList();
        samples = finished.stream()
                .collect(Collectors.groupingBy(run -> experiment.x(run.trial()), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> Sample.of(group.getKey(), group.getValue(), experiment.count()))
                .toList();
        double[] x =
                finished.stream().mapToDouble(run -> experiment.x(run.trial())).toArray();
        double[] y = Sample.values(finished, experiment.count());
        line = Fit.of(x, y);
        bend = line.map(fit -> fit.bend(x, y)).orElse(0);
        ThreeCounts.COUNTS.forEach(count -> lines.put(count, Fit.of(x, Sample.values(finished, count))));
        List<Sample> positive = positiveSamples();
        growth = experiment.variesDensity()
                ? Optional.empty()
                : Fit.of(
                        positive.stream().mapToDouble(at -> Math.log(at.x())).toArray(),
                        positive.stream().mapToDouble(at -> Math.log(at.mean())).toArray());
    }

    public Experiment experiment() {
        return experiment;
    }

    /** Its place among the series, from 0. */
    public int index() {
        return index;
    }

    public String name() {
        return name;
    }

    public Settings settings() {
        return experiment.series().get(index);
    }

    /** One for each trial, in their order. */
    public List<Observation> observations() {
        return observations;
    }

    /** The runs that reached the goal. */
    public List<Observation> finished() {
        return finished;
    }

    /** Those runs in groups, by rising x. */
    public List<Sample> samples() {
        return samples;
    }

    /** The samples that have logarithms. */
    List<Sample> positiveSamples() {
        return samples.stream().filter(at -> at.x() > 0 && at.mean() > 0).toList();
    }

    /** The line through the experiment's count, with a point for each run. */
    public Optional<Fit> line() {
        return line;
    }

    /** The line through one of {@link ThreeCounts#COUNTS}. */
    Optional<Fit> lineOf(Count count) {
        return lines.getOrDefault(count, Optional.empty());
    }

    /** The line through ln(mean) against ln(distance), whose slope is the exponent of growth. */
    public Optional<Fit> growth() {
        return growth;
    }

    /** 1 if the points bend upwards from the line, −1 if downwards, and 0 if they show no bend. */
    int bend() {
        return bend;
    }

    /** The experiment's count in a run. */
    public long y(Observation run) {
        return experiment.count().of(run.counters());
    }

    public OptionalDouble residual(Observation run) {
        return run.found() ? residual(experiment.x(run.trial()), (double) y(run)) : OptionalDouble.empty();
    }

    OptionalDouble residual(double x, double y) {
        return line.isPresent() ? OptionalDouble.of(line.get().residual(x, y)) : OptionalDouble.empty();
    }

    public OptionalDouble percentDifference() {
        Double expected = experiment.expected();
        return expected == null || line.isEmpty()
                ? OptionalDouble.empty()
                : line.get().percentDifference(expected);
    }

    /** The share of Dijkstra's expansions that it avoids over all its runs, in per cent. */
    public OptionalDouble avoided() {
        return Sample.avoided(finished);
    }

    /** The very search behind an observation, made again from its seed. */
    public Scenario scenario(Trial trial) {
        return new TrialMaps(experiment, new Runner())
                .of(trial)
                .withSettings(settings())
                .withText(experiment.layout().label() + ", " + describe(trial), "A run of the lab: " + name + ".");
    }

    /** Such as "D = 30, 20% walls, trial 4". */
    public String describe(Trial trial) {
        String walls = ", " + NumberLists.plain(Experiment.percent(trial.density())) + "% walls";
        return "D = " + trial.distance()
                + (experiment.layout() == MapLayout.RANDOM ? walls : "")
                + (experiment.isRepeated() ? ", trial " + trial.number() : "");
    }
}
