package org.starstep.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Quoted;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Round;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;

/** All that a file says beside its cells: the {@code key: value} lines, and what the user is told of the reading. */
final class Header {
    static final int FORMAT = 1;

    private static final List<String> OWN_KEYS = List.of("format", "title", "note", "start", "goal", "change");

    private record End(int line, Cell cell) {}

    private final Map<String, Integer> keyLines = new HashMap<>();
    private final Map<String, End> ends = new HashMap<>();
    private final List<String> notices = new ArrayList<>();
    private final List<Round> rounds = new ArrayList<>();
    private final List<Integer> roundLines = new ArrayList<>();
    private long edits;
    private Settings settings = Settings.DEFAULTS;
    private String title = "";
    private String note = "";

    /** The key of a {@code key: value} line in lower case; empty for any other line. */
    static String keyOf(String text) {
        String key = text.substring(0, Math.max(0, text.indexOf(':')));
        return key.replace('\u00A0', ' ').strip().toLowerCase(Locale.ROOT);
    }

    static boolean isKey(String key) {
        return OWN_KEYS.contains(key) || Settings.named(key).isPresent();
    }

    boolean isEmpty() {
        return keyLines.isEmpty();
    }

    void read(int line, String text) throws MapFileException {
        String key = keyOf(text);
        String value = text.substring(text.indexOf(':') + 1).strip();
        Integer earlier = keyLines.put(key, line);
        if (earlier != null && !key.equals("change")) {
            throw new MapFileException(
                    line, "\"" + key + "\" was already given on line " + earlier + ". Keep only one.");
        }
        switch (key) {
            case "format" -> checkFormat(line, value);
            case "title" -> title = prose(key, value);
            case "note" -> note = prose(key, value);
            case "start", "goal" ->
                MapFileException.check(line, () -> ends.put(key, new End(line, CellText.parse(value))));
            case "change" -> {
                MapFileException.check(line, () -> addRound(RoundText.parse(value)));
                roundLines.add(line);
            }
            default -> {
                Setting<?> setting = Settings.named(key).orElseThrow(() -> unknownKey(line, key));
                MapFileException.check(line, () -> settings = settings.withText(setting, value.replace('\u00A0', ' ')));
            }
        }
    }

    private void addRound(Round round) {
        rounds.add(round);
        edits += round.edits().size();
        Round.checkSize(rounds.size(), edits);
    }

    private static MapFileException unknownKey(int line, String key) {
        String keys = Stream.concat(OWN_KEYS.stream(), Settings.ALL.stream().map(Setting::key))
                .collect(Collectors.joining(", "));
        return new MapFileException(line, Quoted.of(key) + " is not a key. The keys are: " + keys + ".");
    }

    static void checkFormat(int line, String value) throws MapFileException {
        if (!value.equals(String.valueOf(FORMAT))) {
            throw new MapFileException(
                    line,
                    "The file is in format " + Quoted.of(value)
                            + ", but this version of Starstep reads only" + " format " + FORMAT
                            + ". A file with a higher number needs a newer Starstep.");
        }
    }

    private String prose(String key, String value) {
        if (value.indexOf('\uFFFD') >= 0) {
            tell("Some letters of the " + key + " could not be read. Save the file as UTF-8 to keep them.");
        }
        return value;
    }

    void suggestTitle(String text) {
        title = title.isEmpty() ? prose("title", text) : title;
    }

    void tell(String notice) {
        notices.add(notice);
    }

    /** The map with these cells. An end in the header overrides the one that is marked in the rows. */
    GridFile toMap(Grid grid, @Nullable Cell markedStart, @Nullable Cell markedGoal, boolean occupancy)
            throws MapFileException {
        Cell start = end(grid, "start", markedStart);
        Cell goal = end(grid, "goal", markedGoal);
        Round.Fault fault = start == null || goal == null
                ? null
                : Round.firstFault(rounds, grid, start, goal).orElse(null);
        if (fault != null) {
            throw new MapFileException(roundLines.get(fault.index()), fault.message());
        }
        GridFile map =
                new GridFile(grid, start, goal, settings, title, note, notices, false, occupancy, List.of(), rounds);
        return occupancy ? map.withNotice(GridFile.OCCUPANCY_NOTICE) : map;
    }

    private @Nullable Cell end(Grid grid, String name, @Nullable Cell marked) throws MapFileException {
        End end = ends.get(name);
        if (end == null) {
            return marked;
        }
        MapFileException.check(end.line(), () -> Scenario.checkEnd(grid, name, end.cell()));
        return end.cell();
    }
}
