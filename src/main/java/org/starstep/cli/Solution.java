package org.starstep.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.PathQuality;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.io.GridText;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;

/** The answer of {@code solve}, as text and as JSON. */
final class Solution implements FileCommand.Answer {
    private final String file;
    private final Scenario scenario;
    private final Result result;
    private final int @Nullable [] expandedNodes;
    private final List<String> notices;

    Solution(String file, Scenario scenario, Result result, int @Nullable [] expandedNodes, List<String> notices) {
        this.file = file;
        this.scenario = scenario;
        this.result = result;
        this.expandedNodes = expandedNodes;
        this.notices = notices;
    }

    @Override
    public void print(PrintWriter out) {
        out.println(scenario.title().isEmpty() ? file : file + ": " + scenario.title());
        printMap(out);
        out.println(outcome());
        if (result.found()) {
            out.println(PathQuality.sentence(result));
        }
        out.println(Json.named(result.counters()).entrySet().stream()
                .map(counter -> counter.getKey() + " " + counter.getValue())
                .collect(Collectors.joining(", ")));
        if (expandedNodes != null) {
            out.print("Order:");
            cells(expandedNodes).forEach(cell -> out.print(" " + scenario.name(cell)));
            out.println();
        }
    }

    private void printMap(PrintWriter out) {
        Grid grid = scenario.grid();
        char[][] rows = new char[grid.height()][];
        Arrays.setAll(rows, y -> GridText.row(grid, y));
        result.path().forEach(cell -> rows[cell.y()][cell.x()] = '*');
        rows[scenario.goal().y()][scenario.goal().x()] = 'G';
        rows[scenario.start().y()][scenario.start().x()] = 'S';
        Arrays.stream(rows).forEach(out::println);
    }

    private String outcome() {
        String ends = " from " + scenario.name(scenario.start()) + " to " + scenario.name(scenario.goal());
        int moves = result.path().size() - 1;
        return switch (result.outcome()) {
            case FOUND ->
                "Found a path" + ends + ": cost " + Cost.format(result.exactCost()) + ", " + moves
                        + (moves == 1 ? " move." : " moves.");
            case NO_PATH -> "There is no path" + ends + ".";
            case LIMIT -> "Stopped at max-expansions, before the search" + ends + " had ended.";
        };
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("outcome", result.outcome().key());
        Json.writeCost(json, "cost", result.exactCost());
        writeCells(json, "path", result.path());
        Json.writeCounters(json, result.counters());
        if (expandedNodes != null) {
            writeCells(json, "order", cells(expandedNodes));
        }
        Json.writeQuality(json, result);
        if (!notices.isEmpty()) {
            json.writeFieldName("notices");
            json.writeArray(notices.toArray(String[]::new), 0, notices.size());
        }
    }

    private Iterable<Cell> cells(int[] nodes) {
        return () -> Arrays.stream(nodes).mapToObj(scenario.grid()::cell).iterator();
    }

    private static void writeCells(JsonGenerator json, String name, Iterable<Cell> cells) throws IOException {
        json.writeArrayFieldStart(name);
        for (Cell cell : cells) {
            Json.writeCell(json, cell);
        }
        json.writeEndArray();
    }
}
