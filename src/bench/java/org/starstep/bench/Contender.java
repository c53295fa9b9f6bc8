package org.starstep.bench;

import java.util.function.Function;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;

/** The engines that are timed. All use eight moves without corner cutting, and the octile heuristic. */
public enum Contender {
    STARSTEP("Starstep", grid -> {
        Runner runner = new Runner();
        return (start, goal) -> runner.solve(scenario(grid, start, goal)).cost();
    }),
    RECORDING("recording", grid -> {
        Runner runner = new Runner();
        return (start, goal) ->
                runner.record(scenario(grid, start, goal)).result().cost();
    }),
    GDX_AI("gdx-ai", GdxAiSolver::new),
    GAND("gand", GandSolver::new),
    JGRAPHT("JGraphT", JGraphTSolver::new);

    final String label;
    final Function<Grid, Solver> prepare;

    Contender(String label, Function<Grid, Solver> prepare) {
        this.label = label;
        this.prepare = prepare;
    }

    private static Scenario scenario(Grid grid, Cell start, Cell goal) {
        return Scenario.of(grid, start, goal).with("moves", "8");
    }
}
