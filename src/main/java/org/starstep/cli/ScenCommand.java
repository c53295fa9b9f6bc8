package org.starstep.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Grid;
import org.starstep.io.GridFile;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.io.ScenQuery;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        name = "scen",
        description = "Runs a Moving AI scenario file, and exits 1 if a cost differs from the listed one.",
        modelTransformer = SettingOptions.class,
        footerHeading = "%nOn a Moving AI map, --moves is 8 by default. Examples:%n",
        footer = {"  starstep scen arena.map.scen", "  starstep scen *.scen --every 10 --json"})
final class ScenCommand extends FileCommand {
    private static final int MISMATCHES_SHOWN = 10;

    @Option(names = "--every", paramLabel = "N", description = "Runs only every Nth query of a map, from its first.")
    int every = 1;

    @Override
    public Integer call() throws IOException {
        if (every < 1) {
            throw new ParameterException(spec.commandLine(), "--every must be 1 or more.");
        }
        return super.call();
    }

    @Override
    Answer answer(String file) throws MapFileException {
        List<GridFile> maps = MapFiles.readScen(Path.of(file));
        List<String> mismatches = new ArrayList<>();
        int queries = 0;
        int unsolved = 0;
        double excess = 0;
        long began = System.nanoTime();
        for (GridFile map : maps) {
            List<ScenQuery> sample = IntStream.range(0, map.queries().size())
                    .filter(index -> index % every == 0)
                    .mapToObj(map.queries()::get)
                    .toList();
            Scenario scenario = map.scenario().withSettings(SettingOptions.override(map.settings(), spec));
            double[] costs = solveAll(scenario, sample);
            for (int i = 0; i < costs.length; i++) {
                if (!sample.get(i).matches(costs[i])) {
                    double listed = sample.get(i).length();
                    unsolved += Double.isFinite(costs[i]) ? 0 : 1;
                    excess += Double.isFinite(costs[i]) && listed > 0 ? costs[i] / listed - 1 : 0;
                    mismatches.add(describe(sample.get(i), costs[i]));
                }
            }
            queries += sample.size();
        }
        double meanExcess = 100 * excess / Math.max(1, queries - unsolved);
        return new Report(file, queries, mismatches, unsolved, meanExcess, System.nanoTime() - began);
    }

    /** Each processor takes the next query that is left, with a runner of its own. */
    private double[] solveAll(Scenario scenario, List<ScenQuery> queries) {
        double[] costs = new double[queries.size()];
        AtomicInteger next = new AtomicInteger();
        // A stream would wrap what another thread throws, and put the name of a Java class before the message.
        AtomicReference<@Nullable IllegalArgumentException> refusal = new AtomicReference<>();
        boolean showsProgress = Terminal.current().isPresent();
        IntStream.range(0, workers(scenario.grid())).parallel().forEach(worker -> {
            Runner runner = new Runner();
            for (int i = next.getAndIncrement(); i < costs.length; i = next.getAndIncrement()) {
                ScenQuery query = queries.get(i);
                try {
                    costs[i] = runner.cost(scenario.withEnds(query.start(), query.goal()));
                } catch (IllegalArgumentException e) {
                    refusal.compareAndSet(null, e);
                    next.set(costs.length);
                }
                if (showsProgress && i % 100 == 0) {
                    err().format(Locale.ROOT, "%d of %d queries\r", i, costs.length);
                }
            }
        });
        if (showsProgress) {
            err().format("%30s\r", "");
        }
        IllegalArgumentException first = refusal.get();
        if (first != null) {
            throw first;
        }
        return costs;
    }

    /** Every runner needs memory for the whole map, so a big map gets fewer of them. */
    private static int workers(Grid grid) {
        long bytesEach = 64L * grid.width() * grid.height();
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / bytesEach));
    }

    private static String describe(ScenQuery query, double cost) {
        String found = Double.isFinite(cost) ? String.format(Locale.ROOT, "%.5f", cost) : "no path";
        return String.format(
                Locale.ROOT, "  %s to %s: listed %.5f, found %s", query.start(), query.goal(), query.length(), found);
    }

    private record Report(
            String file, int queries, List<String> mismatches, int unsolved, double meanExcess, long nanos)
            implements Answer {
        @Override
        public void print(PrintWriter out) {
            out.format(
                    Locale.ROOT,
                    "%s: queries %d, mismatches %d, %.2f s%n",
                    file,
                    queries,
                    mismatches.size(),
                    nanos / 1e9);
            if (!mismatches.isEmpty()) {
                out.format(
                        Locale.ROOT,
                        "  without a path %d; the paths are on average %.2f%% longer than listed%n",
                        unsolved,
                        meanExcess);
            }
            mismatches.stream().limit(MISMATCHES_SHOWN).forEach(out::println);
            if (mismatches.size() > MISMATCHES_SHOWN) {
                out.println("  and " + (mismatches.size() - MISMATCHES_SHOWN) + " more");
            }
        }

        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeNumberField("queries", queries);
            json.writeNumberField("mismatches", mismatches.size());
            json.writeNumberField("unsolved", unsolved);
            json.writeNumberField("meanExcessPercent", BigDecimal.valueOf(Math.round(meanExcess * 1000), 3));
            json.writeNumberField("seconds", BigDecimal.valueOf(nanos / 1000, 6));
            json.writeNumberField("microsPerQuery", BigDecimal.valueOf(nanos / queries, 3));
        }

        @Override
        public int status() {
            return mismatches.isEmpty() ? Cli.DONE : Cli.MISMATCH;
        }
    }
}
