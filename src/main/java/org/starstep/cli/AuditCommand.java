package org.starstep.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import org.starstep.analysis.Audit;
import org.starstep.explain.AuditReport;
import org.starstep.explain.EstimateTable;
import org.starstep.io.MapFileException;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "audit",
        description = "Says whether the heuristic is admissible and consistent, with the worst case of each.",
        modelTransformer = SettingOptions.class,
        footerHeading = "%nA verdict holds for one map and one goal. Examples:%n",
        footer = {
            "  starstep audit maze.grid --moves 8 --heuristic manhattan",
            "  starstep audit maze.grid --heuristic \"max(dx, dy) + min(dx, dy) / 2\" --json"
        })
final class AuditCommand extends FileCommand {
    @Mixin
    MapOptions ends = new MapOptions();

    @Override
    Answer answer(String file) throws MapFileException {
        Scenario scenario = ends.scenario(read(file), spec);
        return new Audited(file, scenario, scenario.audit());
    }

    private record Audited(String file, Scenario scenario, Audit audit) implements Answer {
        @Override
        public void print(PrintWriter out) {
            AuditReport report = new AuditReport(scenario, audit);
            out.println(file + ": " + report.badge() + " (" + report.scope() + ")");
            report.findings().forEach(out::println);
            out.println(report.consequence());
            report.offer()
                    .ifPresent(offer -> out.println(offer + ": it is consistent on every "
                            + (scenario.isGraph() ? "graph." : "map with these moves.")));
            if (scenario.isGraph()) {
                out.println();
                Columns.print(
                        EstimateTable.COLUMNS,
                        EstimateTable.of(scenario)
                                .rows()
                                .map(EstimateTable.Row::cells)
                                .toList(),
                        1,
                        out);
            }
        }

        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeBooleanField("admissible", audit.admissible());
            json.writeBooleanField("consistent", audit.consistent());
            json.writeNumberField("overestimatedCells", audit.overestimatedNodes());
            json.writeNumberField("inconsistentMoves", audit.inconsistentMoves());
            Audit.Overestimate cell = audit.worstNode();
            if (cell != null) {
                json.writeObjectFieldStart("worstCell");
                writeCell(json, "cell", cell.node());
                Json.writeCost(json, "h", cell.h());
                Json.writeCost(json, "trueCost", cell.trueCost());
                json.writeEndObject();
            }
            Audit.Drop move = audit.worstMove();
            if (move != null) {
                json.writeObjectFieldStart("worstMove");
                writeCell(json, "from", move.from());
                writeCell(json, "to", move.to());
                Json.writeCost(json, "fromH", move.fromH());
                Json.writeCost(json, "toH", move.toH());
                Json.writeCost(json, "cost", move.cost());
                json.writeEndObject();
            }
            if (!audit.consistent()) {
                Json.writeCost(json, "goalH", audit.goalEstimate());
                json.writeStringField(
                        "safeHeuristic",
                        Settings.HEURISTIC.format(scenario.settings().safeHeuristic()));
            }
            if (scenario.isGraph()) {
                writeNodes(json);
            }
        }

        private void writeNodes(JsonGenerator json) throws IOException {
            json.writeArrayFieldStart("nodes");
            for (EstimateTable.Row row : EstimateTable.of(scenario).rows().toList()) {
                json.writeStartObject();
                json.writeStringField("node", row.name());
                Json.writeCost(json, "h", row.h());
                Json.writeCost(json, "trueCost", row.admissible().most());
                if (row.consistent().isPresent()) {
                    Json.writeCost(
                            json, "consistentFrom", row.consistent().get().least());
                    Json.writeCost(json, "consistentTo", row.consistent().get().most());
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        }

        private void writeCell(JsonGenerator json, String name, int node) throws IOException {
            json.writeFieldName(name);
            Json.writeNode(json, scenario, node);
        }
    }
}
