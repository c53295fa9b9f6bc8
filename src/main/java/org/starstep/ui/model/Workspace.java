package org.starstep.ui.model;

import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Scenario;

/** The state of one window, wired together. */
public final class Workspace {
    private final Notices notices = new Notices();
    private final Jobs jobs = new Jobs(notices);
    private final ObjectProperty<@Nullable Integer> pointed = new SimpleObjectProperty<>();
    private final Document document;
    private final Timeline timeline;
    private final Searcher searcher;
    private final Inspector inspector;

    public Workspace(OpenMap first) {
        document = new Document(first);
        timeline = new Timeline(first.scenario());
        inspector = new Inspector(timeline, jobs, notices);
        searcher = new Searcher(document, timeline, jobs);
        document.mapProperty().addListener((property, before, now) -> mapChanged(before, now));
        searcher.search();
    }

    private void mapChanged(OpenMap before, OpenMap now) {
        notices.mapChanged();
        if (!now.isSameMap(before)) {
            timeline.rewind();
            searcher.showSearching();
            searcher.search();
        } else if (!now.searches().equals(before.searches())) {
            searcher.search();
        }
    }

    public Document document() {
        return document;
    }

    public Timeline timeline() {
        return timeline;
    }

    /** Whether a search or other background work is under way. */
    public boolean isBusy() {
        return jobs.isBusy();
    }

    public Inspector inspector() {
        return inspector;
    }

    /** Why the scenario as it stands cannot be searched; empty if it can. */
    public ReadOnlyStringProperty refusal() {
        return searcher.refusal();
    }

    public Notices notices() {
        return notices;
    }

    public Jobs jobs() {
        return jobs;
    }

    /** The node that is pointed at, on the map or in a table. */
    public ObjectProperty<@Nullable Integer> pointed() {
        return pointed;
    }

    /** Plays or pauses, and first searches again if the last search was cancelled. */
    public void togglePlay(int towards) {
        if (timeline.playhead() == null && !searcher.isBusy()) {
            searcher.search();
        }
        timeline.togglePlay(towards);
    }

    /** Makes an edit that may take long on a big map. If the map is edited meanwhile, it is made again on top. */
    public void editInBackground(String name, UnaryOperator<Scenario> change) {
        inBackground(name, change, false);
    }

    /** The same for a change of cells, which may be a round. */
    public void drawInBackground(String name, UnaryOperator<Scenario> change) {
        inBackground(name, change, true);
    }

    private void inBackground(String name, UnaryOperator<Scenario> change, boolean mayBeRound) {
        OpenMap base = document.map();
        Revision revision = new Revision(this, mayBeRound);
        jobs.run("Editing the map", "", () -> change.apply(revision.map()), changed -> {
            if (document.map().equals(base)) {
                revision.apply(name, changed);
            } else if (document.map().isSameMap(base)) {
                inBackground(name, change, mayBeRound);
            }
        });
    }

    /** Begins an edit of the map that is on show. */
    public Revision revise() {
        return new Revision(this, true);
    }

    /** The document's map, after the rounds up to the one on show. */
    public Scenario shownMap() {
        return timeline.inRoundOnShow(document.scenario());
    }

    public void close() {
        timeline.pause();
        searcher.close();
        inspector.close();
        jobs.close();
    }
}
