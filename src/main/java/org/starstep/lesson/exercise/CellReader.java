package org.starstep.lesson.exercise;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.starstep.graph.Graph;
import org.starstep.graph.Quoted;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Board;
import org.starstep.scenario.Coordinates;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** Reads cells, in the scenario's own coordinates. S and G stand for the two ends. */
final class CellReader extends AnswerReader {
    private static final Pattern CELL = Pattern.compile("[(\\[{<] ?(-?\\d{1,9})(?: ?[,;|/] ?| )(-?\\d{1,9}) ?[)\\]}>]"
            + "|(\\d{1,9}) ?, ?(\\d{1,9}+)(?! ?, ?\\d++ ?\\))|(?i:(start|s)|goal|g)\\b");

    private final Grid grid;
    private final boolean rowFirst;
    private final Matcher cell = CELL.matcher("");

    CellReader(Scenario scenario) {
        super(scenario);
        grid = scenario.grid();
        rowFirst = scenario.settings().get(Settings.COORDINATES) == Coordinates.ROW_COL;
    }

    @Override
    int readNode(String text, int at, List<Answer.Entry> into) {
        char first = text.charAt(at);
        if (first == ' '
                || first == ','
                || !cell.reset(text).region(at, text.length()).lookingAt()) {
            return at;
        }
        int group = cell.start(1) >= 0 ? 1 : 3;
        if (cell.start(group) < 0) {
            Board board = scenario.board();
            Answer.Entry end = entry(cell.start(5) >= 0 ? board.startNode() : board.goalNode());
            // In "S (0, 0)" the letter is only a label.
            int after = cell.end();
            if (!(cell.region(text.startsWith(" ", after) ? after + 1 : after, text.length())
                            .lookingAt()
                    && cell.start(1) >= 0
                    && typed(1).node() == end.node())) {
                into.add(end);
            }
            return after;
        }
        into.add(typed(group));
        return cell.end();
    }

    private Answer.Entry typed(int group) {
        int first = Integer.parseInt(cell.group(group));
        int second = Integer.parseInt(cell.group(group + 1));
        Cell meant = rowFirst ? new Cell(second, first) : new Cell(first, second);
        return new Answer.Entry(node(meant), node(new Cell(meant.y(), meant.x())), scenario.name(meant));
    }

    private int node(Cell at) {
        return grid.contains(at) ? grid.node(at) : Graph.NO_NODE;
    }

    @Override
    boolean mayBeNode(String values) {
        return values.contains("(") && !values.contains("=");
    }

    @Override
    String refusal(String rest) {
        return Quoted.of(rest) + " does not begin with a cell. Write each as " + (rowFirst ? "(row, column)" : "(x, y)")
                + ", such as " + scenario.name(scenario.start()) + ".";
    }
}
