package org.starstep.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.starstep.io.GridFile;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.io.ScenQuery;

/** The mean time for a query, over evenly spaced queries of a scenario. A wrong cost fails the run. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 2,
        jvmArgs = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 1)
public class SearchBenchmark {
    static final int QUERIES = 50;

    @Param("")
    public String scenario;

    @Param
    public Contender contender;

    private Solver solver;
    private List<ScenQuery> queries;

    @Setup
    public void buildGraph() throws MapFileException {
        GridFile file = MapFiles.readGrid(Path.of(scenario));
        queries = Scenarios.spread(file.queries(), QUERIES);
        solver = contender.prepare.apply(file.grid());
    }

    @Benchmark
    @OperationsPerInvocation(QUERIES)
    public void solve() {
        for (ScenQuery query : queries) {
            double cost = solver.cost(query.start(), query.goal());
            if (!query.matches(cost)) {
                throw new IllegalStateException(contender.label + " gives " + cost + " for " + query);
            }
        }
    }
}
