package org.starstep.lesson.exercise;

import java.util.Random;
import org.starstep.analysis.Audit;
import org.starstep.grid.Grid;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** The maps from which exercises are drawn. Each throws an {@link IllegalArgumentException} for a size out of range. */
public sealed interface MapKind {
    Grids USUAL_GRIDS = new Grids(6, 5, false);
    Graphs USUAL_GRAPHS = new Graphs(ExamGraphs.USUAL_NODES, false, ExamGraphs.Kind.CONSISTENT);

    /** A map under some settings. The same seed gives the same map on every machine. */
    Scenario draw(Settings settings, long seed);

    /** Maps like that of a scenario, or of the usual size if it is too large to search by hand. */
    static MapKind like(Scenario scenario) {
        if (!scenario.isGraph()) {
            Grid grid = scenario.grid();
            boolean fits = grid.width() <= HandTrace.MOST_COLUMNS
                    && grid.height() <= HandTrace.MOST_ROWS
                    && Math.min(grid.width(), grid.height()) >= Grids.LEAST_SIDE;
            return fits ? new Grids(grid.width(), grid.height(), !grid.isPlain()) : USUAL_GRIDS;
        }
        int nodes = scenario.board().nodeCount();
        if (nodes > HandTrace.MOST_NODES) {
            return USUAL_GRAPHS;
        }
        Audit.Grade grade =
                scenario.withSettings(Settings.GRAPH_DEFAULTS).audit().grade();
        return new Graphs(
                Math.max(ExamGraphs.LEAST_NODES + 2, Math.min(nodes, ExamGraphs.MOST_NODES)),
                scenario.graph().edges().stream().anyMatch(edge -> !edge.twoWay()),
                grade == Audit.Grade.CONSISTENT
                        ? ExamGraphs.Kind.CONSISTENT
                        : grade == Audit.Grade.ADMISSIBLE ? ExamGraphs.Kind.ADMISSIBLE : ExamGraphs.Kind.INADMISSIBLE);
    }

    /** Grids with scattered walls, and perhaps some costly ground. */
    record Grids(int width, int height, boolean terrain) implements MapKind {
        public static final int LEAST_SIDE = 3;

        private static final double WALLS = 0.22;
        private static final double COSTLY = 0.25;

        public Grids {
            HandTrace.checkSize(width, height);
            if (Math.min(width, height) < LEAST_SIDE) {
                throw new IllegalArgumentException("The grid of an exercise is at least 3 × 3 cells.");
            }
        }

        @Override
        public Scenario draw(Settings settings, long seed) {
            Random random = new Random(seed);
            int[] ground = new int[width * height];
            for (int node = 0; node < ground.length; node++) {
                boolean costly = terrain && random.nextDouble() < COSTLY;
                ground[node] = random.nextDouble() < WALLS ? Grid.WALL : costly ? 2 + random.nextInt(3) : Grid.FREE;
            }
            int start = random.nextInt(ground.length);
            int goal = (start + 1 + random.nextInt(ground.length - 1)) % ground.length;
            ground[start] = Grid.FREE;
            ground[goal] = Grid.FREE;
            Grid grid = Grid.of(width, height, (x, y) -> ground[y * width + x]);
            return Scenario.of(grid, grid.cell(start), grid.cell(goal)).withSettings(settings);
        }
    }

    /** Graphs like those of exam questions. */
    record Graphs(int nodes, boolean directed, ExamGraphs.Kind table) implements MapKind {
        @Override
        public Scenario draw(Settings settings, long seed) {
            return ExamGraphs.generate(table, nodes, directed, seed)
                    .withSettings(settings)
                    .withText("", "");
        }
    }
}
