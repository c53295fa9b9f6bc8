package org.starstep.ui;

import java.util.List;
import java.util.stream.Stream;
import org.starstep.scenario.GraphEdits;
import org.starstep.ui.Commands.Section;
import org.starstep.ui.kit.Command;
import org.starstep.ui.map.MapView;
import org.starstep.ui.map.Toolbox;
import org.starstep.ui.map.Toolbox.GraphTool;
import org.starstep.ui.map.Toolbox.Ink;
import org.starstep.ui.map.Toolbox.Shape;
import org.starstep.ui.model.Workspace;

/** The commands that pick a tool. Those for the other kind of map are disabled. */
final class ToolCommands {
    private final Workspace workspace;
    private final List<List<Command>> forGrids;
    private final List<List<Command>> forGraphs;

    ToolCommands(Workspace workspace, MapView map) {
        this.workspace = workspace;
        Toolbox toolbox = map.toolbox();
        forGrids = List.of(
                List.of(
                        Commands.choice("wall", "Wall", toolbox.ink(), Ink.WALL).keys("W"),
                        Commands.choice("eraser", "Eraser", toolbox.ink(), Ink.ERASER)
                                .keys("E"),
                        Commands.choice("terrain", "Terrain", toolbox.ink(), Ink.TERRAIN)
                                .keys("T")),
                List.of(
                        Commands.choice("pencil", "Pencil", toolbox.shape(), Shape.PENCIL)
                                .keys("P"),
                        Commands.choice("line", "Line", toolbox.shape(), Shape.LINE)
                                .keys("L"),
                        Commands.choice("rectangle", "Rectangle", toolbox.shape(), Shape.RECTANGLE)
                                .keys("R"),
                        Commands.choice("fill", "Fill", toolbox.shape(), Shape.FILL)
                                .keys("F")));
        forGraphs = List.of(
                List.of(
                        Commands.choice("move", "Move nodes", toolbox.graphTool(), GraphTool.MOVE)
                                .keys("M"),
                        Commands.choice("node", "Add nodes", toolbox.graphTool(), GraphTool.NODE)
                                .keys("D"),
                        Commands.choice("one-way", "Draw one-way edges", toolbox.graphTool(), GraphTool.ONE_WAY)
                                .keys("J"),
                        Commands.choice("two-way", "Draw two-way edges", toolbox.graphTool(), GraphTool.TWO_WAY)
                                .keys("K"),
                        Commands.choice("delete", "Delete nodes and edges", toolbox.graphTool(), GraphTool.DELETE)
                                .keys("X")),
                List.of(new Command("arrange", "Lay the graph out afresh", () -> {
                    map.canvas().fit();
                    workspace.editInBackground("Lay out", GraphEdits::arrange);
                })));
        forGrids.forEach(run -> run.forEach(command -> onlyOn(false, command)));
        forGraphs.forEach(run -> run.forEach(command -> onlyOn(true, command)));
    }

    Section menu() {
        return new Section(
                "Tools", Stream.concat(forGrids.stream(), forGraphs.stream()).toList());
    }

    /** Those for the map that is open. */
    Section section() {
        return new Section("Tools", workspace.document().scenario().isGraph() ? forGraphs : forGrids);
    }

    /** Enables a command only on graphs, or only on grids. */
    void onlyOn(boolean graph, Command command) {
        workspace
                .document()
                .watch(() ->
                        command.disabled().set(workspace.document().scenario().isGraph() != graph));
    }
}
