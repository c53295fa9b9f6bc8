package org.starstep.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import org.starstep.graph.Interruption;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Result;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** Runs an experiment. Each thread takes the next trial that is left, and every result has its own place. */
public final class Lab {
    private static final int BYTES_FOR_A_CELL = 64;
    private static final int MILLIS_BETWEEN_REPORTS = 50;

    private final Experiment experiment;
    private final List<Trial> trials;
    private final List<Settings> baselines;

    /** The series and their baselines, each once. */
    private final List<Settings> searches;

    private final Observation[][] observations;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();

    private Lab(Experiment experiment) {
        this.experiment = experiment;
        trials = experiment.trials();
        baselines = experiment.series().stream().map(Lab::baseline).toList();
        searches = searches(experiment);
        observations = new Observation[baselines.size()][trials.size()];
    }

    /** Runs an experiment on all processors. */
    public static Results run(Experiment experiment) {
        return run(experiment, Runtime.getRuntime().availableProcessors(), share -> {});
    }

    /**
     * Runs an experiment. The numbers are the same on any number of threads.
     *
     * @param progress is told the share that is done, on the calling thread
     * @throws CancellationException if the calling thread is interrupted
     * @throws IllegalArgumentException with a message for the user, if a map cannot be made or a series refuses one
     */
    public static Results run(Experiment experiment, int threads, DoubleConsumer progress) {
        Lab lab = new Lab(experiment);
        lab.runAll(Math.min(threads, lab.mostThreads()), progress);
        return Results.of(
                experiment, Arrays.stream(lab.observations).map(List::of).toList());
    }

    /** The settings of every search that is run on each map. */
    public static List<Settings> searches(Experiment experiment) {
        List<Settings> all = new ArrayList<>(experiment.series());
        experiment.series().forEach(series -> all.add(baseline(series)));
        return all.stream().distinct().toList();
    }

    /** Dijkstra's algorithm with the moves and ties of a series. */
    private static Settings baseline(Settings series) {
        return TrialMaps.movesOf(series)
                .with(Settings.TIE_BREAK, series.get(Settings.TIE_BREAK))
                .with(Settings.ALGORITHM, Algorithm.DIJKSTRA);
    }

    /** Every thread needs memory for the largest map. */
    private int mostThreads() {
        int distance = Collections.max(experiment.distances());
        long cells =
                (long) experiment.layout().width(distance) * experiment.layout().height(distance);
        return (int) Math.max(1, Math.min(trials.size(), Runtime.getRuntime().maxMemory() / BYTES_FOR_A_CELL / cells));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The completion service hands each future back.
    private void runAll(int threads, DoubleConsumer progress) {
        ExecutorService pool = Executors.newFixedThreadPool(threads, work -> new Thread(work, "Starstep lab"));
        try {
            CompletionService<Boolean> workers = new ExecutorCompletionService<>(pool);
            for (int i = 0; i < threads; i++) {
                workers.submit(this::work, true);
            }
            int running = threads;
            while (running > 0) {
                Future<Boolean> ended = workers.poll(MILLIS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS);
                if (ended != null) {
                    ended.get();
                    running--;
                }
                progress.accept((double) done.get() / trials.size());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }

    private void work() {
        Runner runner = new Runner();
        TrialMaps maps = new TrialMaps(experiment, runner);
        for (int index = next.getAndIncrement(); index < trials.size(); index = next.getAndIncrement()) {
            Interruption.check();
            Trial trial = trials.get(index);
            Scenario map = maps.of(trial);
            List<Result> results = searches.stream()
                    .map(settings -> runner.solve(map.withSettings(settings)))
                    .toList();
            for (int series = 0; series < baselines.size(); series++) {
                Result own = results.get(searches.indexOf(experiment.series().get(series)));
                Result dijkstra = results.get(searches.indexOf(baselines.get(series)));
                observations[series][index] = new Observation(
                        trial,
                        own.outcome(),
                        own.exactCost(),
                        own.isShortest(),
                        own.counters(),
                        dijkstra.counters().expanded());
            }
            done.incrementAndGet();
        }
    }
}
