package org.starstep.ui.model;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.concurrent.Task;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Playheads;
import org.starstep.graph.Interruption;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;

/** Searches again after each change to the document, off the JavaFX thread, and cancels the search before. */
final class Searcher {
    /** For this long the last picture stays whole, so that a quick search causes no flicker. Then the bare map shows. */
    private static final Duration GRACE = Duration.millis(50);

    private final ExecutorService thread = Executors.newSingleThreadExecutor(Jobs.daemons("Starstep search"));
    private final Runner runner = new Runner();
    private final Headroom headroom = new Headroom();
    private final PauseTransition grace = new PauseTransition(GRACE);
    private final ReadOnlyStringWrapper refusal = new ReadOnlyStringWrapper("");
    private final Document document;
    private final Timeline timeline;
    private final Jobs jobs;
    private @Nullable Task<Runnable> running;

    Searcher(Document document, Timeline timeline, Jobs jobs) {
        this.document = document;
        this.timeline = timeline;
        this.jobs = jobs;
        grace.setOnFinished(event -> showSearching());
    }

    ReadOnlyStringProperty refusal() {
        return refusal.getReadOnlyProperty();
    }

    boolean isBusy() {
        return running != null;
    }

    /** Searches the document's scenario as it now stands. */
    void search() {
        Task<Runnable> outdated = running;
        Scenario scenario = document.scenario();
        int step = timeline.wantedStep();
        Lineup lineup = document.map().lineup();
        Task<Runnable> task = Jobs.task("Searching", () -> {
            headroom.makeFor(scenario);
            return lineup.isComparing() ? prepare(scenario, lineup, step) : prepare(scenario, step);
        });
        refusal.set("");
        running = task;
        if (outdated != null) {
            outdated.cancel();
        }
        task.setOnSucceeded(event -> finish(task, task.getValue()));
        task.setOnFailed(event -> {
            if (task.equals(running) && task.getException() instanceof IllegalArgumentException refused) {
                refusal.set(refused.getMessage());
            }
            giveUp(task, Jobs.explain(task.getException()));
        });
        task.setOnCancelled(event -> giveUp(task, "The search was cancelled. Play or edit to search again."));
        jobs.start(task, thread);
        if (timeline.playhead() == null) {
            showSearching();
        } else {
            grace.play();
        }
    }

    /** Shows the document's map at once, without the search of the one before. */
    void showSearching() {
        timeline.showBare(document.scenario(), "Searching…");
    }

    /** Searches, and returns what shows the result. */
    private Runnable prepare(Scenario scenario, int step) {
        Recording recording = runner.record(scenario);
        Interruption.check();
        // A first pass to the end leaves the checkpoints that keep every later seek short.
        Playhead playhead = new Playhead(recording, recording.steps());
        playhead.seek(step);
        return () -> timeline.showSearch(playhead);
    }

    private Runnable prepare(Scenario scenario, Lineup lineup, int step) {
        Playheads playheads = new Playheads(Comparison.record(scenario, lineup.panes()), Integer.MAX_VALUE);
        playheads.seek(step);
        return () -> timeline.showComparison(playheads);
    }

    private void giveUp(Task<Runnable> task, String why) {
        finish(task, () -> {
            timeline.pause();
            timeline.showBare(document.scenario(), why);
        });
    }

    private void finish(Task<Runnable> task, Runnable show) {
        if (task.equals(running)) {
            running = null;
            grace.stop();
            show.run();
        }
    }

    void close() {
        running = null;
        grace.stop();
        thread.shutdownNow();
    }
}
