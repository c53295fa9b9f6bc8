package org.starstep.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** Collects rows of {@link Symbols}, holds them to one width and to the limits, and makes the map of them. */
final class Rows {
    private final List<byte[]> rows = new ArrayList<>();

    /** For each symbol, the line on which it first stands; 0 if it has not been seen. */
    private final int[] firstLine = new int[Byte.MAX_VALUE];

    private int topLine;
    private @Nullable Cell start;
    private @Nullable Cell goal;

    static MapFileException tooWide(int line) {
        return new MapFileException(line, "This row has more than " + Grid.MAX_SIDE + " cells, which is the limit.");
    }

    static MapFileException tooHigh(int line) {
        return new MapFileException(line, "The map has more than " + Grid.MAX_SIDE + " rows, which is the limit.");
    }

    static MapFileException ragged(int line, int cells, int firstLine, int firstCells) {
        return new MapFileException(
                line,
                "This row has " + cells + (cells == 1 ? " cell" : " cells") + ", but the row on line " + firstLine
                        + " has " + firstCells + ". Every row must have the same number.");
    }

    static MapFileException empty() {
        return new MapFileException("The map is empty: there are no rows of cells.");
    }

    int height() {
        return rows.size();
    }

    void add(int line, byte[] symbols) throws MapFileException {
        if (symbols.length > Grid.MAX_SIDE) {
            throw tooWide(line);
        }
        if (rows.size() == Grid.MAX_SIDE) {
            throw tooHigh(line);
        }
        if (rows.isEmpty()) {
            topLine = line;
        } else if (symbols.length != rows.get(0).length) {
            throw ragged(line, symbols.length, topLine, rows.get(0).length);
        }
        for (int x = 0; x < symbols.length; x++) {
            byte symbol = symbols[x];
            if (symbol == Symbols.START) {
                start = onlyEnd("start", start, x, line, symbol);
            } else if (symbol == Symbols.GOAL) {
                goal = onlyEnd("goal", goal, x, line, symbol);
            }
            if (firstLine[symbol] == 0) {
                firstLine[symbol] = line;
            }
        }
        rows.add(symbols);
    }

    private Cell onlyEnd(String name, @Nullable Cell earlier, int x, int line, byte symbol) throws MapFileException {
        Cell end = new Cell(x, rows.size());
        if (earlier != null) {
            throw new MapFileException(
                    line,
                    "There is a second " + name + " at " + end + ", after the one at " + earlier + " on line "
                            + firstLine[symbol] + ". Keep only one.");
        }
        return end;
    }

    GridFile toMap(Header header) throws MapFileException {
        if (rows.isEmpty() || rows.get(0).length == 0) {
            throw empty();
        }
        boolean occupancy = isOccupancy();
        int[] terrain = new int[firstLine.length];
        Arrays.fill(terrain, Grid.FREE);
        for (int cost = 2; cost <= Grid.MAX_TERRAIN; cost++) {
            terrain['0' + cost] = cost;
        }
        terrain[Symbols.WALL] = Grid.WALL;
        terrain['1'] = occupancy ? Grid.WALL : Grid.FREE;
        Grid grid = Grid.of(rows.get(0).length, rows.size(), (x, y) -> terrain[rows.get(y)[x]]);
        return header.toMap(grid, start, goal, occupancy);
    }

    private boolean isOccupancy() throws MapFileException {
        OptionalInt cost = "23456789".chars().filter(this::has).findFirst();
        if (has('0') && cost.isPresent()) {
            int zeroLine = firstLine['0'];
            int costLine = firstLine[cost.getAsInt()];
            throw new MapFileException(
                    Math.max(zeroLine, costLine),
                    "The map is ambiguous: the 0 on line " + zeroLine
                            + " makes it an occupancy matrix (0 free, 1 wall),"
                            + " but the " + (char) cost.getAsInt() + " on line " + costLine + " is a terrain cost."
                            + " With costs, write . for a free cell and # for a wall.");
        }
        boolean hasFree = ".SG ".chars().anyMatch(this::has);
        return has('0') || (has('1') && hasFree && cost.isEmpty() && !has(Symbols.WALL));
    }

    private boolean has(int symbol) {
        return firstLine[symbol] != 0;
    }
}
