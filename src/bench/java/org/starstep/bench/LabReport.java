package org.starstep.bench;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Locale;
import org.starstep.lab.Count;
import org.starstep.lab.Experiment;
import org.starstep.lab.Experiment.Walls;
import org.starstep.lab.Findings;
import org.starstep.lab.Lab;
import org.starstep.lab.MapLayout;
import org.starstep.lab.Preset;
import org.starstep.lab.Results;
import org.starstep.lab.Trial;
import org.starstep.lab.TrialMaps;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** Tells how much of an experiment of 1,000 random trials is searching, and how its memory grows with the trials. */
public final class LabReport {
    private static final int TRIALS = 1000;
    private static final int ROUNDS = 4;
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private LabReport() {}

    public static void main(String[] args) {
        System.out.println("| experiment | maps | all | searching | the rest | rest / searching | speed-up on " + CORES
                + " threads |");
        time("A*, D = 10 to 70", random(Experiment.USUAL_DISTANCES, TRIALS, List.of(Settings.DEFAULTS)));
        time(
                "A* and JPS, 8 ways, D = 50",
                random(List.of(50), TRIALS, Preset.JPS.experiment().series()));
        System.out.println("\n| trials | rows | most held while running | held by the results | for each row |");
        for (int trials : new int[] {TRIALS / 4, TRIALS, 4 * TRIALS}) {
            weigh(random(Experiment.USUAL_DISTANCES, trials, List.of(Settings.DEFAULTS)));
        }
    }

    private static Experiment random(List<Integer> distances, int trials, List<Settings> series) {
        Walls walls = new Walls(Walls.USUAL.densities(), 1, trials);
        return new Experiment(MapLayout.RANDOM, distances, walls, Count.EXPANDED, series, null);
    }

    /** Each time is the best of rounds that alternate. */
    private static void time(String name, Experiment experiment) {
        double all = Double.MAX_VALUE;
        double parallel = Double.MAX_VALUE;
        double searching = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            all = Math.min(all, secondsOfAll(experiment, 1));
            parallel = Math.min(parallel, secondsOfAll(experiment, CORES));
            searching = Math.min(searching, secondsOfSearching(experiment));
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.2f s | %.2f s | %.2f s | %.2f | %.2f |%n",
                name,
                experiment.trials().size(),
                all,
                searching,
                all - searching,
                (all - searching) / searching,
                all / parallel);
    }

    /** From the first map to the last sentence. */
    private static double secondsOfAll(Experiment experiment, int threads) {
        long start = System.nanoTime();
        Results results = Lab.run(experiment, threads, share -> {});
        results.curves().forEach(curve -> new Findings(results, curve).paragraphs());
        return (System.nanoTime() - start) / 1e9;
    }

    /** The same searches, of the series and of Dijkstra's baseline, timed once their map and its graph are made. */
    private static double secondsOfSearching(Experiment experiment) {
        Runner runner = new Runner();
        TrialMaps maps = new TrialMaps(experiment, runner);
        List<Settings> searches = Lab.searches(experiment);
        long nanos = 0;
        for (Trial trial : experiment.trials()) {
            Scenario map = maps.of(trial);
            for (Settings settings : searches) {
                Scenario scenario = map.withSettings(settings);
                runner.graphOf(scenario);
                long start = System.nanoTime();
                runner.solve(scenario);
                nanos += System.nanoTime() - start;
            }
        }
        return nanos / 1e9;
    }

    private static void weigh(Experiment experiment) {
        long before = liveBytes();
        long[] most = {0};
        Results results = Lab.run(experiment, CORES, share -> most[0] = Math.max(most[0], liveBytes() - before));
        long held = liveBytes() - before;
        Reference.reachabilityFence(results);
        int rows = results.curves().get(0).observations().size();
        System.out.printf(
                Locale.ROOT,
                "| %,d | %,d | %.1f MB | %.2f MB | %d bytes |%n",
                experiment.walls().trials(),
                rows,
                most[0] / 1e6,
                held / 1e6,
                held / rows);
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
