package org.starstep.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Random;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.io.ScenQuery;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Result;
import org.starstep.scenario.Round;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** Counts, for each map of a folder, what JPS, HPA*, LPA* and D* Lite save against A*. Nothing here is timed. */
public final class SavingsReport {
    private static final int QUERIES = 100;
    private static final int REPAIRED_QUERIES = 20;
    private static final int EDITS = 10;

    /** How many cells ahead of the robot a wall is dropped. */
    private static final int AHEAD = 3;

    private static final Runner RUNNER = new Runner();

    private SavingsReport() {}

    public static void main(String[] args) throws IOException, MapFileException {
        System.out.println("| map | A* openOps | JPS openOps | saved | HPA* longer by | at worst |"
                + " LPA* repair | fresh A* | D* Lite repair | fresh A* |\n|" + "---|".repeat(10));
        for (Path scenario : Scenarios.in(args)) {
            MapFile file = MapFiles.read(scenario);
            Scenario base = file.scenario();
            List<ScenQuery> queries = Scenarios.spread(file.queries(), QUERIES);
            double plain = meanOpenOps(base, queries);
            double jumping = meanOpenOps(base.with(Settings.ALGORITHM, Algorithm.JPS), queries);
            Scenario hierarchical = base.with(Settings.ALGORITHM, Algorithm.HPA);
            DoubleSummaryStatistics longer = file.queries().stream()
                    .filter(query -> query.length() > 0)
                    .mapToDouble(query -> 100 * (RUNNER.cost(posed(hierarchical, query)) / query.length() - 1))
                    .summaryStatistics();
            List<ScenQuery> repaired = Scenarios.spread(file.queries(), REPAIRED_QUERIES);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,.0f | %,.0f | %.1f%% | %.2f%% | %.1f%% | %s | %s |%n",
                    Scenarios.name(scenario),
                    plain,
                    jumping,
                    100 * (1 - jumping / plain),
                    longer.getAverage(),
                    longer.getMax(),
                    repairs(base, repaired, Algorithm.LPA),
                    repairs(base, repaired, Algorithm.DSTAR_LITE));
        }
    }

    private static Scenario posed(Scenario base, ScenQuery query) {
        return base.withEnds(query.start(), query.goal());
    }

    private static double meanOpenOps(Scenario base, List<ScenQuery> queries) {
        return queries.stream()
                .mapToLong(query -> RUNNER.solve(posed(base, query)).counters().openOps())
                .average()
                .orElseThrow();
    }

    /** The mean expansions of a repair and of a fresh A*, where each round puts a wall on the present path. */
    private static String repairs(Scenario base, List<ScenQuery> queries, Algorithm algorithm) {
        Random random = new Random(1);
        LongSummaryStatistics repair = new LongSummaryStatistics();
        LongSummaryStatistics fresh = new LongSummaryStatistics();
        for (ScenQuery query : queries) {
            List<Round> rounds = new ArrayList<>();
            Scenario now = posed(base, query);
            Result planned = RUNNER.solve(now);
            while (rounds.size() < EDITS && planned.path().size() > AHEAD + 2) {
                Round round = blocking(planned.path(), algorithm, random);
                rounds.add(round);
                now = round.applyTo(now);
                planned = RUNNER.solve(now);
                fresh.accept(planned.counters().expanded());
            }
            RUNNER.solve(posed(base, query).with(Settings.ALGORITHM, algorithm).withRounds(rounds))
                    .replans()
                    .forEach(result -> repair.accept(result.counters().expanded()));
        }
        return String.format(Locale.ROOT, "%,.0f | %,.0f", repair.getAverage(), fresh.getAverage());
    }

    /** For LPA* the wall is anywhere on the path. The robot of D* Lite walks up to a fifth of it, and finds one ahead. */
    private static Round blocking(List<Cell> path, Algorithm algorithm, Random random) {
        if (algorithm == Algorithm.LPA) {
            return new Round(List.of(new Round.Edit(path.get(1 + random.nextInt(path.size() - 2)), Grid.WALL)));
        }
        int walked = random.nextInt(1 + (path.size() - AHEAD - 2) / 5);
        return new Round(List.of(
                new Round.Edit(path.get(walked + AHEAD), Grid.WALL), new Round.Edit(path.get(walked), Round.START)));
    }
}
