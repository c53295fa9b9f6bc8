package org.starstep.io;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.generate.Regions;
import org.starstep.scenario.Round;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/**
 * What the file of a grid holds.
 *
 * @param notices sentences for the user on how the file was read
 * @param savesInPlace whether this is a {@code .grid} file, which a save may overwrite
 * @param occupancy whether the cells were read as an occupancy matrix, which the user may want {@link #inverted}
 * @param queries the queries of a {@code .scen} file; empty for any other
 */
public record GridFile(
        Grid grid,
        @Nullable Cell start,
        @Nullable Cell goal,
        Settings settings,
        String title,
        String note,
        List<String> notices,
        boolean savesInPlace,
        boolean occupancy,
        List<ScenQuery> queries,
        List<Round> rounds)
        implements MapFile {

    static final String OCCUPANCY_NOTICE = "Read as an occupancy matrix: 1 is a wall, and 0 is free.";
    private static final String INVERTED_NOTICE = "Read as an inverted occupancy matrix: 0 is a wall, and 1 is free.";

    public GridFile {
        notices = List.copyOf(notices);
        queries = List.copyOf(queries);
        rounds = List.copyOf(rounds);
    }

    /** A file that holds nothing but cells. */
    static GridFile of(Grid grid, Settings settings) {
        return new GridFile(grid, null, null, settings, "", "", List.of(), false, false, List.of(), List.of());
    }

    @Override
    public Scenario scenario() throws MapFileException {
        if (start == null || goal == null) {
            throw new MapFileException("The map names no " + missingEnds(start, goal) + ".");
        }
        Round.Fault fault = Round.firstFault(rounds, grid, start, goal).orElse(null);
        if (fault != null) {
            throw new MapFileException(fault.message());
        }
        return new Scenario(grid, start, goal, settings, title, note, rounds);
    }

    static String missingEnds(@Nullable Object start, @Nullable Object goal) {
        return start != null ? "goal" : goal != null ? "start" : "start and no goal";
    }

    /** This file with its missing ends on free cells that are far apart and, where possible, connected. */
    @Override
    public GridFile withEndsPlaced() throws MapFileException {
        if (start != null && goal != null) {
            return this;
        }
        Regions regions = new Regions(grid);
        Cell from = start != null ? start : goal != null ? regions.partnerOf(goal) : firstEnd(regions);
        Cell to = goal != null ? goal : regions.partnerOf(from);
        String placed = start == null && goal == null ? "both were" : "one was";
        return with(grid, from, to, notices)
                .withNotice(
                        "The map names no " + missingEnds(start, goal) + ", so " + placed + " placed on free ground.");
    }

    private static Cell firstEnd(Regions regions) throws MapFileException {
        return regions.firstOfLargest()
                .orElseThrow(() -> new MapFileException("Every cell is a wall, so there is no room for a start."));
    }

    /** This occupancy matrix with walls and free cells swapped. Its ends stay free, so invert before placing any. */
    public GridFile inverted() {
        Grid.Editor swapped = Grid.of(
                        grid.width(), grid.height(), (x, y) -> grid.terrain(x, y) == Grid.WALL ? Grid.FREE : Grid.WALL)
                .edit();
        Stream.of(start, goal).filter(Objects::nonNull).forEach(end -> swapped.set(end.x(), end.y(), Grid.FREE));
        Map<String, String> opposite = Map.of(OCCUPANCY_NOTICE, INVERTED_NOTICE, INVERTED_NOTICE, OCCUPANCY_NOTICE);
        List<String> told = notices.stream()
                .map(notice -> opposite.getOrDefault(notice, notice))
                .toList();
        return with(swapped.build(), start, goal, told);
    }

    GridFile withNotice(String notice) {
        return with(
                grid,
                start,
                goal,
                Stream.concat(notices.stream(), Stream.of(notice)).toList());
    }

    GridFile savingInPlace() {
        return new GridFile(grid, start, goal, settings, title, note, notices, true, occupancy, queries, rounds);
    }

    /** This map with a scenario file's queries, and the ends of the first. */
    GridFile withQueries(List<ScenQuery> rows) {
        ScenQuery first = rows.get(0);
        return new GridFile(
                grid, first.start(), first.goal(), settings, title, note, notices, false, false, rows, List.of());
    }

    private GridFile with(Grid cells, @Nullable Cell from, @Nullable Cell to, List<String> told) {
        return new GridFile(cells, from, to, settings, title, note, told, savesInPlace, occupancy, queries, rounds);
    }
}
