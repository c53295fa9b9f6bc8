package org.starstep.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.starstep.Main;
import org.starstep.io.MapText;
import org.starstep.lesson.exercise.ExerciseSet;
import org.starstep.lesson.exercise.Feature;
import org.starstep.lesson.exercise.HandTrace;
import org.starstep.lesson.exercise.MapKind;
import org.starstep.scenario.Settings;

/** Times the marking of 500 answers against that of one, each from the start of a new process. */
public final class MarkingReport {
    private static final int CLASS_SIZE = 500;
    private static final int ROUNDS = 7;

    private MarkingReport() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("starstep-marking");
        try {
            System.out.println("| exercise | expansions | different answers | one | " + CLASS_SIZE + " | ratio |");
            time("graph, 8 nodes", MapKind.USUAL_GRAPHS, 0, folder);
            time("grid, 6 × 5", MapKind.USUAL_GRIDS, 0, folder);
            time("grid, 12 × 10", new MapKind.Grids(12, 10, true), 30, folder);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Each time is the median of rounds that alternate. */
    private static void time(String name, MapKind maps, int length, Path folder)
            throws IOException, InterruptedException {
        HandTrace exercise = new ExerciseSet(maps, Settings.DEFAULTS, Set.of(Feature.TIE), length, 1, 7)
                .draw()
                .get(0);
        Path map = folder.resolve("map." + MapText.extension(exercise.scenario()));
        MapText.save(exercise.scenario(), map);
        List<String> answers = answers(exercise);
        Path list = Files.write(
                folder.resolve("class.csv"),
                IntStream.range(0, CLASS_SIZE)
                        .mapToObj(i -> "Student " + i + ",\"" + answers.get(i) + "\"")
                        .toList());
        double[] one = new double[ROUNDS];
        double[] all = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            one[round] = seconds(map, "--answer", exercise.order());
            all[round] = seconds(
                    map,
                    "--answers",
                    list.toString(),
                    "-o",
                    folder.resolve("results.csv").toString());
        }
        Arrays.sort(one);
        Arrays.sort(all);
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %d | %.2f s | %.2f s | %.2f |%n",
                name,
                exercise.length(),
                Set.copyOf(answers).size(),
                one[ROUNDS / 2],
                all[ROUNDS / 2],
                all[ROUNDS / 2] / one[ROUNDS / 2]);
    }

    /** The dearest class: most of its answers are wrong in a way that no variant explains, so that all are run. */
    private static List<String> answers(HandTrace exercise) {
        Random random = new Random(1);
        List<String> answers = new ArrayList<>();
        while (answers.size() < CLASS_SIZE) {
            List<String> order = new ArrayList<>(List.of(exercise.order().split("(?<!\\d), ")));
            for (int slip = 0; slip < 3; slip++) {
                order.add(1 + random.nextInt(order.size()), order.get(random.nextInt(order.size())));
            }
            answers.add(String.join(", ", order));
        }
        return answers;
    }

    private static double seconds(Path map, String... options) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> call = new ArrayList<>(List.of(
                java, "-cp", System.getProperty("java.class.path"), Main.class.getName(), "mark", map.toString()));
        call.addAll(List.of(options));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(call)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException("Marking failed: " + call);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
