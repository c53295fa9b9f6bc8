package org.starstep.io;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Interruption;
import org.starstep.grid.Grid;

/** Numbered lines of text. A line is refused as soon as it is too long, so a huge one takes no memory. */
final class Lines {
    /** Far more than the widest row needs, however its cells are written. */
    static final int MAX_LENGTH = 1 << 20;

    record Line(int number, String text) {
        MapFileException refusal(String reason) {
            return new MapFileException(number, reason);
        }
    }

    private final Reader reader;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder text = new StringBuilder();
    private final Deque<Line> ahead = new ArrayDeque<>();
    private int position;
    private int end;
    private int number;
    private boolean afterReturn;

    Lines(Reader reader) {
        this.reader = reader;
    }

    /** The next line that is not blank, or null at the end. A line of tabs is not blank: it may be a row of cells. */
    @Nullable
    Line nextRow() throws IOException, MapFileException {
        return ahead.isEmpty() ? read() : ahead.remove();
    }

    /** The next line with more than white space on it, or null at the end. */
    @Nullable
    Line next() throws IOException, MapFileException {
        Line line = nextRow();
        while (line != null && line.text().isBlank()) {
            line = nextRow();
        }
        return line;
    }

    /** Up to this many of the coming lines, which are not used up. */
    List<Line> peek(int count) throws IOException, MapFileException {
        while (ahead.size() < count) {
            Line line = read();
            if (line == null) {
                break;
            }
            ahead.add(line);
        }
        return ahead.stream().limit(count).toList();
    }

    private @Nullable Line read() throws IOException, MapFileException {
        boolean blank = true;
        text.setLength(0);
        while (position < end || fill()) {
            char c = buffer[position++];
            boolean secondHalf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (c != '\n' && c != '\r') {
                blank &= isSpace(c);
                append(c);
            } else if (!blank) {
                return new Line(++number, text.toString());
            } else if (!secondHalf) {
                number++;
                text.setLength(0);
            }
        }
        return blank ? null : new Line(++number, text.toString());
    }

    /** Web pages and word processors indent with no-break spaces. */
    static boolean isSpace(char c) {
        return c == ' ' || c == '\u00A0';
    }

    private void append(char c) throws MapFileException {
        if (text.length() == MAX_LENGTH) {
            throw new MapFileException(
                    number + 1, "This line is too long. A row can have at most " + Grid.MAX_SIDE + " cells.");
        }
        text.append(c);
    }

    private boolean fill() throws IOException {
        Interruption.check();
        position = 0;
        end = reader.read(buffer);
        return end > 0;
    }
}
