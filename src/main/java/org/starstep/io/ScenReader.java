package org.starstep.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.starstep.graph.Quoted;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Scenario;

/** Reads a Moving AI {@code .scen} file, and the maps that it names. */
final class ScenReader {
    private static final int MAX_QUERIES = 1_000_000;
    private static final int NUMBERS_AFTER_MAP = 7;
    private static final Pattern VERSION = Pattern.compile("(?i)version\\s++1(\\.0)?");
    private static final Pattern FIELD = Pattern.compile("\\S++");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,12}(\\.\\d{0,30})?([eE][+-]?\\d{1,2})?");

    private record Group(GridFile map, List<ScenQuery> queries) {}

    private final Path file;
    private final Map<String, Group> groups = new LinkedHashMap<>();

    private ScenReader(Path file) {
        this.file = file;
    }

    /** Each map with its queries, in the order in which the maps are first named. */
    static List<GridFile> read(Lines lines, Path file) throws IOException, MapFileException {
        Lines.Line version = lines.next();
        if (version != null && !VERSION.matcher(version.text().strip()).matches()) {
            throw version.refusal("A scenario file starts with \"version 1\", not " + Quoted.of(version.text()) + ".");
        }
        ScenReader reader = new ScenReader(file);
        int count = 0;
        for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
            if (++count > MAX_QUERIES) {
                throw line.refusal("The file has more than 1,000,000 queries, which is the limit.");
            }
            reader.readQuery(line);
        }
        if (count == 0) {
            throw new MapFileException("The scenario file is empty: there are no queries.");
        }
        return reader.groups.values().stream()
                .map(group -> group.map().withQueries(group.queries()))
                .toList();
    }

    private void readQuery(Lines.Line line) throws MapFileException {
        List<MatchResult> fields = FIELD.matcher(line.text()).results().toList();
        int numbers = fields.size() - NUMBERS_AFTER_MAP;
        if (numbers < 2) {
            throw line.refusal("A query has 9 fields: bucket, map, width, height, start x, start y, goal x, goal y and"
                    + " length. This line has " + fields.size() + ".");
        }
        int bucket = Integer.parseInt(number(line, fields.get(0).group(), WHOLE));
        int[] values = new int[NUMBERS_AFTER_MAP - 1];
        for (int i = 0; i < values.length; i++) {
            values[i] = Integer.parseInt(number(line, fields.get(numbers + i).group(), WHOLE));
        }
        double length =
                Double.parseDouble(number(line, fields.get(fields.size() - 1).group(), DECIMAL));
        // The name is all that lies between the numbers, so it may have spaces in it.
        Group group = group(
                line,
                line.text()
                        .substring(
                                fields.get(1).start(), fields.get(numbers - 1).end()));
        Grid grid = group.map().grid();
        if (values[0] != grid.width() || values[1] != grid.height()) {
            throw line.refusal("The query is for a map of " + values[0] + " × " + values[1] + " cells, but the map has "
                    + grid.width() + " × " + grid.height() + ".");
        }
        ScenQuery query = new ScenQuery(bucket, new Cell(values[2], values[3]), new Cell(values[4], values[5]), length);
        MapFileException.check(line.number(), () -> {
            Scenario.checkEnd(grid, "start", query.start());
            Scenario.checkEnd(grid, "goal", query.goal());
        });
        group.queries().add(query);
    }

    private static String number(Lines.Line line, String text, Pattern form) throws MapFileException {
        if (!form.matcher(text).matches()) {
            throw line.refusal(Quoted.of(text)
                    + (form.equals(WHOLE)
                            ? " is not a whole number, 0 or more."
                            : " is not a length such as 4.41421."));
        }
        return text;
    }

    private Group group(Lines.Line line, String name) throws MapFileException {
        Group group = groups.get(name);
        if (group == null) {
            Path map = find(line, name);
            try {
                group = new Group(MapFiles.asGrid(MapFiles.readMap(map), map), new ArrayList<>());
            } catch (MapFileException e) {
                throw line.refusal("Its map cannot be opened. " + e.getMessage());
            }
            groups.put(name, group);
        }
        return group;
    }

    private Path find(Lines.Line line, String name) throws MapFileException {
        try {
            String named = FilenameUtils.separatorsToSystem(name);
            return Stream.of(
                            file.resolveSibling(named),
                            Path.of(named),
                            file.resolveSibling(FilenameUtils.getName(name)))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElseThrow(() -> line.refusal("The map " + Quoted.of(name)
                            + " was not found. Put it in the same folder as the scenario file."));
        } catch (IllegalArgumentException e) {
            throw line.refusal(Quoted.of(name) + " cannot be the name of a map file.");
        }
    }
}
