package org.starstep.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.starstep.grid.Grid;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Algorithm;

/**
 * Runs {@link AlgorithmsBenchmark} on the large maps of a folder, and prints the processor time of each best iteration with the geometric mean of the
 * speed-ups over A*. Arguments after the folder pick algorithms; A* always runs.
 */
public final class AlgorithmsReport {
    private static final int LEAST_CELLS = 100_000;

    private AlgorithmsReport() {}

    public static void main(String[] args) throws IOException, RunnerException, MapFileException {
        List<Path> large = new ArrayList<>();
        for (Path scenario : Scenarios.in(args)) {
            Grid grid = MapFiles.read(scenario).scenario().grid();
            if (grid.width() * grid.height() >= LEAST_CELLS) {
                large.add(scenario);
            }
        }
        System.out.print("| ms for a query |");
        large.forEach(scenario -> System.out.print(" " + Scenarios.name(scenario) + " |"));
        System.out.println(" speed, A* = 1 |\n|" + "---|".repeat(large.size() + 2));
        double[] reference = new double[large.size()];
        for (Algorithm algorithm : Algorithm.values()) {
            if (algorithm != Algorithm.ASTAR
                    && args.length > 1
                    && !List.of(args).contains(algorithm.key())) {
                continue;
            }
            System.out.print("| " + algorithm.label() + " |");
            double logSum = 0;
            for (int i = 0; i < large.size(); i++) {
                double time = measure(large.get(i), algorithm);
                reference[i] = algorithm == Algorithm.ASTAR ? time : reference[i];
                logSum += Math.log(reference[i] / time);
                System.out.printf(Locale.ROOT, " %.3g |", time);
            }
            System.out.printf(Locale.ROOT, " %.3g |%n", Math.exp(logSum / large.size()));
        }
        System.out.printf(Locale.ROOT, "%nIDA* stops after %,d expansions.%n", AlgorithmsBenchmark.IDA_LIMIT);
    }

    private static double measure(Path scenario, Algorithm algorithm) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(AlgorithmsBenchmark.class.getName())
                        .param("scenario", scenario.toString())
                        .param("algorithm", algorithm.name())
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle().getAggregatedResult().getIterationResults().stream()
                        .map(IterationResult::getSecondaryResults)
                        .mapToDouble(spent -> spent.get("nanos").getScore()
                                / spent.get("queries").getScore()
                                / 1e6)
                        .min()
                        .orElseThrow();
    }
}
