package org.starstep.ui.lab;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;
import org.starstep.lab.Experiment;
import org.starstep.lab.Lab;
import org.starstep.lab.Results;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Notices;

/** Runs the experiment of the form whenever it changes. Results that the form has moved on from are marked stale. */
final class LabSession {
    private final Executor thread = Executors.newSingleThreadExecutor(Jobs.daemons("Starstep experiment"));
    private final ObjectProperty<@Nullable Results> results = new SimpleObjectProperty<>();
    private final BooleanProperty stale = new SimpleBooleanProperty(true);
    private final Jobs jobs;
    private final Notices notices;
    private @Nullable Task<Results> running;

    LabSession(Jobs jobs, Notices notices) {
        this.jobs = jobs;
        this.notices = notices;
    }

    ObservableValue<@Nullable Results> results() {
        return results;
    }

    BooleanProperty stale() {
        return stale;
    }

    void run(Experiment experiment) {
        abandon();
        notices.dismiss();
        Results last = results.get();
        if (last != null && last.experiment().equals(experiment)) {
            stale.set(false);
            return;
        }
        Task<Results> task = new Task<>() {
            {
                updateTitle("Running the experiment");
            }

            @Override
            protected Results call() {
                return Lab.run(experiment, Runtime.getRuntime().availableProcessors(), done -> updateProgress(done, 1));
            }
        };
        task.setOnSucceeded(event -> {
            results.set(task.getValue());
            stale.set(false);
        });
        task.setOnFailed(event -> notices.problem(Jobs.explain(task.getException())));
        task.setOnCancelled(event ->
                notices.tell("The experiment was cancelled.", new Notices.Offer("Run again", () -> run(experiment))));
        running = task;
        jobs.start(task, thread);
    }

    /** Says why the form holds no experiment. */
    void refuse(String problem) {
        abandon();
        notices.problem(problem);
    }

    /** Ends the run that is under way, unheard. */
    void abandon() {
        stale.set(true);
        if (running != null) {
            running.setOnSucceeded(null);
            running.setOnFailed(null);
            running.setOnCancelled(null);
            running.cancel();
        }
    }
}
