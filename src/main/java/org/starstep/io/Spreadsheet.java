package org.starstep.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Reads a table of text as spreadsheets save it. */
public final class Spreadsheet {
    private static final Pattern DECLARED = Pattern.compile("(?i)\\A\"?sep=(.)\"?\\R");
    private static final int SAMPLE_ROWS = 40;

    private Spreadsheet() {}

    /**
     * The rows that hold anything, with their cells stripped and without empty cells at the end.
     *
     * @param sense rates the first rows as one delimiter splits them; the delimiter that makes the most sense is used
     */
    public static List<List<String>> read(Path file, ToIntFunction<List<List<String>>> sense) throws MapFileException {
        return MapFiles.open(file, in -> {
            String text = IOUtils.toString(MapFiles.decode(in));
            checkIsText(text);
            Matcher declared = DECLARED.matcher(text);
            boolean isDeclared = declared.find();
            char delimiter = isDeclared ? declared.group(1).charAt(0) : delimiter(text, sense);
            List<List<String>> rows = new ArrayList<>();
            try {
                split(isDeclared ? text.substring(declared.end()) : text, delimiter, Integer.MAX_VALUE, rows);
            } catch (UncheckedIOException e) {
                throw new MapFileException("A quotation mark in row " + (rows.size() + 1) + " is never closed.");
            }
            if (rows.isEmpty()) {
                throw new MapFileException("The file is empty.");
            }
            return rows;
        });
    }

    private static void checkIsText(String text) throws MapFileException {
        int bad = StringUtils.indexOfAny(text, '\0', '\uFFFD');
        if (bad >= 0) {
            throw new MapFileException(
                    1 + StringUtils.countMatches(text.substring(0, bad), '\n'),
                    "This is not plain text in UTF-8. Save the spreadsheet as \"CSV UTF-8\".");
        }
    }

    private static char delimiter(String text, ToIntFunction<List<List<String>>> sense) throws IOException {
        char best = ',';
        int most = -1;
        int[] present = ",;\t|".chars().filter(sign -> text.indexOf(sign) >= 0).toArray();
        if (present.length == 1) {
            return (char) present[0];
        }
        for (int sign : present) {
            char delimiter = (char) sign;
            List<List<String>> sample = new ArrayList<>();
            try {
                split(text, delimiter, SAMPLE_ROWS, sample);
            } catch (UncheckedIOException e) {
                // The rows before an open quotation mark still tell.
            }
            int rating = sense.applyAsInt(sample);
            if (rating > most) {
                best = delimiter;
                most = rating;
            }
        }
        return best;
    }

    static CSVFormat format(char delimiter) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
    }

    private static void split(String text, char delimiter, int mostRows, List<List<String>> rows) throws IOException {
        try (CSVParser parser = CSVParser.parse(text, format(delimiter))) {
            Iterator<CSVRecord> records = parser.iterator();
            while (rows.size() < mostRows && records.hasNext()) {
                List<String> cells = new ArrayList<>();
                records.next()
                        .forEach(cell -> cells.add(cell.replace('\u00A0', ' ').strip()));
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty()) {
                    rows.add(cells);
                }
            }
        }
    }
}
