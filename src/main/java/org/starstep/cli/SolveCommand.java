package org.starstep.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        modelTransformer = SettingOptions.class,
        footerHeading = "%nAn option overrides the file. Examples:%n",
        footer = {
            "  starstep solve maze.grid",
            "  starstep solve maze.grid --moves 8 --heuristic octile --tie-break fifo",
            "  starstep solve matrix.csv --start 0,0 --goal 5,2 --json --order",
            "  starstep solve romania.dot --start Oradea --algorithm greedy",
            "  starstep solve maze.grid --algorithm lpa --change \"3,2=# 4,2=.\" --change 1,0=S"
        })
final class SolveCommand extends FileCommand {
    @Option(names = "--order", description = "Also lists the expanded nodes in sequence.")
    boolean listsOrder;

    @Mixin
    MapOptions ends = new MapOptions();

    @Override
    Answer answer(String file) throws MapFileException {
        MapFile map = read(file);
        Scenario scenario = ends.scenario(map, spec);
        List<String> notices = new ArrayList<>(map.notices());
        String backward = scenario.settings().backwardNotice();
        if (!backward.isEmpty()) {
            err().println(file + ": " + backward);
            notices.add(backward);
        }
        Run run = scenario.begin();
        List<IntStream.Builder> expanded = Stream.generate(IntStream::builder)
                .limit(listsOrder ? scenario.rounds().size() + 1 : 0)
                .toList();
        if (listsOrder) {
            run.subscribe(event -> {
                if (event.change() == Change.CLOSED) {
                    expanded.get(run.round()).add(event.node());
                }
            });
        }
        Result result = run.finish();
        return new Solution(
                file,
                scenario,
                result,
                expanded.stream().map(order -> order.build().toArray()).toList(),
                notices);
    }
}
