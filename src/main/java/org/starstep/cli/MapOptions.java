package org.starstep.cli;

import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.io.MapFile;
import org.starstep.scenario.Scenario;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that give a map its ends. */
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
                map.grid(), from, to, SettingOptions.override(map.settings(), spec), map.title(), map.note());
    }
}
