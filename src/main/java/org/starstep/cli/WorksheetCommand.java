package org.starstep.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Words;
import org.starstep.io.AtomicFile;
import org.starstep.io.EnumNames;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.lesson.exercise.ExerciseSet;
import org.starstep.lesson.exercise.Feature;
import org.starstep.lesson.exercise.HandTrace;
import org.starstep.lesson.exercise.MapKind;
import org.starstep.lesson.exercise.Worksheet;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.NamedHeuristic;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Series;
import org.starstep.scenario.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "worksheet",
        description = {
            "Writes exercises to print, and their answer key. A FILE is the one exercise; with --count or --seed it is"
                    + " the model for new ones.",
            "It covers astar, dijkstra, greedy, bfs and dfs."
        },
        modelTransformer = SettingOptions.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  starstep worksheet exam.dot -o sheet.pdf --key key.pdf",
            "  starstep worksheet --count 30 --seed 7 --with tie -o sheet.pdf --key key.pdf",
            "  starstep worksheet --count 30 --kind graph --maps maps -o s.pdf --key k.pdf"
        })
final class WorksheetCommand extends Subcommand {
    private static final List<String> FOR_GRIDS = List.of("--size", "--terrain");
    private static final List<String> FOR_GRAPHS = List.of("--nodes", "--directed", "--h");

    private enum Kind {
        GRID,
        GRAPH
    }

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A map with its settings.")
    @Nullable
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "SHEET.pdf",
            description = "The worksheet to write or overwrite.")
    Path sheet = Path.of("");

    @Option(names = "--key", required = true, paramLabel = "KEY.pdf", description = "The answer key, likewise.")
    Path key = Path.of("");

    @Option(names = "--maps", paramLabel = "FOLDER", description = "Also writes each exercise's map, for mark.")
    @Nullable
    Path folder;

    @Option(names = "--title", paramLabel = "TEXT", description = "The title, which is also at the foot of each page.")
    String title = "";

    @Option(names = "--count", paramLabel = "N", description = "How many different exercises, up to 500. Default: 1.")
    int count = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the exercises. Default: 1.")
    long seed = 1;

    @Option(
            names = "--with",
            paramLabel = "WHAT",
            split = ",",
            description = "What each must have, of: tie, improvement, reopening.")
    List<String> features = new ArrayList<>();

    @Option(
            names = "--length",
            paramLabel = "N",
            description = "The expansions in each, give or take one. Default: what is usual on such maps.")
    int length;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "grid or graph. Default: grid, or graph where another option needs one.")
    @Nullable
    String kind;

    @Option(names = "--size", paramLabel = "WxH", description = "The size of the grids. Default: 6x5.")
    GenerateCommand.@Nullable Size size;

    @Option(names = "--terrain", description = "Gives the grids some costly ground.")
    boolean terrain;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes of the graphs, from 4 to 26. Default: 8.")
    @Nullable
    Integer nodes;

    @Option(names = "--directed", description = "Gives the graphs one-way edges.")
    boolean directed;

    @Option(
            names = "--h",
            paramLabel = "KIND",
            description = "The graphs' table of h: consistent (default), admissible or inadmissible.")
    ExamGraphs.@Nullable Kind table;

    @Mixin
    MapOptions ends = new MapOptions();

    @Override
    public Integer call() {
        try {
            checkTargets();
            List<HandTrace> exercises = exercises();
            try (Progress progress = new Progress(err())) {
                new Worksheet(title, exercises).write(sheet, key, folder, progress);
            }
            out().println("Wrote " + sheet + " and " + key + " with " + Words.counted(exercises.size(), "exercise")
                    + (folder == null ? "." : ", and the maps in " + folder + "."));
            return Cli.DONE;
        } catch (MapFileException | IllegalArgumentException e) {
            return Cli.refuse(String.valueOf(e.getMessage()), err());
        } catch (CancellationException e) {
            return Cli.refuse("Cancelled. Nothing was written.", err());
        } catch (IOException e) {
            return Cli.refuse("Neither " + sheet + " nor " + key + " was written. " + AtomicFile.explain(e), err());
        }
    }

    private void checkTargets() {
        for (Path target : List.of(sheet, key)) {
            if (!target.toString().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
                throw new IllegalArgumentException(
                        "A worksheet and its key are PDF files, so " + target + " must end in .pdf.");
            }
        }
    }

    private List<HandTrace> exercises() throws MapFileException {
        Set<Feature> wanted = features.stream()
                .map(name -> EnumNames.named(Feature.values(), name, "something that an exercise can have"))
                .collect(Collectors.toSet());
        Path path = file;
        if (path == null) {
            given(List.of("--start", "--goal", "--change")).ifPresent(option -> {
                throw new IllegalArgumentException(option + " needs a FILE. New exercises have ends of their own.");
            });
            return drawn(usualMaps(wanted), Settings.DEFAULTS, wanted);
        }
        MapFile map = read(path.toString());
        Scenario scenario = ends.scenario(map, spec);
        if (Stream.of(List.of("--count", "--seed", "--length", "--kind"), FOR_GRIDS, FOR_GRAPHS)
                .anyMatch(options -> given(options).isPresent())) {
            return drawn(MapKind.like(scenario), map.settings(), wanted);
        }
        if (!scenario.rounds().isEmpty()) {
            err().println(path + ": Only the first search is set, before any change.");
        }
        HandTrace exercise = HandTrace.of(scenario);
        ExerciseSet.check(exercise, wanted);
        return List.of(exercise);
    }

    /** Under the usual heuristics of a grid, A* never reopens. */
    private MapKind usualMaps(Set<Feature> wanted) {
        Settings settings = SettingOptions.override(Settings.DEFAULTS, spec);
        boolean needsGraph = given(FOR_GRAPHS).isPresent()
                || settings.get(Settings.HEURISTIC) == NamedHeuristic.TABLE
                || (wanted.contains(Feature.REOPENING)
                        && settings.isAlwaysConsistent()
                        && given(FOR_GRIDS).isEmpty()
                        && given(List.of("--moves", "--heuristic", "--coordinates"))
                                .isEmpty());
        return needsGraph ? MapKind.USUAL_GRAPHS : MapKind.USUAL_GRIDS;
    }

    private List<HandTrace> drawn(MapKind model, Settings fromFile, Set<Feature> wanted) {
        boolean graph = kind == null
                ? model instanceof MapKind.Graphs
                : EnumNames.named(Kind.values(), kind, "a kind of exercise") == Kind.GRAPH;
        given(graph ? FOR_GRIDS : FOR_GRAPHS).ifPresent(option -> {
            throw new IllegalArgumentException(option + " is for " + (graph ? "grids" : "graphs")
                    + ", which these exercises are not. See --kind.");
        });
        // An option that names the default of a grid may not name that of a graph, so the kind is settled first.
        Settings base = graph ? Settings.GRAPH_DEFAULTS : Settings.DEFAULTS;
        Settings settings = SettingOptions.override(Series.parse(fromFile.toString(), base), spec);
        return new ExerciseSet(graph ? graphs(model) : grids(model), settings, wanted, length, count, seed).draw();
    }

    private MapKind graphs(MapKind model) {
        MapKind.Graphs like = model instanceof MapKind.Graphs graphs ? graphs : MapKind.USUAL_GRAPHS;
        return new MapKind.Graphs(
                nodes == null ? like.nodes() : nodes,
                directed || like.directed(),
                table == null ? like.table() : table);
    }

    private MapKind grids(MapKind model) {
        MapKind.Grids like = model instanceof MapKind.Grids grids ? grids : MapKind.USUAL_GRIDS;
        return new MapKind.Grids(
                size == null ? like.width() : size.width(),
                size == null ? like.height() : size.height(),
                terrain || like.terrain());
    }

    private Optional<String> given(List<String> options) {
        return options.stream()
                .filter(spec.commandLine().getParseResult()::hasMatchedOption)
                .findFirst();
    }
}
