package org.starstep.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.starstep.grid.Grid;

/**
 * Rows whose fields may be empty, and what a spreadsheet puts around them: titles, labels and empty margins. Only the
 * last row settles which is which, so all are kept until then, at one byte for each field.
 */
final class Table {
    /** The rows or columns beside the map that are put up with. */
    private static final int MARGIN = 64;

    /** Fewer digits than this count upwards too easily by chance. */
    private static final int SURE_COUNT = 3;

    private static final int MAX_LABEL = 48;

    private enum Heading {
        NONE(SURE_COUNT),
        /** Every field labels a column. */
        PLAIN(SURE_COUNT),
        /** The first field stands over the labels of the rows. */
        CORNER(1),
        /** Like that, but so short that it may be cells. */
        PERHAPS_CORNER(2);

        /** How many rows must count upwards for the first column to be their labels. */
        private final int labelsNeeded;

        Heading(int labelsNeeded) {
            this.labelsNeeded = labelsNeeded;
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Rows are private, and no two are equal: their lines differ.
    private record Row(int line, byte[] symbols, String label, boolean whiteSpace) {
        boolean isEmpty(int from) {
            return IntStream.range(from, symbols.length).allMatch(x -> symbols[x] == Symbols.EMPTY);
        }
    }

    private final Header header;
    private final boolean labelled;
    private final List<Row> rows = new ArrayList<>();
    private Heading heading = Heading.NONE;
    private int titles;

    /** The place of the first row with something in it; negative until there is one. */
    private int top = -1;

    /** The columns of the map are those from left to right, exclusive. */
    private int left;

    private int right;

    /** A table that, if it is {@code labelled}, may have titles and labels. */
    Table(Header header, boolean labelled) {
        this.header = header;
        this.labelled = labelled;
    }

    void add(Lines.Line line, Fields fields) throws MapFileException {
        if (fields.size() > Grid.MAX_SIDE + MARGIN) {
            throw Rows.tooWide(line.number());
        }
        if (rows.size() > Grid.MAX_SIDE + MARGIN) {
            throw Rows.tooHigh(line.number());
        }
        String first = fields.text(0);
        String label = first.substring(0, Math.min(first.length(), MAX_LABEL));
        Row row = new Row(line.number(), fields.symbols(), label, line.text().isBlank());
        boolean isHeading = false;
        if (top < 0 && !row.isEmpty(0)) {
            heading = labelled ? headingOf(fields.texts(), row.symbols()) : Heading.NONE;
            isHeading = heading != Heading.NONE;
            if (labelled && !isHeading && titles < MARGIN && isTitle(fields)) {
                leaveOutTitle(line.number(), fields);
                return;
            }
            top = rows.size();
        }
        for (int x = 1; x < fields.size() && !isHeading; x++) {
            if (row.symbols()[x] == Symbols.NONE) {
                throw Symbols.refusal(line.number(), x, fields.text(x));
            }
        }
        rows.add(row);
    }

    private static Heading headingOf(List<String> texts, byte[] symbols) {
        boolean noCells = IntStream.range(1, symbols.length).anyMatch(x -> symbols[x] == Symbols.NONE);
        if (Labels.count(texts) && (noCells || texts.size() >= SURE_COUNT)) {
            return Heading.PLAIN;
        }
        List<String> rest = texts.subList(1, texts.size());
        if (!Labels.count(rest)) {
            return Heading.NONE;
        }
        boolean blankCorner = symbols[0] == Symbols.EMPTY && rest.size() >= SURE_COUNT;
        if (noCells || blankCorner || symbols[0] == Symbols.NONE) {
            return Heading.CORNER;
        }
        return symbols[0] == Symbols.EMPTY || symbols[0] == Symbols.WALL ? Heading.PERHAPS_CORNER : Heading.NONE;
    }

    /** A title starts with words and has no cell in it, so a row with a typing error is not taken for one. */
    private static boolean isTitle(Fields fields) {
        return fields.text(0).codePoints().filter(Character::isLetter).count() >= 2
                && IntStream.range(0, fields.size())
                        .map(fields::symbol)
                        .allMatch(symbol -> symbol == Symbols.NONE || symbol == Symbols.EMPTY);
    }

    private void leaveOutTitle(int line, Fields fields) {
        titles++;
        rows.clear();
        header.suggestTitle(
                fields.texts().stream().filter(text -> !text.isEmpty()).collect(Collectors.joining(" ")));
        header.tell("Line " + line + " is a title, and was left out of the map.");
    }

    Rows toRows() throws MapFileException {
        if (rows.isEmpty()) {
            throw Rows.empty();
        }
        Row first = rows.get(Math.max(top, 0));
        right = first.symbols().length;
        rows.removeIf(row -> row.whiteSpace() && row.symbols().length != right);
        for (Row row : rows) {
            if (row.symbols().length != right) {
                throw Rows.ragged(row.line(), row.symbols().length, first.line(), right);
            }
        }
        if (labelled) {
            leaveOutLabels(first);
        }
        leaveOutMargins();
        Rows cells = new Rows();
        for (Row row : rows) {
            if (left == 0 && row.symbols()[0] == Symbols.NONE) {
                throw Symbols.refusal(row.line(), 0, row.label());
            }
            cells.add(row.line(), Arrays.copyOfRange(row.symbols(), left, right));
        }
        tellOfEmptyLines();
        return cells;
    }

    private void leaveOutLabels(Row first) throws MapFileException {
        List<Row> below = rows.subList(heading == Heading.NONE ? 0 : rows.indexOf(first) + 1, rows.size());
        List<String> labels =
                below.stream().filter(row -> !row.isEmpty(0)).map(Row::label).toList();
        boolean numbered = right > 1 && labels.size() >= heading.labelsNeeded && Labels.count(labels);
        if (heading == Heading.CORNER && !numbered && !labels.stream().allMatch(String::isEmpty)) {
            throw new MapFileException(
                    first.line(),
                    "This row labels all columns but the first, and that one does not number the rows upwards from 0"
                            + " or 1. Number the rows in order, or delete the labels.");
        }
        if (heading != Heading.NONE && (numbered || heading != Heading.PERHAPS_CORNER)) {
            rows.subList(0, rows.indexOf(first) + 1).clear();
            header.tell("Line " + first.line() + " labels the columns, and was left out of the map.");
        }
        if (numbered || heading == Heading.CORNER) {
            left = 1;
            header.tell("The first column " + (numbered ? "numbers the rows" : "has no label")
                    + ", and was left out of the map.");
        }
        if (numbered) {
            rows.removeIf(row -> row.isEmpty(0));
        }
    }

    /** Where every cell is written out, free ones too, emptiness around them is no part of the map. */
    private void leaveOutMargins() {
        List<Row> filled = rows.stream().filter(row -> !row.isEmpty(left)).toList();
        if (filled.isEmpty()) {
            return;
        }
        byte[] first = filled.get(0).symbols();
        int[] used = IntStream.range(left, right)
                .filter(x -> first[x] != Symbols.EMPTY)
                .toArray();
        int from = used[0];
        int to = used[used.length - 1] + 1;
        if (!isWrittenOut(filled, from, to)) {
            return;
        }
        int height = rows.size();
        rows.removeIf(row -> row.line() < filled.get(0).line()
                || row.line() > filled.get(filled.size() - 1).line());
        if (rows.size() < height || from > left || to < right) {
            header.tell("Empty rows or columns around the map were left out.");
        }
        left = from;
        right = to;
    }

    /** A spacer row or a stray last separator looks just like free cells, so the user is told which it was taken for. */
    private void tellOfEmptyLines() {
        rows.stream()
                .filter(row -> row.isEmpty(left))
                .findFirst()
                .ifPresent(row -> header.tell(
                        "Line " + row.line() + " has only empty fields, and was read as a row of free cells."));
        if (right > left && rows.stream().allMatch(row -> row.symbols()[right - 1] == Symbols.EMPTY)) {
            header.tell("The last column has only empty fields, and was read as free cells.");
        }
    }

    private boolean isWrittenOut(List<Row> filled, int from, int to) {
        boolean spellsFree = false;
        for (Row row : filled) {
            for (int x = left; x < right; x++) {
                byte symbol = row.symbols()[x];
                if ((symbol == Symbols.EMPTY) == (x >= from && x < to)) {
                    return false;
                }
                spellsFree |= symbol == Symbols.FREE || symbol == '0';
            }
        }
        return spellsFree;
    }
}
