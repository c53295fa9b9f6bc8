package org.starstep.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.io.MapFile;
import org.starstep.scenario.Round;
import org.starstep.scenario.Scenario;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that give a map its ends and its rounds of changes. */
final class MapOptions {
    @Option(
            names = "--start",
            paramLabel = "X,Y",
            description = "The start: column, then row, from 0,0 at the top left.")
    @Nullable
    Cell start;

    @Option(names = "--goal", paramLabel = "X,Y", description = "The goal.")
    @Nullable
    Cell goal;

    @Option(
            names = "--change",
            paramLabel = "EDITS",
            description =
                    "A round of edits, such as \"3,2=# 4,2=. 1,0=S\", after which the path is planned again. Repeat it for more rounds; they replace the file's.")
    List<Round> rounds = new ArrayList<>();

    /** A file's scenario, overridden by these options and the command's settings. */
    Scenario scenario(MapFile map, CommandSpec spec) {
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
                map.grid(),
                from,
                to,
                SettingOptions.override(map.settings(), spec),
                map.title(),
                map.note(),
                rounds.isEmpty() ? map.rounds() : rounds);
    }
}
