package org.starstep.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.starstep.explain.PathQuality;
import org.starstep.graph.Cost;
import org.starstep.grid.Grid;
import org.starstep.io.GridText;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;

/** The answer of {@code solve}, as text and as JSON. */
final class Solution implements FileCommand.Answer {
    private final String file;
    private final Scenario scenario;
    private final Result result;

    /** The expanded nodes of this round and each later one; empty if they were not asked for. */
    private final List<int[]> orders;

    private final List<String> notices;

    Solution(String file, Scenario scenario, Result result, List<int[]> orders, List<String> notices) {
        this.file = file;
        this.scenario = scenario;
        this.result = result;
        this.orders = orders;
        this.notices = notices;
    }

    @Override
    public void print(PrintWriter out) {
        out.println(scenario.title().isEmpty() ? file : file + ": " + scenario.title());
        printRound(out);
        replans().forEach(replan -> {
            out.println("After change " + replan.file + ":");
            replan.printRound(out);
        });
    }

    /** The answers of the rounds, each named by its number. */
    private List<Solution> replans() {
        List<Solution> replans = new ArrayList<>();
        Scenario changed = scenario;
        for (int round = 1; round <= result.replans().size(); round++) {
            changed = scenario.rounds().get(round - 1).applyTo(changed);
            List<int[]> order = orders.isEmpty() ? orders : orders.subList(round, round + 1);
            replans.add(new Solution(
                    String.valueOf(round), changed, result.replans().get(round - 1), order, List.of()));
        }
        return replans;
    }

    private void printRound(PrintWriter out) {
        if (!scenario.isGraph()) {
            printMap(out);
        } else if (result.found()) {
            out.println(String.join(" -> ", result.route().names()));
        }
        out.println(outcome());
        if (!result.caveat().isEmpty()) {
            out.println(result.caveat());
        }
        if (result.found()) {
            out.println(PathQuality.sentence(result));
        }
        out.println(Json.named(result.counters()).entrySet().stream()
                .map(counter -> counter.getKey() + " " + counter.getValue())
                .collect(Collectors.joining(", ")));
        if (!orders.isEmpty()) {
            out.print("Order:");
            String between = scenario.isGraph() ? ", " : " ";
            for (int i = 0; i < orders.get(0).length; i++) {
                out.print((i == 0 ? " " : between) + scenario.name(orders.get(0)[i]));
            }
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
        String ends = " from " + scenario.name(scenario.board().startNode()) + " to "
                + scenario.name(scenario.board().goalNode());
        int moves = result.route().size() - 1;
        return switch (result.outcome()) {
            case FOUND ->
                "Found a path" + ends + ": cost " + Cost.format(result.exactCost()) + ", " + moves
                        + (moves == 1 ? " move." : " moves.");
            case NO_PATH -> "There is no path" + ends + ".";
            case LIMIT -> "Stopped at max-expansions, before the search" + ends + " had ended.";
            case INTERRUPTED -> "The next change came before the robot had walked" + ends + ".";
        };
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("outcome", result.outcome().key());
        Json.writeCost(json, "cost", result.exactCost());
        writeNodes(json, "path", result.route().nodes().toArray());
        Json.writeCounters(json, result.counters());
        if (!orders.isEmpty()) {
            writeNodes(json, "order", orders.get(0));
        }
        Json.writeQuality(json, result);
        if (!result.caveat().isEmpty()) {
            json.writeStringField("promiseOff", result.caveat());
        }
        if (!result.replans().isEmpty()) {
            json.writeArrayFieldStart("replans");
            for (Solution replan : replans()) {
                json.writeStartObject();
                replan.writeFields(json);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        if (!notices.isEmpty()) {
            json.writeFieldName("notices");
            json.writeArray(notices.toArray(String[]::new), 0, notices.size());
        }
    }

    private void writeNodes(JsonGenerator json, String name, int[] nodes) throws IOException {
        json.writeArrayFieldStart(name);
        for (int node : nodes) {
            Json.writeNode(json, scenario, node);
        }
        json.writeEndArray();
    }
}
