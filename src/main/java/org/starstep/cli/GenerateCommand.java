package org.starstep.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Grid;
import org.starstep.grid.generate.Generator;
import org.starstep.io.AtomicFile;
import org.starstep.io.GeneratedMaps;
import org.starstep.io.MapText;
import org.starstep.io.Sides;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        name = "generate",
        description = "Writes maps. The same seed gives the same map on every machine.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  starstep generate maze --size 21x13",
            "  starstep generate random --density 0.3 --seed 7 -o walls.grid",
            "  starstep generate rooms --count 50 -o class-set",
            "  starstep generate graph --nodes 9 --h admissible --directed -o exam.dot"
        })
final class GenerateCommand extends Subcommand {
    private static final int MAX_COUNT = 10_000;
    private static final int MAX_REPEATS = 200;

    record Size(int width, int height) {
        static Size parse(String text) {
            Size size = Sides.parse(text, "21x13", Size::new);
            Grid.checkSize(size.width(), size.height());
            return size;
        }
    }

    /** The keys, for the help and for a refusal. */
    static final class Kinds implements Iterable<String> {
        static final String GRAPH = "graph";

        /** Empty for a graph. */
        static Optional<Generator> parse(String text) {
            Optional<Generator> named = Arrays.stream(Generator.values())
                    .filter(generator -> generator.key().equalsIgnoreCase(text))
                    .findFirst();
            if (named.isEmpty() && !text.equalsIgnoreCase(GRAPH)) {
                throw new IllegalArgumentException("\"" + text + "\" is not a kind of map. It must be one of: "
                        + String.join(", ", new Kinds()) + ".");
            }
            return named;
        }

        @Override
        public Iterator<String> iterator() {
            return Stream.concat(Arrays.stream(Generator.values()).map(Generator::key), Stream.of(GRAPH))
                    .iterator();
        }
    }

    @Parameters(
            paramLabel = "KIND",
            completionCandidates = Kinds.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    String kind = "";

    @Option(names = "--size", paramLabel = "WxH", description = "Width and height. Default: 21x13.")
    Size size = new Size(21, 13);

    @Option(names = "--seed", paramLabel = "N", description = "Picks the map; a set counts up from it. Default: 1.")
    long seed = 1;

    @Option(
            names = "--density",
            paramLabel = "D",
            description =
                    "From 0 to 1: the share of walls (random, caves), of opened walls (loops) or of costly ground (terrain).")
    @Nullable
    Double density;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes of a graph, from 4 to 26. Default: 8.")
    int nodes = ExamGraphs.USUAL_NODES;

    @Option(
            names = {"--h", "--heuristic"},
            paramLabel = "KIND",
            description =
                    "A graph's table of h: consistent (default), admissible (but not consistent) or inadmissible.")
    ExamGraphs.Kind table = ExamGraphs.Kind.CONSISTENT;

    @Option(names = "--directed", description = "Gives a graph one-way edges.")
    boolean directed;

    @Option(names = "--count", paramLabel = "N", description = "How many maps to write, all different. Default: 1.")
    int count = 1;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A .grid file (.dot for a graph) or a folder. Without it, one map goes to standard output.")
    @Nullable
    Path output;

    @Option(names = "--force", description = "Overwrites files that exist.")
    boolean force;

    @Override
    public Integer call() {
        try {
            checkOptions();
            if (output == null) {
                out().print(MapText.write(map(seed)));
                return Cli.DONE;
            }
            return save(files(output));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private void checkOptions() {
        if (count < 1 || count > MAX_COUNT) {
            throw new IllegalArgumentException("--count must be from 1 to " + MAX_COUNT + ".");
        }
        if (count > 1 && output == null) {
            throw new IllegalArgumentException("Several maps need a folder to go to, such as: -o class-set");
        }
        List<String> unused = Kinds.parse(kind)
                .map(generator -> generator.usesDensity()
                        ? List.of("--nodes", "--h", "--directed")
                        : List.of("--nodes", "--h", "--directed", "--density"))
                .orElse(List.of("--size", "--density"));
        for (String option : unused) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                String what = option.equals("--directed") ? "edges" : option.substring(2);
                throw new IllegalArgumentException(
                        "The kind \"" + kind + "\" has no " + what + ". Leave out " + option + ".");
            }
        }
    }

    private Scenario map(long mapSeed) {
        return Kinds.parse(kind)
                .map(generator -> GeneratedMaps.scenario(
                        generator,
                        size.width(),
                        size.height(),
                        mapSeed,
                        density == null ? generator.defaultDensity() : density))
                .orElseGet(() -> ExamGraphs.generate(table, nodes, directed, mapSeed));
    }

    private List<Path> files(Path target) {
        String name = String.valueOf(target.getFileName());
        String extension = Files.isDirectory(target)
                ? ""
                : FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT);
        String wanted = Kinds.parse(kind).isPresent() ? "grid" : "dot";
        boolean isFile = extension.equals(wanted);
        if (!isFile && extension.matches("[a-z]+")) {
            throw new IllegalArgumentException("This kind is written as ." + wanted + " files, so -o must end in ."
                    + wanted + " or name a folder.");
        }
        if (isFile && count == 1) {
            return List.of(target);
        }
        Path stem = isFile
                ? target.resolveSibling(FilenameUtils.getBaseName(name))
                : target.resolve(kind.toLowerCase(Locale.ROOT));
        String numbered = "%s-%0" + String.valueOf(count).length() + "d." + wanted;
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> Path.of(String.format(Locale.ROOT, numbered, stem, number)))
                .toList();
    }

    /** All that can be refused is refused before the first file is written. */
    private int save(List<Path> files) {
        Optional<Path> taken = files.stream()
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst();
        if (taken.isPresent() && !force) {
            return Cli.refuse(
                    taken.get() + " exists already, so nothing was written. Add --force to overwrite it.", err());
        }
        Iterator<Long> seeds = seedsOfDifferentMaps().iterator();
        for (Path file : files) {
            try {
                Scenario map = map(seeds.next());
                Path folder = file.getParent();
                if (folder != null && !Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
                MapText.save(map, file);
                out().println(file);
            } catch (IOException e) {
                return Cli.refuse(file + ": " + AtomicFile.explain(e), err());
            }
        }
        return Cli.DONE;
    }

    /** Small maps repeat, so a seed is passed over if its map is in the set already. */
    private List<Long> seedsOfDifferentMaps() {
        if (count == 1) {
            return List.of(seed);
        }
        Map<Integer, Long> seedsByMap = new LinkedHashMap<>();
        int repeats = 0;
        for (long next = seed; seedsByMap.size() < count; next++) {
            repeats = seedsByMap.putIfAbsent(map(next).board().hashCode(), next) == null ? 0 : repeats + 1;
            if (repeats == MAX_REPEATS) {
                throw new IllegalArgumentException("These options gave only " + seedsByMap.size() + " of the " + count
                        + " different maps, so nothing was written. Use a larger --size or another --density.");
            }
        }
        return List.copyOf(seedsByMap.values());
    }
}
