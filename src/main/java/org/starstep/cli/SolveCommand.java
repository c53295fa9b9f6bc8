package org.starstep.cli;

import java.util.stream.IntStream;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.scenario.Result;
import org.starstep.scenario.Run;
import org.starstep.scenario.Scenario;
import org.starstep.search.Change;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Mixin
    MapOptions ends = new MapOptions();

    @Override
    Answer answer(String file) throws MapFileException {
        MapFile map = read(file);
        Scenario scenario = ends.scenario(map, spec);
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
}
