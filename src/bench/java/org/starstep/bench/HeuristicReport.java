package org.starstep.bench;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.starstep.graph.Graph;
import org.starstep.grid.GridGraph;
import org.starstep.io.ScenQuery;
import org.starstep.render.Overlay;
import org.starstep.scenario.Matchup;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.search.AStar;
import org.starstep.search.Frontier;
import org.starstep.search.Heuristic;
import org.starstep.search.Query;
import org.starstep.search.TieBreak;
import org.starstep.ui.model.Lineup;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Timeline;

/** What the audit, a typed formula and a comparison cost, each against its plain counterpart in the same run. */
public final class HeuristicReport {
    private static final String OCTILE_TYPED = "max(dx,dy)+(sqrt(2)-1)*min(dx,dy)";
    private static final int ROUNDS = 7;
    private static final int QUERIES = 40;
    private static final double SECONDS = 3;

    private HeuristicReport() {}

    public static void main(String[] args) throws Exception {
        try (WindowDriver driver = new WindowDriver()) {
            driver.open(Path.of(args[0], "Berlin_0_1024.map.scen"));
            List<Scenario> queries = queries(driver);
            Scenario longest = queries.get(queries.size() - 1);
            reportAudit(longest);
            reportFormula(queries);
            double idleGap = WindowDriver.mean(WindowDriver.pulses(SECONDS, pulse -> {}));
            System.out.printf(Locale.ROOT, "%nThe idle window has %.1f frames a second.%n", 1000 / idleGap);
            reportWindow(driver, longest, idleGap);
            driver.open(Path.of(args[0], "random512-10-0.map.scen"));
            reportPanes(driver, queries(driver).get(QUERIES - 1), idleGap);
        }
    }

    /** Queries spread evenly over the open scenario file, with its longest last. */
    private static List<Scenario> queries(WindowDriver driver) throws Exception {
        OpenMap map = WindowDriver.call(driver.workspace.document()::map);
        List<ScenQuery> all = map.source().queries();
        return IntStream.rangeClosed(1, QUERIES)
                .mapToObj(i -> all.get(i * all.size() / QUERIES - 1))
                .map(query -> map.scenario().withEnds(query.start(), query.goal()))
                .toList();
    }

    private static void reportAudit(Scenario map) {
        Runner runner = new Runner();
        GridGraph graph = runner.graphOf(map);
        Frontier frontier = new Frontier(graph);
        Query sweep = new Query(
                graph,
                map.grid().node(map.goal()),
                Graph.NO_NODE,
                Heuristic.ZERO,
                TieBreak.HIGH_G,
                false,
                Long.MAX_VALUE);
        System.out.println("| audit of | ms | one Dijkstra sweep, ms | ratio |\n|---|--:|--:|--:|");
        for (String heuristic :
                List.of("octile", "euclidean", "manhattan", "perfect", OCTILE_TYPED, "octile * (x % 2)")) {
            Scenario audited = map.with("heuristic", heuristic);
            compare(heuristic, () -> runner.audit(audited), () -> new AStar(sweep, frontier).finish());
        }
    }

    /** Both expand the same cells, so the ratio of the times is that for each expansion. */
    private static void reportFormula(List<Scenario> queries) {
        List<Scenario> typed = queries.stream()
                .map(query -> query.with("heuristic", OCTILE_TYPED))
                .toList();
        Runner runner = new Runner();
        if (!typed.stream()
                .map(runner::solve)
                .toList()
                .equals(queries.stream().map(runner::solve).toList())) {
            throw new IllegalStateException("The formula does not search as octile does.");
        }
        System.out.println("\n| search | typed, ms | octile, ms | ratio |\n|---|--:|--:|--:|");
        compare(
                QUERIES + " queries, with the formula's first evaluation",
                () -> typed.forEach(new Runner()::record),
                () -> queries.forEach(new Runner()::record));
        compare(
                "the longest, searched again",
                () -> runner.record(typed.get(QUERIES - 1)),
                () -> runner.record(queries.get(QUERIES - 1)));
        compare(
                "the longest, just typed",
                () -> new Runner().record(typed.get(QUERIES - 1)),
                () -> new Runner().record(queries.get(QUERIES - 1)));
    }

    /** Prints the best of some alternating rounds. */
    private static void compare(String name, Runnable ours, Runnable plain) {
        double ourBest = Double.POSITIVE_INFINITY;
        double plainBest = Double.POSITIVE_INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            ourBest = Math.min(ourBest, millis(ours));
            plainBest = Math.min(plainBest, millis(plain));
        }
        System.out.printf(Locale.ROOT, "| %s | %.0f | %.0f | %.2f |%n", name, ourBest, plainBest, ourBest / plainBest);
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Starts the audit again whenever it has ended, so that it runs throughout. */
    private static void reportWindow(WindowDriver driver, Scenario map, double idleGap) throws Exception {
        WindowDriver.run(() -> driver.workspace.document().edit("", map.with("heuristic", "manhattan")));
        driver.settle();
        int[] audits = {0};
        IntConsumer audit = pulse -> {
            if (!driver.workspace.isBusy()) {
                audits[0]++;
                driver.workspace.inspector().inspect();
            }
        };
        WindowDriver.pulses(1, audit);
        audits[0] = 0;
        List<Double> gaps = WindowDriver.pulses(SECONDS, audit);
        System.out.printf(
                Locale.ROOT,
                "During %d audits in a row it has %.0f%% of them, and the longest takes %.0f ms.%n",
                audits[0],
                100 * idleGap / WindowDriver.mean(gaps),
                Collections.max(gaps));
    }

    private static void reportPanes(WindowDriver driver, Scenario map, double idleGap) throws Exception {
        Timeline timeline = driver.workspace.timeline();
        WindowDriver.run(() -> {
            driver.workspace.document().edit("", map);
            driver.workspace.document().compare("", new Lineup(Matchup.DISTANCES.panes(map.settings()), 0));
        });
        System.out.println("\n| four panes of 512 × 512, with | share of the idle frame rate |\n|---|--:|");
        for (Overlay overlay : List.of(Overlay.OVERESTIMATES, Overlay.NONE, Overlay.ONLY_HERE, Overlay.F)) {
            WindowDriver.run(() -> driver.workspace.inspector().overlay().set(overlay));
            driver.settle();
            int steps = WindowDriver.call(() -> timeline.playhead().recording().steps());
            IntConsumer play = pulse -> timeline.seek(1 + (int) (steps * (pulse * idleGap / 1000 / SECONDS % 1)));
            WindowDriver.pulses(2 * SECONDS, play);
            double gap = WindowDriver.mean(WindowDriver.pulses(SECONDS, play));
            System.out.printf(Locale.ROOT, "| %s | %.0f%% |%n", overlay.label(), 100 * idleGap / gap);
        }
    }
}
