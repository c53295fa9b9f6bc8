package org.starstep.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.starstep.grid.Box;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** Edits to a map, after which the path is planned again. */
public record Round(List<Edit> edits) {
    /** The value of an edit that puts the start on its cell. */
    public static final int START = -1;

    public static final int GOAL = -2;

    private static final int MOST_ROUNDS = 10_000;
    private static final int MOST_EDITS = 1_000_000;

    /** Gives a cell a terrain cost, or makes it a {@link Grid#WALL}, the {@link #START} or the {@link #GOAL}. */
    public record Edit(Cell cell, int value) {
        public Edit {
            if (value < GOAL || value > Grid.MAX_TERRAIN) {
                throw new IllegalArgumentException("A terrain cost must be from 1 to 9, not " + value + ".");
            }
        }

        public boolean movesAnEnd() {
            return value < Grid.WALL;
        }
    }

    /** Why a round, counted from 0, cannot follow those before it. */
    public record Fault(int index, String message) {}

    public Round {
        edits = List.copyOf(edits);
    }

    /** The edits that turn one map into another of the same size. */
    public static Round between(Scenario before, Scenario after) {
        List<Edit> edits = new ArrayList<>();
        Grid grid = after.grid();
        grid.forEachDifference(before.grid(), (x, y) -> edits.add(new Edit(new Cell(x, y), grid.terrain(x, y))));
        if (!after.start().equals(before.start())) {
            edits.add(new Edit(after.start(), START));
        }
        if (!after.goal().equals(before.goal())) {
            edits.add(new Edit(after.goal(), GOAL));
        }
        return new Round(edits);
    }

    /** The first round that edits a cell off the map, or leaves an end on a wall. */
    public static Optional<Fault> firstFault(List<Round> rounds, Grid grid, Cell firstStart, Cell firstGoal) {
        Map<Cell, Integer> edited = new HashMap<>();
        Cell start = firstStart;
        Cell goal = firstGoal;
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);
            for (Edit edit : round.edits) {
                if (!grid.contains(edit.cell)) {
                    return fault(i, "edits " + edit.cell + ", which is " + Scenario.offTheMap(grid));
                }
                if (!edit.movesAnEnd()) {
                    edited.put(edit.cell, edit.value);
                }
            }
            start = round.start().orElse(start);
            goal = round.last(GOAL).orElse(goal);
            for (Cell end : List.of(start, goal)) {
                if (edited.getOrDefault(end, grid.terrain(end)) == Grid.WALL) {
                    return fault(i, "leaves the " + (end.equals(start) ? "start " : "goal ") + end + " on a wall.");
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Fault> fault(int index, String what) {
        return Optional.of(new Fault(index, "Change " + (index + 1) + " " + what));
    }

    /** Where it puts the start, if anywhere. */
    public Optional<Cell> start() {
        return last(START);
    }

    /** How often it names that cell as the start. A robot that passes there several times stops at that arrival. */
    public int arrivals() {
        return start().map(cell -> Collections.frequency(edits, new Edit(cell, START)))
                .orElse(0);
    }

    private Optional<Cell> last(int value) {
        return edits.stream()
                .filter(edit -> edit.value == value)
                .map(Edit::cell)
                .reduce((first, second) -> second);
    }

    /** The scenario after these edits, with no rounds of its own. */
    public Scenario applyTo(Scenario before) {
        Grid.Editor editor = before.grid().edit();
        edits.stream()
                .filter(edit -> !edit.movesAnEnd())
                .forEach(edit -> editor.set(edit.cell.x(), edit.cell.y(), edit.value));
        return new Scenario(
                editor.build(),
                start().orElse(before.start()),
                last(GOAL).orElse(before.goal()),
                before.settings(),
                before.title(),
                before.note());
    }

    /** The nodes whose moves it may change: the edited cells and those around them. */
    int[] touched(Grid grid) {
        return edits.stream()
                .filter(edit -> !edit.movesAnEnd())
                .flatMapToInt(edit -> Box.around(edit.cell.x(), edit.cell.y(), 1, grid.width(), grid.height())
                        .nodes(grid.width()))
                .sorted()
                .distinct()
                .toArray();
    }

    /** Refuses more rounds, or more edits in all of them, than a map may have. */
    public static void checkSize(int rounds, long edits) {
        if (rounds > MOST_ROUNDS || edits > MOST_EDITS) {
            throw new IllegalArgumentException(
                    "A map can have at most 10,000 rounds of changes, with 1,000,000 edits in all.");
        }
    }
}
