package org.starstep.io;

import java.io.IOException;
import java.util.Optional;

/** Reads a header and rows of cells, with or without separators: {@code .grid} files and spreadsheets. */
final class GridReader {
    /** Where the text comes from, which decides what may stand around the cells. */
    enum Origin {
        /** A {@code .grid} file: a header and nothing else. */
        GRID,
        /** A spreadsheet: titles and labels too. */
        SHEET,
        /** Either: text with a header is taken as the first, and text without as the second. */
        UNKNOWN
    }

    private static final int SAMPLE_LINES = 16;

    private GridReader() {}

    static GridFile read(Lines lines, Origin origin) throws IOException, MapFileException {
        Header header = readHeader(lines, origin);
        Separator separator = Separator.of(lines.peek(SAMPLE_LINES), origin == Origin.SHEET);
        Table table = new Table(header, origin == Origin.SHEET || (origin == Origin.UNKNOWN && header.isEmpty()));
        Rows rows = new Rows();
        Fields fields = new Fields();
        for (Lines.Line line = lines.nextRow(); line != null; line = lines.nextRow()) {
            if (line.text().isBlank() && separator != Separator.TAB) {
                continue;
            }
            if (Header.isKey(Header.keyOf(line.text()))) {
                throw line.refusal("A \"key: value\" line must come first, above the rows.");
            }
            fields.split(line, separator);
            if (separator.delimits()) {
                table.add(line, fields);
            } else {
                rows.add(line.number(), cells(line, fields));
            }
        }
        return (separator.delimits() ? table.toRows() : rows).toMap(header);
    }

    private static Header readHeader(Lines lines, Origin origin) throws IOException, MapFileException {
        Header header = new Header();
        while (true) {
            Optional<Lines.Line> next = lines.peek(SAMPLE_LINES).stream()
                    .filter(line -> !line.text().isBlank())
                    .findFirst();
            if (next.isEmpty() || !isHeaderLine(next.get().text(), origin)) {
                return header;
            }
            String text = next.get().text();
            header.read(next.get().number(), origin == Origin.SHEET ? withoutEmptyFields(text) : text);
            lines.next();
        }
    }

    /** In a spreadsheet, a line such as "Week 3: mazes" is a title. */
    private static boolean isHeaderLine(String text, Origin origin) {
        String key = Header.keyOf(text);
        boolean fromSheet = origin == Origin.SHEET || (origin == Origin.UNKNOWN && text.endsWith("\t"));
        return fromSheet
                ? Header.isKey(key)
                : key.length() > 1 && Character.isLetter(key.charAt(0)) && !key.matches("(?s).*[.#].*");
    }

    private static String withoutEmptyFields(String text) {
        int end = text.length();
        while (",; \t".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }

    private static byte[] cells(Lines.Line line, Fields fields) throws MapFileException {
        byte[] symbols = fields.symbols();
        for (int x = 0; x < symbols.length; x++) {
            if (symbols[x] == Symbols.NONE || symbols[x] == Symbols.EMPTY) {
                throw Symbols.refusal(line.number(), x, fields.text(x));
            }
        }
        return symbols;
    }
}
