package org.starstep.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;
import org.starstep.analysis.Audit;
import org.starstep.explain.AuditReport;
import org.starstep.explain.EstimateTable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Playheads;
import org.starstep.render.Layer;
import org.starstep.render.Overlay;
import org.starstep.scenario.Course;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Survey;

/**
 * Works out the audit, the overlay and the chart for the searches on show, one of each for each pane. Each list is empty
 * until it is known, and never belongs to an earlier search.
 */
public final class Inspector {
    /** Work on this many nodes and steps fits in a frame. It is done at once, so that nothing flickers during a drag. */
    private static final int INSTANT = 4_000;

    /** The chart waits for a drag to rest, so that it neither flickers nor holds up the searches. */
    private static final int CHART_DELAY_MILLIS = 120;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(Jobs.daemons("Starstep audit"));
    private final ObjectProperty<Overlay> overlay = new SimpleObjectProperty<>(Overlay.NONE);
    private final BooleanProperty checkShown = new SimpleBooleanProperty();
    private final Finding<Audit> audits = new Finding<>("Checking the heuristic", 0);
    private final Finding<Layer> layers = new Finding<>("Preparing the overlay", 0);
    private final Finding<Course> courses = new Finding<>("Preparing the chart", CHART_DELAY_MILLIS);
    private final Finding<EstimateTable> estimates = new Finding<>("Finding the true costs", 0);
    private final Timeline timeline;
    private final Jobs jobs;
    private final Notices notices;
    private List<Playhead> inspected = List.of();
    private List<Survey> surveys = List.of();

    Inspector(Timeline timeline, Jobs jobs, Notices notices) {
        this.notices = notices;
        this.timeline = timeline;
        this.jobs = jobs;
        overlay.subscribe(this::findLayers);
        timeline.watch(() -> {
            if (!timeline.playheads().equals(inspected) || isInAnotherRound()) {
                inspect();
            }
        });
    }

    public ObjectProperty<Overlay> overlay() {
        return overlay;
    }

    /** Whether the audit's findings stand beside the map. */
    public BooleanProperty checkShown() {
        return checkShown;
    }

    public ObservableValue<List<Audit>> audits() {
        return audits.found;
    }

    public ObservableValue<List<Layer>> layers() {
        return layers.found;
    }

    public ObservableValue<List<Course>> courses() {
        return courses.found;
    }

    public ObservableValue<List<EstimateTable>> estimateTables() {
        return estimates.found;
    }

    /** The table of h against h* of a graph that is on show under a heuristic, if it is known. */
    public Optional<EstimateTable> estimates(Scenario scenario) {
        return estimates.found.get().stream()
                .filter(table -> table.recording().algorithm().usesHeuristic()
                        && table.recording().scenario().equals(scenario))
                .findFirst();
    }

    /** The audit of one pane in words, if it is known. */
    public Optional<AuditReport> report(int pane) {
        List<Audit> known = audits.found.get();
        return pane < known.size()
                ? Optional.of(
                        new AuditReport(inForce(surveys.get(pane).recording().scenario()), known.get(pane)))
                : Optional.empty();
    }

    private static Scenario inForce(Scenario scenario) {
        return scenario.withSettings(scenario.settings().inForce());
    }

    /** Starts afresh, as after a cancel. */
    public void inspect() {
        Stream.of(audits, layers, courses, estimates).forEach(Finding::forget);
        inspected = timeline.playheads();
        List<Survey> now =
                inspected.stream().map(head -> new Survey(head.recording())).toList();
        surveys = now;
        audits.find(() -> now.stream().map(Survey::audit).toList());
        if (timeline.scenario().isGraph()) {
            estimates.find(() -> now.stream().map(EstimateTable::new).toList());
        }
        findLayers();
        courses.find(() -> now.stream().map(Survey::recording).map(Course::of).toList());
    }

    /** Each round of changes has a map of its own. */
    private boolean isInAnotherRound() {
        return inspected.size() == 1
                && inspected.get(0).recording().round()
                        != surveys.get(0).recording().round();
    }

    private void findLayers() {
        Overlay wanted = overlay.get();
        List<Survey> now = surveys;
        Playheads compared = timeline.compared();
        layers.forget();
        if (wanted != Overlay.NONE) {
            layers.find(() -> wanted.layers(now, compared == null ? null : compared.comparison()));
        }
    }

    private boolean isInstant() {
        return surveys.stream()
                        .map(Survey::recording)
                        .mapToLong(one -> (long) one.query().graph().nodeCount() + one.steps())
                        .sum()
                <= INSTANT;
    }

    void close() {
        thread.shutdownNow();
    }

    private final class Finding<T> {
        private final ObjectProperty<List<T>> found = new SimpleObjectProperty<>(List.of());
        private final String title;
        private final int delayMillis;
        private @Nullable Task<List<T>> running;

        Finding(String title, int delayMillis) {
            this.title = title;
            this.delayMillis = delayMillis;
        }

        void forget() {
            if (running != null) {
                running.cancel();
                running = null;
            }
            found.set(List.of());
        }

        void find(Supplier<List<T>> work) {
            if (isInstant()) {
                found.set(surveys.isEmpty() ? List.of() : work.get());
                return;
            }
            Task<List<T>> task = Jobs.task(title, () -> {
                Thread.sleep(delayMillis);
                return work.get();
            });
            running = task;
            task.setOnSucceeded(event -> {
                if (task.equals(running)) {
                    found.set(task.getValue());
                }
            });
            task.setOnFailed(event -> notices.problem(title + " failed. " + Jobs.explain(task.getException())));
            jobs.start(task, thread);
        }
    }
}
