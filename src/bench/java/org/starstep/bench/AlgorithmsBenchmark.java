package org.starstep.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.io.ScenQuery;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** The mean time of one algorithm for a query, on a map that it has already prepared. A wrong cost fails the run. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-Xmx2g"})
@Warmup(iterations = 1, time = 4)
@Measurement(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class AlgorithmsBenchmark {
    static final int QUERIES = 20;

    /** IDA* would end on few of the queries, so it is timed up to this many expansions. */
    static final long IDA_LIMIT = 1_000_000;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    @Param("")
    public String scenario;

    @Param
    public Algorithm algorithm;

    private final Runner runner = new Runner();
    private Scenario base;
    private List<ScenQuery> queries;

    /** The processor time of the searching thread, which other work on the machine disturbs less than the clock's. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Spent {
        public long nanos;
        public long queries;

        @Setup(Level.Iteration)
        public void clear() {
            nanos = 0;
            queries = 0;
        }
    }

    @Setup
    public void prepare() throws MapFileException {
        MapFile file = MapFiles.read(Path.of(scenario));
        queries = Scenarios.spread(file.queries(), QUERIES);
        base = file.scenario().with(Settings.ALGORITHM, algorithm);
        if (algorithm == Algorithm.IDA) {
            base = base.with(Settings.MAX_EXPANSIONS, IDA_LIMIT);
        }
        runner.cost(base);
    }

    @Benchmark
    @OperationsPerInvocation(QUERIES)
    public void solve(Spent spent) {
        long began = THREADS.getCurrentThreadCpuTime();
        for (ScenQuery query : queries) {
            double cost = runner.cost(base.withEnds(query.start(), query.goal()));
            boolean right = switch (algorithm) {
                case BFS, DFS, GREEDY, HPA -> Double.isFinite(cost);
                case IDA -> Double.isInfinite(cost) || query.matches(cost);
                default -> query.matches(cost);
            };
            if (!right) {
                throw new IllegalStateException(algorithm.label() + " gives " + cost + " for " + query);
            }
        }
        spent.nanos += THREADS.getCurrentThreadCpuTime() - began;
        spent.queries += QUERIES;
    }
}
