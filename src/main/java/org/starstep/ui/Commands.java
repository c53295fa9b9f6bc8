package org.starstep.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.concurrent.Task;
import javafx.scene.input.Clipboard;
import org.starstep.render.Theme;
import org.starstep.scenario.Edits;
import org.starstep.ui.dialog.AboutDialog;
import org.starstep.ui.dialog.GenerateDialog;
import org.starstep.ui.dialog.GraphDialog;
import org.starstep.ui.dialog.KeySheet;
import org.starstep.ui.dialog.KeySheet.Group;
import org.starstep.ui.dialog.MapDialogs;
import org.starstep.ui.export.ExportDialog;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.lab.LabWindow;
import org.starstep.ui.map.GraphCursor;
import org.starstep.ui.map.KeyboardCursor;
import org.starstep.ui.map.MapCanvas;
import org.starstep.ui.map.MapView;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.Timeline;
import org.starstep.ui.model.Workspace;

/** The one table of commands, from which the menus, the buttons, the keys and the sheet of keys are made. */
final class Commands {
    private static final double ZOOM_STEP = 1.5;
    private static final double PAN_STEP = 80;

    /** The commands under one heading, in runs that a menu separates with a line. */
    record Section(String title, List<List<Command>> runs) {
        List<Command> commands() {
            return runs.stream().flatMap(List::stream).toList();
        }
    }

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final Section file;
    private final Section edit;
    private final ToolCommands tools;
    private final Section search;
    private final Section view;
    private final HeuristicCommands heuristics;
    private final Section analyse;
    private final Section compare;
    private final LabWindow lab;
    private final TeachCommands teach;
    private final Section help;
    private final List<Command> all = new ArrayList<>();

    Commands(Workspace workspace, Dialogs dialogs, MapView map, Opening opening, Saving saving, Runnable quit) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        MapDialogs mapDialogs = new MapDialogs(workspace, dialogs);
        file = file(
                opening,
                saving,
                mapDialogs,
                new GenerateDialog(workspace, dialogs),
                new GraphDialog(workspace, dialogs),
                new ExportDialog(workspace, dialogs),
                quit);
        edit = edit(workspace, opening, saving, mapDialogs);
        tools = new ToolCommands(workspace, map);
        lab = new LabWindow(workspace, dialogs);
        search = search(workspace, lab);
        view = view(map.canvas(), dialogs.look().theme());
        heuristics = new HeuristicCommands(workspace, map.canvas());
        analyse = heuristics.analyseMenu();
        compare = heuristics.compareMenu();
        teach = new TeachCommands(workspace, dialogs, map);
        opening.handLessonsTo(teach.lessons().session()::open);
        help = new Section(
                "Help",
                List.of(List.of(
                        new Command("keys", "Keys", this::showKeys).keys("F1").typed("?"),
                        new Command("about", "About Starstep", () -> AboutDialog.show(workspace.jobs(), dialogs)))));
        all.addAll(teach.lessons().overriding());
        menus().forEach(section -> all.addAll(section.commands()));
        all.addAll(keysOnly(map));
        Stream.of("by-line", "tree").map(this::get).forEach(heuristics::disableWhileComparing);
        Stream.of("resize", "clear").map(this::get).forEach(command -> tools.onlyOn(false, command));
    }

    HeuristicCommands heuristics() {
        return heuristics;
    }

    TeachCommands teach() {
        return teach;
    }

    LabWindow lab() {
        return lab;
    }

    List<Section> menus() {
        return List.of(file, edit, tools.menu(), search, analyse, compare, view, teach.menu(), help);
    }

    List<Command> all() {
        return all;
    }

    Command get(String id) {
        return all.stream()
                .filter(command -> command.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException(id));
    }

    private static Section file(
            Opening opening,
            Saving saving,
            MapDialogs maps,
            GenerateDialog generate,
            GraphDialog graphs,
            ExportDialog export,
            Runnable quit) {
        return new Section(
                "File",
                List.of(
                        List.of(
                                new Command("new", "New map…", maps::newMap).keys("Shortcut+N"),
                                new Command("generate", "Generate a map…", generate::show).keys("Shortcut+G"),
                                new Command("new-graph", "New graph", maps::newGraph).keys("Shortcut+Shift+N"),
                                new Command("generate-graph", "Generate a graph…", graphs::show)
                                        .keys("Shortcut+Shift+G"),
                                new Command("gallery", "Gallery…", opening::gallery).keys("Shortcut+L")),
                        List.of(
                                new Command("open", "Open…", opening::choose).keys("Shortcut+O"),
                                new Command("unsaved", "Unsaved maps…", opening::unsavedMaps)),
                        List.of(
                                new Command("save", "Save", saving::save).keys("Shortcut+S"),
                                new Command("save-as", "Save as…", saving::saveAs).keys("Shortcut+Shift+S"),
                                new Command("screenshot", "Save this step as PNG…", saving::savePicture)
                                        .keys("Shortcut+P"),
                                new Command("export", "Export…", export::show).keys("Shortcut+E")),
                        List.of(new Command("quit", "Quit", quit).keys("Shortcut+Q"))));
    }

    private static Section edit(Workspace workspace, Opening opening, Saving saving, MapDialogs maps) {
        Document document = workspace.document();
        Command undo = new Command("undo", "Undo", document::undo).keys("Shortcut+Z");
        Command redo = new Command("redo", "Redo", document::redo).keys("Shortcut+Shift+Z", "Shortcut+Y");
        Command dropRounds = new Command(
                "drop-rounds",
                "Remove the rounds of changes",
                () -> document.edit("Remove rounds", document.scenario().withRounds(List.of())));
        document.watch(() -> {
            dropRounds.disabled().set(document.scenario().rounds().isEmpty());
            name(undo, document.undoName());
            name(redo, document.redoName());
        });
        return new Section(
                "Edit",
                List.of(
                        List.of(undo, redo),
                        List.of(
                                new Command("copy", "Copy the map as text", saving::copyMap).keys("Shortcut+C"),
                                new Command("copy-picture", "Copy this step as a picture", saving::copyPicture)
                                        .keys("Shortcut+Shift+C"),
                                new Command("paste", "Paste a map", () -> opening.take(Clipboard.getSystemClipboard()))
                                        .keys("Shortcut+V")),
                        List.of(
                                new Command("resize", "Resize…", maps::resize),
                                new Command("describe", "Title and note…", maps::describe),
                                new Command(
                                        "clear",
                                        "Clear walls and terrain",
                                        () -> document.edit("Clear", Edits.clear(document.scenario()))),
                                dropRounds)));
    }

    private static void name(Command command, Optional<String> edit) {
        command.label().set(command.name() + edit.map(name -> " “" + name + "”").orElse(""));
        command.disabled().set(edit.isEmpty());
    }

    private static Section search(Workspace workspace, LabWindow lab) {
        Timeline timeline = workspace.timeline();
        return new Section(
                "Search",
                List.of(
                        List.of(
                                new Command("play", "Play or pause", () -> workspace.togglePlay(1)).keys("Space"),
                                new Command("rewind", "Play backwards", () -> workspace.togglePlay(-1))
                                        .keys("Shift+Space")),
                        List.of(
                                new Command("forward", "Step forward", () -> timeline.step(1))
                                        .keys("Right", "Page Down"),
                                new Command("back", "Step back", () -> timeline.step(-1)).keys("Left", "Page Up"),
                                new Command("first", "First step", () -> timeline.seek(1)).keys("Home"),
                                new Command("last", "Last step", timeline::seekEnd).keys("End"),
                                new Command("next-round", "Next round of changes", () -> timeline.seekRound(1))
                                        .keys("Shortcut+Right"),
                                new Command("previous-round", "Previous round of changes", () -> timeline.seekRound(-1))
                                        .keys("Shortcut+Left"),
                                toggle("by-line", "Step by line", timeline.byLine())
                                        .keys("B")),
                        List.of(
                                new Command("faster", "Faster", () -> timeline.changeSpeed(1)).typed("+="),
                                new Command("slower", "Slower", () -> timeline.changeSpeed(-1)).typed("−-")),
                        List.of(new Command("lab", "Lab…", lab::show).keys("Shortcut+Shift+L"))));
    }

    private static Section view(MapCanvas canvas, ObjectProperty<Theme> theme) {
        return new Section(
                "View",
                List.of(
                        List.of(
                                new Command("fit", "Fit the map", canvas::fit).keys("Shortcut+0"),
                                new Command("zoom-in", "Zoom in", () -> canvas.zoom(ZOOM_STEP)).keys("Z"),
                                new Command("zoom-out", "Zoom out", () -> canvas.zoom(1 / ZOOM_STEP)).keys("Shift+Z")),
                        List.of(
                                toggle("values", "Show f, g and h", canvas.values())
                                        .keys("V"),
                                toggle("arrows", "Show parent arrows", canvas.arrows())
                                        .keys("A"),
                                toggle("tree", "Show the search tree", canvas.tree())
                                        .keys("Y")),
                        Stream.of(Theme.values())
                                .map(option -> choice(option.name(), option.label() + " theme", theme, option))
                                .toList()));
    }

    private List<Command> keysOnly(MapView map) {
        MapCanvas canvas = map.canvas();
        List<Command> commands = new ArrayList<>(List.of(
                new Command("pan-left", "", () -> canvas.pan(PAN_STEP, 0)).keys("Shift+Left"),
                new Command("pan-right", "", () -> canvas.pan(-PAN_STEP, 0)).keys("Shift+Right"),
                new Command("pan-up", "", () -> canvas.pan(0, PAN_STEP)).keys("Shift+Up"),
                new Command("pan-down", "", () -> canvas.pan(0, -PAN_STEP)).keys("Shift+Down"),
                new Command("escape", "", this::escape).keys("Esc")));
        for (int cost = 1; cost <= 9; cost++) {
            int chosen = cost;
            commands.add(new Command("cost", "", () -> map.toolbox().chooseTerrain(chosen)).typed("" + cost));
        }
        return commands;
    }

    private void escape() {
        if (workspace.jobs().slow().isEmpty() && workspace.notices().current().getValue() == null) {
            heuristics.closeCheck();
        }
        if (workspace.jobs().slow().isEmpty()) {
            workspace.notices().dismiss();
        }
        List.copyOf(workspace.jobs().slow()).forEach(Task::cancel);
    }

    private void showKeys() {
        boolean graph = workspace.document().scenario().isGraph();
        List<Map.Entry<String, String>> viewing = List.of(
                Map.entry("Wheel", "Zoom at the pointer"),
                Map.entry("Shift+Arrows", "Pan"),
                Map.entry("Alt+Drag", "Pan, as the middle button"),
                Map.entry("Esc", "Cancel, or close a message"));
        List<Map.Entry<String, String>> drawing =
                List.of(Map.entry("1 to 9", "Terrain of that cost"), Map.entry("Shift+Drag", "Hollow rectangle"));
        KeySheet.show(
                dialogs,
                List.of(
                        List.of(group(search, List.of()), group(view, viewing)),
                        List.of(
                                group(tools.section(), graph ? List.of() : drawing),
                                Group.of(
                                        "Cursor, on the map",
                                        List.of(),
                                        graph ? GraphCursor.HELP : KeyboardCursor.HELP),
                                group(compare, List.of())),
                        List.of(
                                group(file, List.of()),
                                group(edit, List.of()),
                                group(analyse, List.of()),
                                group(help, List.of())),
                        teach.keys()));
    }

    private static Group group(Section section, List<Map.Entry<String, String>> others) {
        return Group.of(section.title, section.commands(), others);
    }

    static <T> Command choice(String id, String name, ObjectProperty<T> property, T value) {
        return new Command(id, name, () -> property.set(value)).selectedWhen(property.map(value::equals));
    }

    static Command toggle(String id, String name, BooleanProperty property) {
        return new Command(id, name, () -> property.set(!property.get())).selectedWhen(property);
    }
}
