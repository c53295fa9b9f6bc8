package org.starstep.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;
import org.starstep.graph.Cost;
import org.starstep.grid.Cell;
import org.starstep.scenario.Result;
import org.starstep.scenario.Scenario;
import org.starstep.search.Counters;

/** How costs, cells and results are written in every command's JSON. */
final class Json {
    private Json() {}

    /** Prints one object on a line of its own. */
    static void printLine(PrintWriter out, IOConsumer<JsonGenerator> fields) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = factory.createGenerator(out)) {
            json.writeStartObject();
            fields.accept(json);
            json.writeEndObject();
        }
        out.println();
    }

    /** All decimals of a cost, or null for an infinite one. */
    static void writeCost(JsonGenerator json, String name, long cost) throws IOException {
        json.writeFieldName(name);
        if (cost == Cost.INFINITE) {
            json.writeNull();
        } else {
            json.writeNumber(Cost.toDecimal(cost));
        }
    }

    static void writeCell(JsonGenerator json, Cell cell) throws IOException {
        json.writeArray(new int[] {cell.x(), cell.y()}, 0, 2);
    }

    /** A cell as its x and y, and a node of a graph as its name. */
    static void writeNode(JsonGenerator json, Scenario scenario, int node) throws IOException {
        if (scenario.isGraph()) {
            json.writeString(scenario.name(node));
        } else {
            writeCell(json, scenario.grid().cell(node));
        }
    }

    /** Says whether a path is the shortest; nothing without a path. */
    static void writeQuality(JsonGenerator json, Result result) throws IOException {
        if (result.found()) {
            json.writeBooleanField("shortest", result.isShortest());
            writeCost(json, "shortestCost", result.shortestCost());
            writeCost(json, "excess", result.excess());
        }
    }

    static void writeCounters(JsonGenerator json, Counters counters) throws IOException {
        for (Map.Entry<String, Long> counter : named(counters).entrySet()) {
            json.writeNumberField(counter.getKey(), counter.getValue());
        }
    }

    static Map<String, Long> named(Counters counters) {
        Map<String, Long> named = new LinkedHashMap<>();
        named.put("expanded", counters.expanded());
        named.put("inserted", counters.inserted());
        named.put("relaxed", counters.relaxed());
        named.put("reopened", counters.reopened());
        named.put("openOps", counters.openOps());
        named.put("maxOpen", (long) counters.maxOpen());
        named.put("steps", counters.steps());
        return named;
    }
}
