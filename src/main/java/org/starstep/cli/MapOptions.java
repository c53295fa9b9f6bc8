package org.starstep.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.io.CellText;
import org.starstep.io.GraphFile;
import org.starstep.io.GridFile;
import org.starstep.io.MapFile;
import org.starstep.scenario.Board;
import org.starstep.scenario.GraphBoard;
import org.starstep.scenario.GridBoard;
import org.starstep.scenario.Round;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that give a map its ends and its rounds of changes. */
final class MapOptions {
    @Option(
            names = "--start",
            paramLabel = "X,Y|NAME",
            description =
                    "The start. On a grid: column, then row, from 0,0 at the top left. On a graph: a node's name.")
    @Nullable
    String start;

    @Option(names = "--goal", paramLabel = "X,Y|NAME", description = "The goal.")
    @Nullable
    String goal;

    @Option(
            names = "--change",
            paramLabel = "EDITS",
            description =
                    "A round of edits, such as \"3,2=# 4,2=. 1,0=S\", after which the path is planned again. Repeat it for more rounds; they replace the file's.")
    List<Round> rounds = new ArrayList<>();

    /** A file's scenario, overridden by these options and the command's settings. */
    Scenario scenario(MapFile map, CommandSpec spec) {
        Settings settings = SettingOptions.override(map.settings(), spec);
        Board board = map instanceof GridFile grid ? board(grid) : board((GraphFile) map);
        return new Scenario(board, settings, map.title(), map.note());
    }

    private Board board(GridFile map) {
        Cell from = start != null ? Cli.parsed("--start", start, CellText::parse) : map.start();
        Cell to = goal != null ? Cli.parsed("--goal", goal, CellText::parse) : map.goal();
        if (from == null || to == null) {
            throw missing(from, to, "map", "X,Y");
        }
        return new GridBoard(map.grid(), from, to, rounds.isEmpty() ? map.rounds() : rounds);
    }

    private Board board(GraphFile map) {
        String from = start != null ? start : map.start();
        String to = goal != null ? goal : map.goal();
        if (from == null || to == null) {
            throw missing(from, to, "graph", "NAME");
        }
        if (!rounds.isEmpty()) {
            throw new IllegalArgumentException("--change edits cells, so it needs a grid.");
        }
        return GraphBoard.of(map.graph(), from, to);
    }

    private static IllegalArgumentException missing(
            @Nullable Object from, @Nullable Object to, String kind, String form) {
        String what = from != null
                ? "goal. Give one with --goal "
                : to != null
                        ? "start. Give one with --start "
                        : "start and no goal. Give them with --start " + form + " and --goal ";
        return new IllegalArgumentException("The " + kind + " names no " + what + form + ".");
    }
}
