package org.starstep.cli;

import java.io.IOException;
import java.io.PrintWriter;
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
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Grid;
import org.starstep.grid.generate.Generator;
import org.starstep.io.AtomicFile;
import org.starstep.io.GeneratedMaps;
import org.starstep.io.GridText;
import org.starstep.io.MapText;
import org.starstep.scenario.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "generate",
        description = "Writes maps. The same seed gives the same map on every machine.",
        abbreviateSynopsis = true,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  starstep generate maze --size 21x13",
            "  starstep generate random --density 0.3 --seed 7 -o walls.grid",
            "  starstep generate rooms --count 50 -o class-set"
        })
final class GenerateCommand implements Callable<Integer> {
    private static final Pattern SIZE = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");
    private static final int MAX_COUNT = 10_000;
    private static final int MAX_REPEATS = 200;

    record Size(int width, int height) {
        static Size parse(String text) {
            Matcher match = SIZE.matcher(text);
            if (!match.matches()) {
                throw new IllegalArgumentException(
                        "\"" + text + "\" is not a size. Write width x height, such as 21x13.");
            }
            Size size = new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
            Grid.checkSize(size.width(), size.height());
            return size;
        }
    }

    /** The keys, for the help and for a refusal. */
    static final class Kinds implements Iterable<String> {
        static Generator parse(String text) {
            return Arrays.stream(Generator.values())
                    .filter(generator -> generator.key().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("\"" + text
                            + "\" is not a kind of map. It must be one of: " + String.join(", ", new Kinds()) + "."));
        }

        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Generator.values()).map(Generator::key).iterator();
        }
    }

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(
            paramLabel = "KIND",
            completionCandidates = Kinds.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    Generator generator = Generator.RANDOM;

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

    @Option(names = "--count", paramLabel = "N", description = "How many maps to write, all different. Default: 1.")
    int count = 1;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A .grid file or a folder. Without it, one map goes to standard output.")
    @Nullable
    Path output;

    @Option(names = "--force", description = "Overwrites files that exist.")
    boolean force;

    @Override
    public Integer call() {
        try {
            checkOptions();
            if (output == null) {
                spec.commandLine().getOut().print(GridText.write(map(seed)));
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
        if (density != null && !generator.usesDensity()) {
            throw new IllegalArgumentException(
                    "The kind \"" + generator.key() + "\" has no density. Leave out --density.");
        }
    }

    private Scenario map(long mapSeed) {
        double share = density == null ? generator.defaultDensity() : density;
        return GeneratedMaps.scenario(generator, size.width(), size.height(), mapSeed, share);
    }

    private List<Path> files(Path target) {
        String name = String.valueOf(target.getFileName());
        String extension = Files.isDirectory(target)
                ? ""
                : FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT);
        boolean isFile = extension.equals("grid");
        if (!isFile && extension.matches("[a-z]+")) {
            throw new IllegalArgumentException(
                    "Maps are written as .grid files, so -o must end in .grid or name a folder.");
        }
        if (isFile && count == 1) {
            return List.of(target);
        }
        Path stem = isFile ? target.resolveSibling(FilenameUtils.getBaseName(name)) : target.resolve(generator.key());
        String numbered = "%s-%0" + String.valueOf(count).length() + "d.grid";
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> Path.of(String.format(Locale.ROOT, numbered, stem, number)))
                .toList();
    }

    /** All that can be refused is refused before the first file is written. */
    private int save(List<Path> files) {
        PrintWriter err = spec.commandLine().getErr();
        Optional<Path> taken = files.stream()
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst();
        if (taken.isPresent() && !force) {
            return Cli.refuse(
                    taken.get() + " exists already, so nothing was written. Add --force to overwrite it.", err);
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
                spec.commandLine().getOut().println(file);
            } catch (IOException e) {
                return Cli.refuse(file + ": " + AtomicFile.explain(e), err);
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
            repeats = seedsByMap.putIfAbsent(map(next).grid().hashCode(), next) == null ? 0 : repeats + 1;
            if (repeats == MAX_REPEATS) {
                throw new IllegalArgumentException("These options gave only " + seedsByMap.size() + " of the " + count
                        + " different maps, so nothing was written. Use a larger --size or another --density.");
            }
        }
        return List.copyOf(seedsByMap.values());
    }
}
