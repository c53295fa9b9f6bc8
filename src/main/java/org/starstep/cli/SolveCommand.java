package org.starstep.cli;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Result;
import org.starstep.scenario.Run;
import org.starstep.scenario.Scenario;
import org.starstep.search.Change;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description = "Runs the search, and prints the map with its path, the cost and the counters.",
        abbreviateSynopsis = true,
        sortOptions = false,
        modelTransformer = SettingOptions.class,
        footerHeading = "%nAn option overrides the file. Examples:%n",
        footer = {
            "  starstep solve maze.grid",
            "  starstep solve maze.grid --moves 8 --heuristic octile --tie-break fifo",
            "  starstep solve matrix.csv --start 0,0 --goal 5,2 --json --order"
        })
final class SolveCommand extends FileCommand {
    @Option(names = "--order", description = "Also lists the expanded cells in sequence.")
    boolean listsOrder;

    @Option(
            names = "--start",
            paramLabel = "X,Y",
            description = "The start: column, then row, from 0,0 at the top left.")
    @Nullable
    Cell start;

    @Option(names = "--goal", paramLabel = "X,Y", description = "The goal.")
    @Nullable
    Cell goal;

    @Override
    Answer answer(String file) throws MapFileException {
        MapFile map = MapFiles.read(Path.of(file));
        map.notices().forEach(notice -> err().println(file + ": " + notice));
        Scenario scenario = scenario(map);
        Run run = scenario.begin();
        IntStream.Builder expanded = IntStream.builder();
        if (listsOrder) {
            run.subscribe(event -> {
                if (event.change() == Change.CLOSED) {
                    expanded.add(map.grid().node(event.cell()));
                }
            });
        }
        Result result = run.finish();
        return new Solution(
                file, scenario, result, listsOrder ? expanded.build().toArray() : null, map.notices());
    }

    private Scenario scenario(MapFile map) {
        Cell from = start != null ? start : map.start();
        Cell to = goal != null ? goal : map.goal();
        if (from == null || to == null) {
            throw new IllegalArgumentException(
                    from != null
                            ? "The map names no goal. Give one with --goal X,Y."
                            : to != null
                                    ? "The map names no start. Give one with --start X,Y."
                                    : "The map names no start and no goal. Give them with --start X,Y and --goal X,Y.");
        }
        return new Scenario(
                map.grid(), from, to, SettingOptions.override(map.settings(), spec), map.title(), map.note());
    }
}
