package org.starstep.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.starstep.explain.Playhead;
import org.starstep.explain.Words;
import org.starstep.io.EnumNames;
import org.starstep.lesson.Lessons;
import org.starstep.lesson.Milestone;
import org.starstep.scenario.Recording;
import org.starstep.ui.dialog.KeySheet.Group;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Dialogs;
import org.starstep.ui.lesson.LessonChooser;
import org.starstep.ui.lesson.LessonPane;
import org.starstep.ui.lesson.LessonSession;
import org.starstep.ui.lesson.Presenter;
import org.starstep.ui.lesson.Theatre;
import org.starstep.ui.map.MapView;
import org.starstep.ui.model.Timeline;
import org.starstep.ui.model.Workspace;

/** The commands for lessons and presenting, and the parts of the window that go with them. */
final class LessonCommands {
    private static final String KEYS_HINT = "Page Down: on · B: blank · L: pointer · V: values · Esc: leave";

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final MapView map;
    private final LessonSession session;
    private final Presenter presenter;
    private final BooleanProperty sidePanel = new SimpleBooleanProperty();
    private final BooleanExpression inLesson;
    private final List<List<Command>> runs;
    private final List<Command> presenting;
    private final List<Command> unlisted;

    LessonCommands(Workspace workspace, Dialogs dialogs, MapView map) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.map = map;
        session = new LessonSession(workspace, map.canvas().values());
        presenter = new Presenter((Stage) dialogs.owner(), dialogs.look(), session);
        inLesson = BooleanExpression.booleanExpression(session.isOpen());
        // The reader's own map is the one that the next launch comes back to.
        dialogs.owner().addEventHandler(WindowEvent.WINDOW_HIDING, event -> session.close());
        presenter.pointer().subscribe(now -> workspace.pointed().set(null));
        runs = List.of(
                lessons(),
                List.of(
                        new Command("present", "Present", this::present).keys("F5", "Shift+F5"),
                        runUntil(Milestone.TIE, "Shift+T"),
                        runUntil(Milestone.IMPROVEMENT, "Shift+I"),
                        runUntil(Milestone.REOPENING, "Shift+R"),
                        runUntil(Milestone.GOAL_OPENED, "Shift+G")));
        presenting = whilePresenting();
        unlisted = List.of(
                when(inLesson, new Command("lesson-on", "On through a lesson", () -> advance(1)).keys("Page Down")),
                when(inLesson, new Command("lesson-back", "Back through it", () -> advance(-1)).keys("Page Up")),
                Commands.toggle("side-panel", "Show the side panel too", sidePanel));
    }

    LessonSession session() {
        return session;
    }

    /** Those in the menu. */
    List<List<Command>> runs() {
        return runs;
    }

    /** Those that take their keys from other commands, for as long as they are enabled. */
    List<Command> overriding() {
        return Stream.concat(unlisted.stream(), presenting.stream()).toList();
    }

    Group keys() {
        return Group.of(
                "Lessons and presenting",
                Stream.concat(runs.stream().flatMap(List::stream), unlisted.stream())
                        .toList(),
                List.of(
                        Map.entry("B", "Presenting: blank"),
                        Map.entry("L", "Presenting: pointer"),
                        Map.entry("1 to 6", "Presenting: panels")));
    }

    Node beside(Node sideArea, Commands commands) {
        LessonPane pane = new LessonPane(workspace, dialogs.look(), session, commands::get, commands.lab()::show);
        return Theatre.wings(
                sideArea,
                pane,
                presenter,
                session,
                sidePanel.or(workspace.inspector().checkShown()));
    }

    Parent around(Node window, Commands commands) {
        List<Node> controls = new ArrayList<>();
        for (Presenter.Panel panel : Presenter.Panel.values()) {
            controls.add(commands.get("show-" + EnumNames.key(panel)).button(panel.label()));
        }
        MenuButton until = new MenuButton("Run until");
        Stream.of(Milestone.values())
                .map(milestone -> new Command("bar-" + milestone, milestone.label(), () -> runUntil(milestone)))
                .forEach(command -> until.getItems().add(command.menuItem()));
        controls.addAll(List.of(
                new Separator(Orientation.VERTICAL),
                until,
                commands.get("values").button("Values"),
                commands.get("pointer").button("Pointer"),
                commands.get("blank").button("Blank"),
                commands.get("stop-presenting").button("Leave")));
        return new Theatre(window, map, dialogs.look(), presenter, map.canvas().values(), controls);
    }

    private List<Command> lessons() {
        return List.of(
                new Command("lessons", "Lessons…", () -> LessonChooser.show(dialogs, session, this::openFile))
                        .keys("Shortcut+T"),
                new Command("open-lesson", "Open a lesson file…", this::openFile),
                when(session.hasFile(), new Command("reload-lesson", "Read the file again", session::reload))
                        .keys("Shortcut+R"),
                when(
                        session.place().map(place -> !place.isLast()).orElse(false),
                        new Command("next-page", "Next page", () -> session.turn(1)).keys("Shift+Page Down")),
                when(
                        session.place().map(place -> place.index() > 0).orElse(false),
                        new Command("previous-page", "Previous page", () -> session.turn(-1)).keys("Shift+Page Up")),
                when(inLesson, new Command("restore-page", "Back to the page’s map", () -> session.turn(0)))
                        .keys("Shift+Home"),
                when(inLesson, new Command("close-lesson", "Close the lesson", session::close)));
    }

    /** Clickers differ: some send arrows, and a full stop or a B for their blank key. */
    private List<Command> whilePresenting() {
        List<Command> commands = new ArrayList<>(List.of(
                new Command("clicker-on", "", () -> advance(1)).keys("Right", "Down"),
                new Command("clicker-back", "", () -> advance(-1)).keys("Left", "Up"),
                Commands.toggle("blank", "Blank the screen", presenter.blank()).keys("B", "Period"),
                Commands.toggle("pointer", "Highlight the pointer", presenter.pointer())
                        .keys("L"),
                Commands.toggle("stop-presenting", "Stop presenting", presenter.presenting())
                        .keys("Esc")));
        commands.forEach(command -> when(presenter.presenting(), command));
        for (Presenter.Panel panel : Presenter.Panel.values()) {
            commands.add(when(
                    panel == Presenter.Panel.TEXT ? presenter.presenting().and(inLesson) : presenter.presenting(),
                    Commands.toggle("show-" + EnumNames.key(panel), "Show or hide it", presenter.shows(panel))
                            .typed(String.valueOf(panel.ordinal() + 1))));
        }
        return commands;
    }

    private static Command when(ObservableValue<Boolean> enabled, Command command) {
        command.disabled().bind(enabled.map(now -> !now));
        return command;
    }

    private void openFile() {
        dialogs.fileToOpen(List.of(Lessons.EXTENSION)).ifPresent(session::open);
    }

    private void present() {
        if (!presenter.presenting().get()) {
            presenter.presenting().set(true);
            map.canvas().requestFocus();
            workspace.notices().confirm(KEYS_HINT);
        }
    }

    private void advance(int towards) {
        if (inLesson.get()) {
            session.advance(towards);
        } else {
            workspace.timeline().step(towards);
        }
    }

    private Command runUntil(Milestone milestone, String key) {
        return new Command(
                        "until-" + EnumNames.key(milestone),
                        "Run until " + milestone.label(),
                        () -> runUntil(milestone))
                .keys(key);
    }

    private void runUntil(Milestone milestone) {
        Timeline timeline = workspace.timeline();
        timeline.pause();
        List<Playhead> heads = timeline.playheads();
        if (heads.isEmpty()) {
            return;
        }
        Playhead head = heads.get(Math.min(workspace.document().map().lineup().selected(), heads.size() - 1));
        Recording recording = head.recording();
        int from = head.step();
        workspace
                .jobs()
                .run("Running until " + milestone.label(), "", () -> milestone.after(recording, from), found -> {
                    if (!timeline.playheads().contains(head)) {
                        return;
                    }
                    found.ifPresent(timeline::seek);
                    if (found.isEmpty()) {
                        workspace.notices().confirm(milestone.absence(recording.scenario()));
                    } else if (milestone == Milestone.TIE) {
                        int tied = Milestone.tied(head.recording(), head.frame());
                        String nodes = Words.counted(
                                tied, "open " + recording.scenario().noun());
                        workspace.notices().confirm(nodes + " tie. Which goes first?");
                    } else {
                        workspace.notices().dismiss();
                    }
                });
    }
}
