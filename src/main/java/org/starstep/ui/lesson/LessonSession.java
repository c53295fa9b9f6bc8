package org.starstep.ui.lesson;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.lesson.Lesson;
import org.starstep.lesson.Lessons;
import org.starstep.lesson.PageSetup;
import org.starstep.render.Overlay;
import org.starstep.scenario.Scenario;
import org.starstep.ui.model.Lineup;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Source;
import org.starstep.ui.model.Timeline;
import org.starstep.ui.model.Workspace;

/** The open lesson and the reader's place in it. The reader's own map waits until the lesson is closed. */
public final class LessonSession {
    /** A page of a lesson, counted from 0. */
    public record Place(Lesson lesson, int index) {
        public Lesson.Page page() {
            return lesson.pages().get(index);
        }

        public boolean isLast() {
            return index == lesson.pages().size() - 1;
        }
    }

    /** All that a page changes in the window. */
    private record Desk(OpenMap map, int step, Overlay overlay, boolean byLine, boolean values) {}

    private final Workspace workspace;
    private final Timeline timeline;
    private final BooleanProperty values;
    private final ObjectProperty<@Nullable Place> place = new SimpleObjectProperty<>();
    private final BooleanProperty strayed = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    private final Set<UUID> pageMaps = new HashSet<>();

    /** For each file or bundled lesson, the page that was read last. */
    private final Map<String, Integer> bookmarks = new HashMap<>();

    private String origin = "";
    private @Nullable Desk own;
    private @Nullable OpenMap pageMap;

    /** {@code values} is whether the map shows f, g and h. */
    public LessonSession(Workspace workspace, BooleanProperty values) {
        this.workspace = workspace;
        this.values = values;
        timeline = workspace.timeline();
        workspace
                .document()
                .watch(() -> strayed.set(pageMap != null
                        && !workspace.document().map().searches().equals(pageMap.searches())));
    }

    /** Null while no lesson is open. */
    public ObservableValue<@Nullable Place> place() {
        return place;
    }

    public ObservableValue<Boolean> isOpen() {
        return place.map(open -> true).orElse(false);
    }

    /** Whether the map on show is no longer the one that the page speaks of. */
    public ObservableValue<Boolean> strayed() {
        return strayed;
    }

    /** Whether the open lesson is a file, which its author may change. */
    public ObservableValue<Boolean> hasFile() {
        return file.map(open -> true).orElse(false);
    }

    public void openBundled(String name) {
        workspace.jobs().run("Opening the lesson", "", () -> Lessons.bundled(name), read -> begin(read, name, null));
    }

    /** A refusal changes nothing that is open. */
    public void open(Path path) {
        workspace
                .jobs()
                .run(
                        "Opening " + path.getFileName(),
                        "",
                        () -> Lessons.read(path),
                        read -> begin(read, path.toAbsolutePath().toString(), path));
    }

    public void reload() {
        Optional.ofNullable(file.get()).ifPresent(this::open);
    }

    private void begin(Lesson lesson, String from, @Nullable Path path) {
        origin = from;
        file.set(path);
        workspace.notices().dismiss();
        int last = lesson.pages().size() - 1;
        int bookmark = Math.min(bookmarks.getOrDefault(from, 0), last);
        show(new Place(lesson, path == null && bookmark == last ? 0 : bookmark), false);
    }

    public void goTo(int index) {
        Place now = place.get();
        if (now != null && index >= 0 && index < now.lesson.pages().size()) {
            show(new Place(now.lesson, index), false);
        }
    }

    /** Turns a page on (1) or back (-1); 0 sets this one up again. */
    public void turn(int towards) {
        Place now = place.get();
        if (now != null) {
            goTo(now.index + towards);
        }
    }

    /** What a clicker does: moves through the page's run, on (1) or back (-1), and at its end turns the page. */
    public void advance(int towards) {
        Place now = place.get();
        Playhead head = timeline.playhead();
        if (now == null || (head == null && workspace.isBusy())) {
            return;
        }
        if (head != null && move(head, now.page().setup(), towards)) {
            return;
        }
        if (towards > 0 && now.isLast()) {
            workspace.notices().confirm("This is the end of the lesson.");
        } else if (now.index + towards >= 0) {
            show(new Place(now.lesson, now.index + towards), towards < 0);
        }
    }

    private boolean move(Playhead head, PageSetup setup, int towards) {
        int steps = head.recording().steps();
        int first = Math.min(setup.step(), steps);
        int last = Math.min(setup.until(), steps);
        boolean canMove = towards > 0
                ? head.step() < last || (head.step() == last && head.line() < head.lines())
                : head.step() > first;
        if (canMove && (setup.stride() == 1 || timeline.byLine().get())) {
            timeline.step(towards);
        } else if (canMove) {
            long target = head.step() + (long) towards * setup.stride();
            timeline.seek((int) (towards > 0 ? Math.min(last, target) : Math.max(first, target)));
        }
        return canMove;
    }

    private void show(Place next, boolean atItsEnd) {
        PageSetup setup = next.page().setup();
        Desk before = desk();
        boolean leavesOwn = !pageMaps.contains(before.map.source().id());
        own = leavesOwn ? before : own;
        // A map's note speaks of its own settings, which the page may have changed.
        Scenario scenario = setup.scenario().withText(setup.scenario().title(), "");
        OpenMap map = new OpenMap(scenario, Source.of(next.page().title(), scenario), new Lineup(setup.compared(), 0));
        pageMap = map;
        pageMaps.add(map.source().id());
        bookmarks.put(origin, next.index);
        arrange(
                page -> workspace.document().open("Show " + next.page().title(), page),
                new Desk(
                        map, atItsEnd ? setup.until() : setup.step(), setup.overlay(), setup.byLine(), setup.values()));
        place.set(next);
        if (before.map.isUnsaved()) {
            workspace
                    .notices()
                    .confirm(
                            leavesOwn
                                    ? "Your map comes back when you close the lesson."
                                    : "Your changes are kept under File ▸ Unsaved maps.");
        }
    }

    /** Brings back the reader's own map with its undo, unless they have opened another meanwhile. */
    public void close() {
        pageMap = null;
        place.set(null);
        file.set(null);
        strayed.set(false);
        if (own != null && pageMaps.contains(workspace.document().map().source().id())) {
            arrange(map -> workspace.document().returnTo("Close the lesson", map), own);
        }
        own = null;
        pageMaps.clear();
    }

    private Desk desk() {
        Playhead head = timeline.playhead();
        return new Desk(
                workspace.document().map(),
                head == null ? 1 : head.step(),
                workspace.inspector().overlay().get(),
                timeline.byLine().get(),
                values.get());
    }

    private void arrange(Consumer<OpenMap> opening, Desk desk) {
        workspace.inspector().checkShown().set(false);
        opening.accept(desk.map);
        workspace.inspector().overlay().set(desk.overlay);
        timeline.byLine().set(desk.byLine);
        timeline.seek(desk.step);
        values.set(desk.values);
    }
}
