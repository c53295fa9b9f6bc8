package org.starstep.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVParser;

/** The fields of one line, as places in its text, so that a row of thousands of cells makes no object for each. */
final class Fields {
    private CharSequence text = "";

    /** The start and the end of each field, in turn. */
    private int[] bounds = new int[64];

    private int size;

    /** Replaces the fields with those of a line. */
    void split(Lines.Line line, Separator separator) throws MapFileException {
        String row = line.text();
        text = row;
        size = 0;
        if (!separator.delimits()) {
            splitPlain(row, separator);
        } else if (row.indexOf('"') >= 0) {
            splitQuoted(line, separator);
        } else {
            int from = 0;
            for (int to = 0; to <= row.length(); to++) {
                if (to == row.length() || row.charAt(to) == separator.character()) {
                    add(from, to);
                    from = to + 1;
                }
            }
        }
    }

    private void splitPlain(String row, Separator separator) {
        int end = trimEnd(0, row.length());
        int from = trimStart(0, end);
        while (from < end) {
            int to = from + Character.charCount(row.codePointAt(from));
            while (separator == Separator.SPACE && to < end && !isWhite(to)) {
                to++;
            }
            add(from, to);
            // Without separators a gap is kept, to be refused: it may stand for a cell.
            from = separator == Separator.SPACE ? trimStart(to, end) : to;
        }
    }

    private void splitQuoted(Lines.Line line, Separator separator) throws MapFileException {
        StringBuilder unquoted = new StringBuilder();
        text = unquoted;
        try (CSVParser parser = CSVParser.parse(line.text(), Spreadsheet.format(separator.character()))) {
            for (String field : parser.iterator().next().values()) {
                int from = unquoted.length();
                add(from, unquoted.append(field).length());
            }
        } catch (IOException | UncheckedIOException e) {
            throw line.refusal("A quotation mark is not closed on this line. A cell must fit on one line.");
        }
    }

    private void add(int from, int to) {
        if (2 * size == bounds.length) {
            bounds = Arrays.copyOf(bounds, 4 * size);
        }
        int end = trimEnd(from, to);
        bounds[2 * size] = trimStart(from, end);
        bounds[2 * size++ + 1] = end;
    }

    private int trimStart(int from, int to) {
        int at = from;
        while (at < to && isWhite(at)) {
            at++;
        }
        return at;
    }

    private int trimEnd(int from, int to) {
        int at = to;
        while (at > from && isWhite(at - 1)) {
            at--;
        }
        return at;
    }

    private boolean isWhite(int at) {
        char c = text.charAt(at);
        return c == '\t' || Lines.isSpace(c);
    }

    int size() {
        return size;
    }

    String text(int index) {
        return text.subSequence(bounds[2 * index], bounds[2 * index + 1]).toString();
    }

    /** The texts, without the empty ones at the end. */
    List<String> texts() {
        int count = size;
        while (count > 0 && symbol(count - 1) == Symbols.EMPTY) {
            count--;
        }
        return IntStream.range(0, count).mapToObj(this::text).toList();
    }

    byte symbol(int index) {
        return Symbols.of(text, bounds[2 * index], bounds[2 * index + 1]);
    }

    byte[] symbols() {
        byte[] symbols = new byte[size];
        for (int i = 0; i < size; i++) {
            symbols[i] = symbol(i);
        }
        return symbols;
    }
}
