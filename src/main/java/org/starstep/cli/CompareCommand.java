package org.starstep.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.starstep.explain.ComparisonTable;
import org.starstep.explain.PaneNames;
import org.starstep.io.MapFileException;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "compare",
        description = "Searches a map under several settings, and prints one row for each.",
        modelTransformer = SettingOptions.class,
        footerHeading = "%n\"Only here\" counts the cells that no other series expands. Examples:%n",
        footer = {
            "  starstep compare maze.grid --series algorithm=astar --series algorithm=bfs",
            "  starstep compare maze.grid --moves 8 --preset distances --json"
        })
final class CompareCommand extends FileCommand {
    @Mixin
    SeriesOptions series = new SeriesOptions();

    @Mixin
    MapOptions ends = new MapOptions();

    @Override
    Answer answer(String file) throws MapFileException {
        return new Compared(file, series.compare(ends.scenario(read(file), spec), err()));
    }

    private record Compared(String file, Comparison comparison) implements Answer {
        @Override
        public void print(PrintWriter out) {
            ComparisonTable table = ComparisonTable.of(comparison);
            out.println(file);
            Columns.print(
                    table.header(),
                    IntStream.range(0, table.names().size())
                            .mapToObj(table::row)
                            .toList(),
                    1,
                    out);
        }

        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            List<String> names = new PaneNames(comparison.settings()).names();
            json.writeArrayFieldStart("series");
            for (int pane = 0; pane < names.size(); pane++) {
                Result result = comparison.recordings().get(pane).result();
                json.writeStartObject();
                json.writeStringField("name", names.get(pane));
                json.writeStringField(
                        "settings", comparison.settings().get(pane).toString());
                json.writeStringField("outcome", result.outcome().key());
                Json.writeCost(json, "cost", result.exactCost());
                Json.writeCounters(json, result.counters());
                Json.writeQuality(json, result);
                if (comparison.isComplete()) {
                    json.writeNumberField("onlyHere", comparison.expandedOnlyBy(pane));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }
}
