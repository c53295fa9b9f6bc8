package org.starstep.io;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.starstep.graph.Quoted;
import org.starstep.grid.Grid;
import org.starstep.grid.Moves;
import org.starstep.scenario.Settings;

/** Reads the {@code .map} files of the Moving AI benchmarks. */
final class MovingAiReader {
    private static final Alphabet ALPHABET = new Alphabet(
            ".GSgs@OTWotw", ".....#######", "In a Moving AI map . G and S are free, and @ O T and W are walls.");
    private static final Pattern HEADER_LINE = Pattern.compile("(?i)type\\s++\\w++|(height|width)\\s++(\\d{1,18})");

    private MovingAiReader() {}

    static GridFile read(Lines lines) throws IOException, MapFileException {
        Map<String, Integer> size = new HashMap<>();
        Lines.Line line = lines.next();
        for (; line != null && !line.text().strip().equalsIgnoreCase("map"); line = lines.next()) {
            readHeaderLine(line, size);
        }
        if (line == null) {
            throw Rows.empty();
        }
        Integer width = size.get("width");
        Integer height = size.get("height");
        if (width == null || height == null) {
            throw line.refusal("The lines above \"map\" must give the height and the width.");
        }
        Grid grid = readRows(lines, line.number(), width, height);
        return GridFile.of(grid, Settings.DEFAULTS.with(Settings.MOVES, Moves.EIGHT));
    }

    private static void readHeaderLine(Lines.Line line, Map<String, Integer> size) throws MapFileException {
        Matcher match = HEADER_LINE.matcher(line.text().strip());
        if (!match.matches()) {
            throw line.refusal(Quoted.of(line.text()) + " does not belong here. A Moving AI map starts with"
                    + " four lines such as \"type octile\", \"height 3\", \"width 6\" and \"map\".");
        }
        if (match.group(1) == null) {
            return;
        }
        String side = match.group(1).toLowerCase(Locale.ROOT);
        long cells = Long.parseLong(match.group(2));
        if (cells < 1 || cells > Grid.MAX_SIDE) {
            throw line.refusal("The " + side + " is " + cells + ", but must be from 1 to " + Grid.MAX_SIDE + ".");
        }
        if (size.put(side, (int) cells) != null) {
            throw line.refusal("The " + side + " is given twice. Keep only one.");
        }
    }

    private static Grid readRows(Lines lines, int mapLine, int width, int height) throws IOException, MapFileException {
        Rows rows = new Rows();
        int last = mapLine;
        for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
            last = line.number();
            byte[] row = ALPHABET.translate(last, line.text().strip());
            if (row.length != width) {
                throw line.refusal("This row has " + row.length + " cells, but the header says width " + width + ".");
            }
            if (rows.height() == height) {
                throw line.refusal("This row is one too many: the header says height " + height + ".");
            }
            rows.add(last, row);
        }
        if (rows.height() < height) {
            throw new MapFileException(
                    last, "The map ends after " + rows.height() + " rows, but the header says height " + height + ".");
        }
        return rows.toMap(new Header()).grid();
    }
}
