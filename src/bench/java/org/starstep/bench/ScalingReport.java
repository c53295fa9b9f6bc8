package org.starstep.bench;

import com.sun.management.ThreadMXBean;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.starstep.export.Export;
import org.starstep.export.ExportOptions;
import org.starstep.export.Format;
import org.starstep.export.PictureSize;
import org.starstep.export.Steps;
import org.starstep.export.Style;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.generate.Generator;
import org.starstep.io.GeneratedMaps;
import org.starstep.io.MapFiles;
import org.starstep.io.MapText;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.trace.Frame;

/**
 * Gives the same work ten times the cells, steps or frames, through the API and the command line, and prints how time
 * and memory grow. Memory is all that the calling thread allocates for the API, and the peak heap for a command. Then it
 * weighs traces of a million steps, and seeks in them. Each figure is the best of rounds that alternate.
 */
public final class ScalingReport {
    private static final int API_ROUNDS = 3;
    private static final int COMMAND_ROUNDS = 1;
    private static final int SEEKS = 200;
    private static final double FRAME_MILLIS = 1000.0 / 60;
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** The smaller of two inputs, and one that is ten times as much. */
    private record Pair<T>(T small, T large) {
        <U> Pair<U> map(Function<T, U> function) {
            return new Pair<>(function.apply(small), function.apply(large));
        }
    }

    private record Price(double seconds, long bytes) {
        Price least(Price other) {
            return new Price(Math.min(seconds, other.seconds), Math.min(bytes, other.bytes));
        }
    }

    private interface Work<T, R> {
        R on(T input) throws Exception;
    }

    private ScalingReport() {}

    public static void main(String[] args) throws Exception {
        System.setProperty("java.awt.headless", "true");
        Path folder = Files.createTempDirectory("starstep-bench");
        try {
            System.out.println("| ten times the | work | time | times | memory | times |");
            cells(folder);
            steps(folder);
            frames(folder);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        System.out.println("| map | steps | bytes for each event | first pass | median seek | worst seek | frames |");
        trace("open, 4 moves", diamond(710));
        trace("terrain, 8 moves", flooded(Generator.TERRAIN, 1050).with("moves", "8"));
        trace("maze", flooded(Generator.LOOPS, 1421));
    }

    private static void cells(Path folder) throws Exception {
        Pair<Integer> sides = new Pair<>(500, 1581);
        Pair<Scenario> maps = sides.map(side -> flooded(Generator.RANDOM, side));
        Pair<Path> files = save(maps, folder);
        api("cells | generate caves", sides, side -> flooded(Generator.CAVES, side));
        api("cells | read", files, MapFiles::read);
        api("cells | solve", maps, Scenario::solve);
        api("cells | record", maps, ScalingReport::recorded);
        api("cells | audit", maps, Scenario::audit);
        command("cells", files.map(file -> List.of("solve", file, "--json")));
        command("cells", files.map(file -> List.of("export", file, "-o", folder.resolve("out.png"))));
    }

    private static void steps(Path folder) throws Exception {
        Pair<Scenario> runs = new Pair<>(224, 708).map(ScalingReport::diamond);
        api("steps | solve", runs, Scenario::solve);
        api("steps | record", runs, ScalingReport::recorded);
        command("steps", save(runs, folder).map(file -> List.of("solve", file, "--json", "--order")));
    }

    private static void frames(Path folder) throws Exception {
        Path map = Path.of("maps", "caves.grid");
        Recording recording = MapFiles.read(map).scenario().record();
        Pair<Integer> frames = new Pair<>(15, 150);
        Style style = Style.SLIDE.withSize(new PictureSize(1280, 720));
        for (Format format : List.of(Format.GIF, Format.HTML)) {
            ExportOptions options = ExportOptions.of(format).withStyle(style);
            api(
                    "frames | " + format.label(),
                    frames.map(count -> options.withSteps(new Steps(1, count, 1, count))),
                    chosen -> new Export(recording, chosen).write(folder.resolve("out." + format.extension())));
        }
        Path gif = folder.resolve("out.gif");
        command("frames", frames.map(count -> List.of("export", map, "--steps=1-" + count, "-o", gif)));
    }

    /** Dijkstra's algorithm expands nearly every cell, so that the steps grow with the cells. */
    private static Scenario flooded(Generator generator, int side) {
        return GeneratedMaps.scenario(generator, side, side, 20, generator.defaultDensity())
                .with("algorithm", "dijkstra");
    }

    /** A search from the middle of one open map, which takes twice the square of the radius in steps. */
    private static Scenario diamond(int radius) {
        Grid grid = Grid.filled(1423, 1423, Grid.FREE);
        return Scenario.of(grid, new Cell(711, 711), new Cell(711 + radius, 711))
                .with("algorithm", "dijkstra");
    }

    /** A frame that has been to the end holds all its links and checkpoints. */
    private static Frame recorded(Scenario scenario) {
        Recording recording = scenario.record();
        return recording.frameAt(recording.steps());
    }

    private static Pair<Path> save(Pair<Scenario> maps, Path folder) throws Exception {
        Pair<Path> files = new Pair<>("small.grid", "large.grid").map(folder::resolve);
        MapText.save(maps.small, files.small);
        MapText.save(maps.large, files.large);
        return files;
    }

    private static <T> void api(String name, Pair<T> inputs, Work<T, ?> work) throws Exception {
        compare(name + ", API", API_ROUNDS, inputs, input -> {
            System.gc();
            long before = THREADS.getCurrentThreadAllocatedBytes();
            double seconds = time(() -> work.on(input));
            return new Price(seconds, THREADS.getCurrentThreadAllocatedBytes() - before);
        });
    }

    private static void command(String what, Pair<List<Object>> calls) throws Exception {
        compare(what + " | " + calls.small.get(0) + ", command line", COMMAND_ROUNDS, calls, arguments -> {
            List<String> call = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-cp",
                    System.getProperty("java.class.path"),
                    PeakHeap.class.getName()));
            arguments.forEach(argument -> call.add(argument.toString()));
            long start = System.nanoTime();
            Process process =
                    new ProcessBuilder(call).redirectError(Redirect.INHERIT).start();
            String last = process.inputReader().lines().reduce("", (first, next) -> next);
            if (process.waitFor() != 0) {
                throw new IllegalStateException("This failed: " + arguments);
            }
            return new Price((System.nanoTime() - start) / 1e9, Long.parseLong(last));
        });
    }

    private static <T> void compare(String name, int rounds, Pair<T> inputs, Work<T, Price> work) throws Exception {
        Price small = work.on(inputs.small);
        Price large = work.on(inputs.large);
        for (int round = 0; round < rounds; round++) {
            small = small.least(work.on(inputs.small));
            large = large.least(work.on(inputs.large));
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f → %.0f ms | %.1f | %.1f → %.1f MB | %.1f |%n",
                name,
                1000 * small.seconds,
                1000 * large.seconds,
                large.seconds / small.seconds,
                small.bytes / 1e6,
                large.bytes / 1e6,
                (double) large.bytes / small.bytes);
    }

    private static void trace(String name, Scenario scenario) throws Exception {
        AtomicLong events = new AtomicLong();
        scenario.begin().subscribe(event -> events.incrementAndGet()).finish();
        long before = PeakHeap.reset();
        Frame frame = scenario.record().frameAt(0);
        int steps = frame.trace().steps();
        double firstPass = time(() -> frame.seek(steps));
        long bytes = PeakHeap.reset() - before;
        Reference.reachabilityFence(frame);

        double[] seeks = new double[SEEKS];
        Arrays.fill(seeks, Double.MAX_VALUE);
        for (int round = 0; round < API_ROUNDS; round++) {
            Random random = new Random(1);
            for (int index = 0; index < SEEKS; index++) {
                seeks[index] = Math.min(seeks[index], 1000 * time(() -> frame.seek(random.nextInt(steps + 1))));
            }
        }
        Arrays.sort(seeks);
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.1f | %.0f ms | %.1f ms | %.1f ms | %.2f |%n",
                name,
                steps,
                (double) bytes / events.get(),
                1000 * firstPass,
                seeks[SEEKS / 2],
                seeks[SEEKS - 1],
                seeks[SEEKS - 1] / FRAME_MILLIS);
    }

    private static double time(Callable<?> work) throws Exception {
        long start = System.nanoTime();
        work.call();
        return (System.nanoTime() - start) / 1e9;
    }
}
