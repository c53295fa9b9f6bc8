package org.starstep.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link SearchBenchmark} on each scenario in a folder, and prints the times and ratios as a table. */
public final class SearchReport {
    private SearchReport() {}

    public static void main(String[] args) throws IOException, RunnerException {
        List<Path> scenarios = Scenarios.in(args);
        System.out.print("| ms for a query |");
        Stream.of(Contender.values()).forEach(contender -> System.out.print(" " + contender.label + " |"));
        System.out.println(" ratio | ratio, recording |\n|" + "---|".repeat(Contender.values().length + 3));
        for (Path scenario : scenarios) {
            printRow(scenario, measure(scenario));
        }
    }

    private static Map<Contender, Double> measure(Path scenario) throws RunnerException {
        Runner runner = new Runner(new OptionsBuilder()
                .include(SearchBenchmark.class.getName())
                .param("scenario", scenario.toString())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        Map<Contender, Double> times = new EnumMap<>(Contender.class);
        for (RunResult result : runner.run()) {
            times.put(
                    Contender.valueOf(result.getParams().getParam("contender")),
                    result.getPrimaryResult().getScore());
        }
        return times;
    }

    private static void printRow(Path scenario, Map<Contender, Double> times) {
        double fastestPeer = Stream.of(Contender.GDX_AI, Contender.GAND, Contender.JGRAPHT)
                .mapToDouble(times::get)
                .min()
                .orElseThrow();
        System.out.print("| " + Scenarios.name(scenario) + " |");
        times.values().forEach(time -> System.out.printf(Locale.ROOT, " %.3g |", time));
        System.out.printf(
                Locale.ROOT,
                " %.1f | %.1f |%n",
                fastestPeer / times.get(Contender.STARSTEP),
                fastestPeer / times.get(Contender.RECORDING));
    }
}
