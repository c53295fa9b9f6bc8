package org.starstep.io;

import org.starstep.graph.Quoted;

/** The characters that stand for cells. Every text format is translated into these. */
final class Symbols {
    static final byte FREE = '.';
    static final byte WALL = '#';
    static final byte START = 'S';
    static final byte GOAL = 'G';

    /** A field with nothing in it. */
    static final byte EMPTY = ' ';

    /** Text that is no cell. */
    static final byte NONE = 0;

    private Symbols() {}

    static byte of(char c) {
        return switch (c) {
            case 's', 'S' -> START;
            case 'g', 'G' -> GOAL;
            case '.', '#', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> (byte) c;
            default -> NONE;
        };
    }

    /** The cell that a part of a text stands for. */
    static byte of(CharSequence text, int from, int to) {
        if (from == to) {
            return EMPTY;
        }
        return to - from == 1 || isWholeDecimal(text, from, to) ? of(text.charAt(from)) : NONE;
    }

    /** Numeric libraries and formatted sheets write 1 as 1.0, 1,00 or 1.000e+00. */
    private static boolean isWholeDecimal(CharSequence text, int from, int to) {
        int at = from + 1;
        if (text.charAt(at) == '.' || text.charAt(at) == ',') {
            do {
                at++;
            } while (at < to && text.charAt(at) == '0');
        }
        // "1.000" and "1,000" are a thousand in some countries.
        boolean thousand = to - from == "1.000".length() && text.charAt(from) != '0';
        return Character.isDigit(text.charAt(from))
                && (at == to
                        ? !thousand
                        : "e+00".equalsIgnoreCase(text.subSequence(at, to).toString()));
    }

    static MapFileException refusal(int line, int x, String text) {
        String what = text.isBlank() ? "A gap" : Quoted.of(text);
        return new MapFileException(
                line,
                what + " in column " + (x + 1) + " is not a cell. A cell is one of . (free), # (wall), S (start),"
                        + " G (goal), or a single digit for a terrain cost from 1 to 9.");
    }
}
