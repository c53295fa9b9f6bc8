package org.starstep.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Scenario;

/** The open map with its undo history. Opening another map is an edit like any other, so it too can be undone. */
public final class Document {
    /** The oldest edits are forgotten once the history holds this share of the heap. */
    private static final int HEAP_SHARES = 6;

    /** A state, with the name of the edit that led to it and the memory that it added. */
    private record Entry(String edit, OpenMap map, long bytes) {}

    private final List<Entry> history = new ArrayList<>();
    private final ReadOnlyObjectWrapper<OpenMap> map = new ReadOnlyObjectWrapper<>();
    private int at;
    private @Nullable Object gesture;

    public Document(OpenMap first) {
        history.add(new Entry("", first, 0));
        map.set(first);
    }

    public ReadOnlyObjectProperty<OpenMap> mapProperty() {
        return map.getReadOnlyProperty();
    }

    /** Calls a listener now, and after each change to the map or its history. */
    public void watch(Runnable listener) {
        map.subscribe(now -> listener.run());
    }

    public OpenMap map() {
        return map.get();
    }

    public Scenario scenario() {
        return map().scenario();
    }

    /** Changes the map. The name completes "Undo …". */
    public void edit(String name, Scenario scenario) {
        edit(name, scenario, new Object());
    }

    /** Changes the map as part of a gesture, all of whose changes are one undo. */
    public void edit(String name, Scenario scenario, Object partOf) {
        if (scenario.equals(scenario())) {
            return;
        }
        boolean continues = partOf.equals(gesture);
        if (continues) {
            history.remove(at--);
        }
        if (continues && scenario.equals(history.get(at).map.scenario())) {
            moveTo(at);
        } else {
            push(name, map().with(scenario));
            gesture = partOf;
        }
    }

    /** Begins, changes or ends a comparison. */
    public void compare(String name, Lineup lineup) {
        if (!lineup.equals(map().lineup())) {
            push(name, map().with(lineup));
        }
    }

    /** Gives the controls to another pane of the comparison. That is nothing to undo. */
    public void select(int pane) {
        Entry entry = history.get(at);
        Lineup lineup = entry.map.lineup();
        if (lineup.isComparing() && pane != lineup.selected()) {
            history.set(at, new Entry(entry.edit, entry.map.with(lineup.selecting(pane)), entry.bytes));
            moveTo(at);
        }
    }

    public void open(String name, OpenMap other) {
        push(name, other);
    }

    /** Goes back to an earlier state and forgets all that came after. One that is forgotten itself is opened again. */
    public void returnTo(String name, OpenMap earlier) {
        int index = history.subList(0, at + 1).stream().map(Entry::map).toList().lastIndexOf(earlier);
        if (index < 0) {
            open(name, earlier);
        } else {
            history.subList(index + 1, history.size()).clear();
            moveTo(index);
        }
    }

    /** Tells every state of a map that it now has a file, which holds this scenario. */
    public void saved(Source source) {
        history.replaceAll(entry -> entry.map.source().id().equals(source.id())
                ? new Entry(entry.edit, new OpenMap(entry.map.scenario(), source, entry.map.lineup()), entry.bytes)
                : entry);
        map.set(history.get(at).map);
    }

    /** Whether this map, or one that was left for it, is unsaved. */
    public boolean hasUnsavedWork() {
        return map().isUnsaved()
                || IntStream.range(0, at)
                        .anyMatch(i -> !history.get(i).map.isSameMap(history.get(i + 1).map)
                                && history.get(i).map.isUnsaved());
    }

    public Optional<String> undoName() {
        return at == 0 ? Optional.empty() : Optional.of(history.get(at).edit);
    }

    public Optional<String> redoName() {
        return at + 1 == history.size() ? Optional.empty() : Optional.of(history.get(at + 1).edit);
    }

    public void undo() {
        moveTo(Math.max(0, at - 1));
    }

    public void redo() {
        moveTo(Math.min(history.size() - 1, at + 1));
    }

    private void push(String name, OpenMap next) {
        history.subList(at + 1, history.size()).clear();
        long bytes = next.scenario()
                .board()
                .bytesBeyond(history.get(at).map.scenario().board());
        history.add(new Entry(name, next, bytes));
        long held = history.stream().mapToLong(Entry::bytes).sum();
        while (history.size() > 2 && held > Runtime.getRuntime().maxMemory() / HEAP_SHARES) {
            held -= history.remove(0).bytes;
        }
        moveTo(history.size() - 1);
    }

    private void moveTo(int index) {
        at = index;
        gesture = null;
        map.set(history.get(at).map);
    }
}
