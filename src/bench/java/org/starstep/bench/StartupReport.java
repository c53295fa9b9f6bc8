package org.starstep.bench;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.starstep.render.Theme;

/**
 * Times the launch of the window and of {@code solve}, from the jar and from the installed .deb if there is one, against
 * the least program on the same library. Each is the best of rounds that alternate. Build the jar first.
 *
 * <p>A window counts as drawn when its colour is on the screen: a wall of the grid, the open cell, or the button. So it needs a display
 * of 1920 × 1200 with nothing else on it.
 */
public final class StartupReport {
    private static final int WINDOW_ROUNDS = 4;
    private static final int COMMAND_ROUNDS = 10;
    private static final int POLL_MILLIS = 8;
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    /** Where the walkthrough has its long wall, in a window of the usual size. */
    private static final int WALL_BELOW_MIDDLE = 100;

    /** More pixels in a row than any letter has. */
    private static final int LEAST_PIXELS = 40;

    private static final Path JAR = Path.of("target", "starstep.jar");
    private static final Path INSTALLED = Path.of("/opt/starstep");
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private record Entrant(String name, Callable<Double> seconds) {}

    private final Path folder = Files.createTempDirectory("starstep-bench");
    private final Robot robot = new Robot();

    private StartupReport() throws IOException, AWTException {}

    public static void main(String[] args) throws Exception {
        StartupReport report = new StartupReport();
        try {
            report.compare();
        } finally {
            PathUtils.deleteDirectory(report.folder);
        }
    }

    private void compare() throws Exception {
        int wall = Theme.LIGHT.palette().wall();
        int open = Theme.LIGHT.palette().open();
        List<String> jar = List.of(JAVA, "-jar", JAR.toString());
        List<Entrant> windows = new ArrayList<>(List.of(
                window("one button", yardstick(JAVA, JAR, OneButton.class), OneButton.COLOUR),
                window("Starstep, jar", jar, wall),
                window("Starstep, jar, with its controls and search", jar, open)));
        List<Entrant> commands = new ArrayList<>(
                List.of(command("one line", yardstick(JAVA, JAR, OneLine.class)), command("solve, jar", solve(jar))));
        if (Files.isDirectory(INSTALLED)) {
            List<String> launcher =
                    List.of(INSTALLED.resolve("lib/app/starstep.sh").toString());
            String java = INSTALLED.resolve("lib/runtime/bin/java").toString();
            Path itsJar = INSTALLED.resolve("lib/app/starstep.jar");
            windows.add(window("Starstep, installed", launcher, wall));
            windows.add(window("Starstep, installed, with its controls and search", launcher, open));
            windows.add(window(
                    "one button, with that archive of classes",
                    yardstick(java, itsJar, OneButton.class),
                    OneButton.COLOUR));
            commands.add(command("solve, installed", solve(launcher)));
            commands.add(command("one line, with that archive of classes", yardstick(java, itsJar, OneLine.class)));
        }
        race(windows, WINDOW_ROUNDS);
        race(commands, COMMAND_ROUNDS);
    }

    /** It takes its library from our jar, so that neither has a longer class path to search. */
    private static List<String> yardstick(String java, Path jar, Class<?> main) {
        return List.of(java, "-cp", jar + File.pathSeparator + Path.of("target", "test-classes"), main.getName());
    }

    private static List<String> solve(List<String> starstep) {
        return Stream.concat(starstep.stream(), Stream.of("solve", "maps/walkthrough.grid"))
                .toList();
    }

    private static void race(List<Entrant> entrants, int rounds) throws Exception {
        double[] best = new double[entrants.size()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        for (int round = 0; round < rounds; round++) {
            for (int index = 0; index < best.length; index++) {
                best[index] = Math.min(best[index], entrants.get(index).seconds.call());
            }
        }
        System.out.println("| program | time | times the first |");
        for (int index = 0; index < best.length; index++) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.0f ms | %.2f |%n",
                    entrants.get(index).name,
                    1000 * best[index],
                    best[index] / best[0]);
        }
    }

    private static Entrant command(String name, List<String> call) {
        return new Entrant(name, () -> {
            long start = System.nanoTime();
            if (silent(call).start().waitFor() != 0) {
                throw new IllegalStateException("This failed: " + call);
            }
            return (System.nanoTime() - start) / 1e9;
        });
    }

    private Entrant window(String name, List<String> call, int colour) {
        return new Entrant(name, () -> {
            ProcessBuilder builder = silent(call);
            Path data = Files.createTempDirectory(folder, "data");
            builder.environment().put("JAVA_TOOL_OPTIONS", "-Dprism.order=sw \"-Dstarstep.data=" + data + "\"");
            while (shows(colour)) {
                Thread.sleep(POLL_MILLIS);
            }
            long start = System.nanoTime();
            Process process = builder.start();
            try {
                while (!shows(colour)) {
                    if (!process.isAlive() || System.nanoTime() - start > PATIENCE_NANOS) {
                        System.out.println("One launch showed nothing in time: " + name);
                        return Double.POSITIVE_INFINITY;
                    }
                    Thread.sleep(POLL_MILLIS);
                }
                return (System.nanoTime() - start) / 1e9;
            } finally {
                process.destroyForcibly().waitFor();
            }
        });
    }

    /** Looks along two rows of the screen, since reading all of it would slow what is timed. */
    private boolean shows(int colour) {
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        return IntStream.of(screen.height / 3, screen.height / 2 + WALL_BELOW_MIDDLE)
                .anyMatch(y -> {
                    int[] row = robot.createScreenCapture(new Rectangle(0, y, screen.width, 1))
                            .getRGB(0, 0, screen.width, 1, null, 0, screen.width);
                    return IntStream.of(row).filter(pixel -> pixel == colour).count() >= LEAST_PIXELS;
                });
    }

    private static ProcessBuilder silent(List<String> call) {
        return new ProcessBuilder(call).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
    }
}
