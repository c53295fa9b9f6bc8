package org.starstep.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.starstep.io.ScenQuery;

/** The Moving AI scenario files that a benchmark runs on. */
final class Scenarios {
    private Scenarios() {}

    /** Those in the folder that is the first argument. Without any, the program ends with a hint. */
    static List<Path> in(String[] args) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(args.length == 0 ? "" : args[0]))) {
            List<Path> scenarios = files.filter(file -> file.toString().endsWith(".scen"))
                    .sorted()
                    .toList();
            if (scenarios.isEmpty()) {
                System.err.println("Give a folder of Moving AI .map and .scen files with -Dmaps=FOLDER.");
                System.exit(2);
            }
            return scenarios;
        }
    }

    static String name(Path scenario) {
        return scenario.getFileName().toString().replaceAll("(\\.map)?\\.scen$", "");
    }

    /** Evenly spaced queries. */
    static List<ScenQuery> spread(List<ScenQuery> all, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> all.get((2 * i + 1) * all.size() / (2 * count)))
                .toList();
    }
}
