package org.starstep.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.starstep.graph.Interruption;
import org.starstep.graph.Quoted;
import org.starstep.grid.Grid;

/** Reads an array of rows as JSON, or as Python and JavaScript source writes one. */
final class JsonReader {
    /** What source code puts before the array, such as {@code maze = np.array(}. */
    static final Pattern PREAMBLE = Pattern.compile("\\s*+(?:[\\w ]{1,60}+=\\s*+)?+(?:[\\w.]{1,30}+\\(\\s*+)?+(?=\\[)");

    private static final String SHAPE = "The map must be an array of rows, such as [[0, 0, 1], [0, 1, 0]].";
    private static final int MAX_TRAILER = 1 << 14;

    private final JsonParser parser;
    private final int linesSkipped;

    private JsonReader(JsonParser parser, int linesSkipped) {
        this.parser = parser;
        this.linesSkipped = linesSkipped;
    }

    /** Reads a text whose first characters, which are not used up yet, are {@code head}. */
    static GridFile read(Reader text, String head) throws IOException, MapFileException {
        Matcher preamble = PREAMBLE.matcher(head);
        String skipped = preamble.lookingAt() ? preamble.group() : "";
        IOUtils.skipFully(text, skipped.length());
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_YAML_COMMENTS, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Lines.MAX_LENGTH)
                        .build())
                .build();
        try (JsonParser parser = factory.createParser(text)) {
            JsonReader reader =
                    new JsonReader(parser, (int) (skipped + "[").lines().count() - 1);
            try {
                Rows rows = reader.readRows();
                reader.checkTrailer(text);
                return rows.toMap(new Header());
            } catch (StreamConstraintsException e) {
                throw Rows.tooWide(reader.line());
            } catch (JsonProcessingException e) {
                throw new MapFileException(
                        reader.linesSkipped + parser.currentLocation().getLineNr(),
                        "The array cannot be read near character "
                                + parser.currentLocation().getColumnNr()
                                + ". Look for a missing comma, bracket or quotation mark. " + SHAPE);
            }
        }
    }

    private Rows readRows() throws IOException, MapFileException {
        Rows rows = new Rows();
        JsonToken first = parser.nextToken();
        if (first == null) {
            throw Rows.empty();
        }
        if (first != JsonToken.START_ARRAY) {
            throw new MapFileException(line(), SHAPE);
        }
        byte[] cells = new byte[Grid.MAX_SIDE];
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Interruption.check();
            int line = line();
            switch (parser.currentToken()) {
                case START_ARRAY -> rows.add(line, Arrays.copyOf(cells, readCells(cells)));
                case VALUE_STRING -> rows.add(line, cellsOf(parser.getText()));
                default -> throw new MapFileException(line, SHAPE);
            }
        }
        return rows;
    }

    private int readCells(byte[] cells) throws IOException, MapFileException {
        int count = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (count == cells.length) {
                throw Rows.tooWide(line());
            }
            byte symbol = parser.getTextLength() == 1
                    ? symbolOf(parser.getTextCharacters()[parser.getTextOffset()])
                    : Symbols.of(parser.getText(), 0, parser.getTextLength());
            if (symbol == Symbols.NONE) {
                throw Symbols.refusal(line(), count, parser.getText());
            }
            cells[count++] = symbol;
        }
        return count;
    }

    private byte[] cellsOf(String row) throws MapFileException {
        byte[] cells = new byte[row.length()];
        for (int x = 0; x < cells.length; x++) {
            cells[x] = symbolOf(row.charAt(x));
            if (cells[x] == Symbols.NONE) {
                throw Symbols.refusal(line(), x, Character.toString(row.codePointAt(x)));
            }
        }
        return cells;
    }

    /** Between quotes a space is plainly a cell. */
    private static byte symbolOf(char c) {
        return c == ' ' ? Symbols.EMPTY : Symbols.of(c);
    }

    /** After the array only the end of a statement may follow, so that a second map is not dropped unseen. */
    private void checkTrailer(Reader text) throws IOException, MapFileException {
        int line = line();
        StringWriter buffered = new StringWriter();
        parser.releaseBuffered(buffered);
        char[] rest = new char[MAX_TRAILER];
        int count = IOUtils.read(text, rest);
        String trailer = (buffered + new String(rest, 0, count)).strip();
        if (count == rest.length || !trailer.matches("\\)?;?")) {
            throw new MapFileException(
                    line,
                    "The array ends here, but "
                            + Quoted.of(trailer.lines().findFirst().orElse("")) + " follows. Keep only the array.");
        }
    }

    private int line() {
        return linesSkipped + parser.currentTokenLocation().getLineNr();
    }
}
