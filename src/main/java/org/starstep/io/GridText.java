package org.starstep.io;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** Writes the {@code .grid} format. What is read back equals what was written. */
public final class GridText {
    private static final String TERRAIN_SYMBOLS = "#.23456789";

    private GridText() {}

    public static String write(Scenario scenario) {
        Grid grid = scenario.grid();
        StringBuilder text = new StringBuilder(header(scenario)).append('\n');
        text.ensureCapacity(text.length() + (grid.width() + 1) * grid.height());
        for (int y = 0; y < grid.height(); y++) {
            char[] row = row(grid, y);
            if (scenario.start().y() == y && canMark(scenario, scenario.start())) {
                row[scenario.start().x()] = (char) Symbols.START;
            }
            if (scenario.goal().y() == y && canMark(scenario, scenario.goal())) {
                row[scenario.goal().x()] = (char) Symbols.GOAL;
            }
            text.append(row).append('\n');
        }
        return text.toString();
    }

    /** The characters of one row, without the ends. */
    public static char[] row(Grid grid, int y) {
        char[] row = new char[grid.width()];
        for (int x = 0; x < row.length; x++) {
            row[x] = TERRAIN_SYMBOLS.charAt(grid.terrain(x, y));
        }
        return row;
    }

    private static String header(Scenario scenario) {
        Map<String, String> values = new LinkedHashMap<>();
        values.put("format", String.valueOf(Header.FORMAT));
        values.put("title", scenario.title());
        values.put("note", scenario.note());
        values.put("start", canMark(scenario, scenario.start()) ? "" : CellText.format(scenario.start()));
        values.put("goal", canMark(scenario, scenario.goal()) ? "" : CellText.format(scenario.goal()));
        Settings settings = scenario.settings();
        Settings.ALL.forEach(
                setting -> values.put(setting.key(), settings.isDefault(setting) ? "" : settings.text(setting)));
        return values.entrySet().stream()
                        .filter(entry -> !entry.getValue().isEmpty())
                        .map(entry -> entry.getKey() + ": " + entry.getValue() + "\n")
                        .collect(Collectors.joining())
                + scenario.rounds().stream()
                        .map(round -> "change: " + RoundText.format(round) + "\n")
                        .collect(Collectors.joining());
    }

    /** A letter in the rows would hide a terrain cost, or the other end. */
    private static boolean canMark(Scenario scenario, Cell end) {
        return scenario.grid().terrain(end) == Grid.FREE && !scenario.start().equals(scenario.goal());
    }
}
