package org.starstep.bench;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.starstep.grid.Grid;
import org.starstep.io.GridFile;
import org.starstep.io.MapFiles;
import org.starstep.io.ScenQuery;
import org.starstep.scenario.Result;
import org.starstep.scenario.Runner;

/** Prints how many times as long an expansion takes in gdx-ai as in Starstep, under each {@link Variant}. */
public final class VariantsReport {
    /** The peer sums floats. */
    private static final double TOLERANCE = 1e-4;

    private record Expansions(long ours, long peers) {}

    private VariantsReport() {}

    public static void main(String[] args) throws Exception {
        System.out.print("| map |");
        Stream.of(Variant.values()).forEach(variant -> System.out.print(" " + variant.label + " |"));
        System.out.println("\n|---|" + "--:|".repeat(Variant.values().length));
        for (Path scenario : Scenarios.in(args)) {
            System.out.print("| " + Scenarios.name(scenario) + " |");
            GridFile file = MapFiles.readGrid(scenario);
            Map<Variant, Double> peerTimes = new EnumMap<>(Variant.class);
            for (Variant variant : Variant.values()) {
                if (!peerTimes.containsKey(variant.forPeer())) {
                    peerTimes.put(variant.forPeer(), time(scenario, variant.forPeer(), true));
                }
                double ours = time(scenario, variant, false);
                Expansions count = countAndCheck(file, variant);
                double ratio = peerTimes.get(variant.forPeer()) / count.peers / (ours / count.ours);
                System.out.printf(Locale.ROOT, " %.1f |", ratio);
            }
            System.out.println();
        }
    }

    private static Expansions countAndCheck(GridFile file, Variant variant) {
        Grid ground = variant.ground(file.grid());
        Runner runner = new Runner();
        GdxAiSolver peer = variant.peer(ground);
        long ours = 0;
        for (ScenQuery query : Scenarios.spread(file.queries(), VariantsBenchmark.QUERIES)) {
            Result result = runner.solve(variant.scenario(ground, query));
            double cost = peer.cost(query.start(), query.goal());
            if (Math.abs(result.cost() - cost) > TOLERANCE * cost) {
                throw new IllegalStateException(query + " costs " + result.cost() + ", but " + cost + " in gdx-ai.");
            }
            ours += result.counters().expanded();
        }
        return new Expansions(ours, peer.expansions());
    }

    private static double time(Path scenario, Variant variant, boolean peer) throws RunnerException {
        return new org.openjdk.jmh.runner.Runner(new OptionsBuilder()
                        .include(VariantsBenchmark.class.getName())
                        .param("scenario", scenario.toString())
                        .param("variant", variant.name())
                        .param("peer", String.valueOf(peer))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getScore();
    }
}
