package org.starstep.scenario;

import java.util.List;
import java.util.stream.Collectors;
import org.starstep.analysis.Audit;
import org.starstep.graph.NamedGraph;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/**
 * A map, its two ends and the settings: all that a search needs and a file holds, as one immutable value.
 *
 * <p>The map is a grid or a named graph. The methods that take or give a grid, cells or rounds are for grids, and throw an
 * {@link IllegalStateException} on a graph; {@link #graph} is for graphs.
 *
 * @param title one line, or empty
 * @param note one line on what the map shows, or empty
 */
public record Scenario(Board board, Settings settings, String title, String note) {
    public Scenario {
        settings = settings.forGraph(board instanceof GraphBoard);
        title = oneLine(title);
        note = oneLine(note);
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if an end is off the map or on a wall. */
    public Scenario(
            Grid grid, Cell start, Cell goal, Settings settings, String title, String note, List<Round> rounds) {
        this(new GridBoard(grid, start, goal, rounds), settings, title, note);
    }

    public Scenario(Grid grid, Cell start, Cell goal, Settings settings, String title, String note) {
        this(grid, start, goal, settings, title, note, List.of());
    }

    /** An untitled scenario with the default settings. */
    public static Scenario of(Grid grid, Cell start, Cell goal) {
        return new Scenario(grid, start, goal, Settings.DEFAULTS, "", "");
    }

    /** An untitled scenario with the default settings of a graph. */
    public static Scenario of(NamedGraph graph, String start, String goal) {
        return new Scenario(GraphBoard.of(graph, start, goal), Settings.GRAPH_DEFAULTS, "", "");
    }

    public boolean isGraph() {
        return board instanceof GraphBoard;
    }

    public GraphBoard graphBoard() {
        if (board instanceof GraphBoard named) {
            return named;
        }
        throw new IllegalStateException("This scenario's map is a grid, not a named graph.");
    }

    public NamedGraph graph() {
        return graphBoard().graph();
    }

    private GridBoard gridBoard() {
        if (board instanceof GridBoard cells) {
            return cells;
        }
        throw new IllegalStateException("This scenario's map is a named graph, which has no cells.");
    }

    public Grid grid() {
        return gridBoard().grid();
    }

    public Cell start() {
        return gridBoard().start();
    }

    public Cell goal() {
        return gridBoard().goal();
    }

    /** Edits after each of which the path is planned again. A graph has none. */
    public List<Round> rounds() {
        return board instanceof GridBoard cells ? cells.rounds() : List.of();
    }

    /** The settings to carry over to a new grid. Those of a graph may not suit one. */
    public Settings gridSettings() {
        return isGraph() ? Settings.DEFAULTS : settings;
    }

    /** What a node is called in a sentence: "cell" or "node". */
    public String noun() {
        return isGraph() ? "node" : "cell";
    }

    /** This scenario as it can be drawn: on a graph, with a position for every node. */
    public Scenario laidOut() {
        return board instanceof GraphBoard named ? withBoard(named.laidOut()) : this;
    }

    public Scenario withBoard(Board newBoard) {
        return new Scenario(newBoard, settings, title, note);
    }

    /** Refuses a cell that cannot be the named end of a search on this grid. */
    public static void checkEnd(Grid grid, String name, Cell end) {
        if (!grid.contains(end)) {
            throw new IllegalArgumentException("The " + name + " " + end + " is " + offTheMap(grid));
        }
        if (!grid.isFree(end)) {
            throw new IllegalArgumentException("The " + name + " " + end + " is on a wall.");
        }
    }

    static String offTheMap(Grid grid) {
        return "off the map, where x runs from 0 to " + (grid.width() - 1) + " and y from 0 to " + (grid.height() - 1)
                + ".";
    }

    private static String oneLine(String text) {
        return text.lines().map(String::strip).collect(Collectors.joining(" ")).strip();
    }

    public Scenario withGrid(Grid newGrid) {
        return withMap(newGrid, start(), goal());
    }

    public Scenario withEnds(Cell newStart, Cell newGoal) {
        return withMap(grid(), newStart, newGoal);
    }

    /** The rounds stay, up to the first that no longer fits the map. */
    public Scenario withMap(Grid newGrid, Cell newStart, Cell newGoal) {
        Scenario plain = new Scenario(newGrid, newStart, newGoal, settings, title, note);
        List<Round> rounds = rounds();
        if (rounds.isEmpty()) {
            return plain;
        }
        int fitting = Round.firstFault(rounds, newGrid, newStart, newGoal)
                .map(Round.Fault::index)
                .orElse(rounds.size());
        return plain.withRounds(rounds.subList(0, fitting));
    }

    public Scenario withRounds(List<Round> newRounds) {
        return newRounds.equals(rounds()) ? this : withBoard(new GridBoard(grid(), start(), goal(), newRounds));
    }

    /** The map and the ends after the first few rounds, with no rounds of their own. */
    public Scenario afterRounds(int count) {
        return new Round(rounds().subList(0, count).stream()
                        .flatMap(round -> round.edits().stream())
                        .toList())
                .applyTo(this);
    }

    public Scenario withSettings(Settings newSettings) {
        return new Scenario(board, newSettings, title, note);
    }

    public Scenario withText(String newTitle, String newNote) {
        return new Scenario(board, settings, newTitle, newNote);
    }

    public <T> Scenario with(Setting<T> setting, T value) {
        return withSettings(settings.with(setting, value));
    }

    /** Sets a value as a file's header would, such as {@code with("weight", "1.5")}. */
    public Scenario with(String key, String value) {
        return withSettings(settings.withText(Series.setting(key), value));
    }

    /** A graph has no walls. */
    public boolean isWall(int node) {
        return !isGraph() && !grid().isFree(grid().cell(node));
    }

    /** A node's name as the user reads it. */
    public String name(int node) {
        return board.name(node, settings.get(Settings.COORDINATES));
    }

    /** A cell's name under this scenario's convention for coordinates. */
    public String name(Cell cell) {
        return settings.get(Settings.COORDINATES).name(cell);
    }

    /** Searches to the end. For many searches, one {@link Runner} is faster. */
    public Result solve() {
        return new Runner().solve(this);
    }

    /** A search that waits before its first step. */
    public Run begin() {
        return new Runner().begin(this);
    }

    /** Searches to the end, and keeps every step for seeking. */
    public Recording record() {
        return new Runner().record(this);
    }

    /** Checks whether the heuristic is admissible and consistent on this map, with this goal. */
    public Audit audit() {
        return new Runner().audit(this);
    }
}
