package org.starstep.io;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.starstep.graph.Quoted;
import org.starstep.grid.Cell;

/** A cell as headers and options give it: {@code x,y}. */
public final class CellText {
    private static final Pattern CELL =
            Pattern.compile("\\h*+[(\\[]?\\h*+(-?\\d{1,9})(?:\\h*+[,;]\\h*+|\\h++)(-?\\d{1,9})\\h*+[)\\]]?\\h*+");

    private CellText() {}

    /**
     * Reads {@code 3,2}, also with spaces or brackets.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Cell parse(String text) {
        Matcher match = CELL.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException(
                    Quoted.of(text) + " is not a cell. Write x,y: the column, then the row, from 0,0 at the top left.");
        }
        return new Cell(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    static String format(Cell cell) {
        return cell.x() + "," + cell.y();
    }
}
