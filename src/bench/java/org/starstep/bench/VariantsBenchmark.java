package org.starstep.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.starstep.grid.Grid;
import org.starstep.io.GridFile;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.io.ScenQuery;
import org.starstep.scenario.Runner;

/** The time for some evenly spaced queries of a scenario under a {@link Variant}, by Starstep or by gdx-ai. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 2, time = 1)
public class VariantsBenchmark {
    static final int QUERIES = 12;

    @Param("")
    public String scenario;

    @Param
    public Variant variant;

    @Param("false")
    public boolean peer;

    private ToDoubleFunction<ScenQuery> solver;
    private List<ScenQuery> queries;

    @Setup
    public void buildGraph() throws MapFileException {
        GridFile file = MapFiles.readGrid(Path.of(scenario));
        queries = Scenarios.spread(file.queries(), QUERIES);
        Grid ground = variant.ground(file.grid());
        if (peer) {
            Solver gdx = variant.peer(ground);
            solver = query -> gdx.cost(query.start(), query.goal());
        } else {
            Runner runner = new Runner();
            solver = query -> runner.solve(variant.scenario(ground, query)).cost();
        }
    }

    @Benchmark
    public double solve() {
        return queries.stream().mapToDouble(solver).sum();
    }
}
