package org.starstep.ui.model;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.PauseTransition;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import javafx.concurrent.Worker;
import javafx.util.Duration;
import org.starstep.io.AtomicFile;
import org.starstep.io.MapFileException;

/** Runs work off the JavaFX thread. Work that lasts is listed, so that the window can show it and offer to cancel. */
public final class Jobs {
    private static final Duration PATIENCE = Duration.millis(400);

    private final ObservableList<Task<?>> slow = FXCollections.observableArrayList();
    private final ExecutorService queue = Executors.newSingleThreadExecutor(daemons("Starstep files"));
    private final Set<Task<?>> unfinished = new HashSet<>();
    private final Notices notices;

    public Jobs(Notices notices) {
        this.notices = notices;
    }

    /** Makes threads that do not keep the program alive. */
    public static ThreadFactory daemons(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** A task for some work, which a cancel interrupts. */
    public static <T> Task<T> task(String title, Callable<T> work) {
        return new Task<>() {
            {
                updateTitle(title);
            }

            @Override
            protected T call() throws Exception {
                return work.call();
            }
        };
    }

    /** Why some work failed, in words for the user. */
    public static String explain(Throwable failure) {
        if (failure instanceof IOException io) {
            return AtomicFile.explain(io);
        }
        if (failure instanceof CancellationException) {
            return "It was cancelled.";
        }
        if (failure instanceof OutOfMemoryError) {
            return "There is not enough memory. Start Java with more, such as -Xmx4g.";
        }
        if (failure instanceof MapFileException || failure instanceof IllegalArgumentException) {
            return String.valueOf(failure.getMessage());
        }
        return unexpected(failure);
    }

    /** Logs an error of Starstep's own for whoever reports it, and returns what the user is told. */
    public static String unexpected(Throwable failure) {
        Logger.getLogger("org.starstep").log(Level.SEVERE, "Unexpected error", failure);
        return "Something went wrong inside Starstep. Your map is kept, and you can go on.";
    }

    public ObservableList<Task<?>> slow() {
        return slow;
    }

    /**
     * Queues some work, and hands its result to the JavaFX thread.
     *
     * @param title such as "Saving maze.grid"
     * @param ifFailed a sentence to stand before the cause of a failure, or nothing
     */
    public <T> void run(String title, String ifFailed, Callable<T> work, Consumer<T> then) {
        Task<T> task = task(title, work);
        task.setOnSucceeded(event -> then.accept(task.getValue()));
        task.setOnFailed(event -> notices.problem((ifFailed + " " + explain(task.getException())).strip()));
        start(task, queue);
    }

    /** Starts a task that has its own handlers, and perhaps its own progress. */
    public void start(Task<?> task, Executor executor) {
        PauseTransition wait = new PauseTransition(PATIENCE);
        wait.setOnFinished(event -> slow.add(task));
        task.stateProperty().addListener((state, before, now) -> {
            if (now == Worker.State.SUCCEEDED || now == Worker.State.FAILED || now == Worker.State.CANCELLED) {
                unfinished.remove(task);
                wait.stop();
                slow.remove(task);
            }
        });
        unfinished.add(task);
        wait.play();
        executor.execute(task);
    }

    boolean isBusy() {
        return !unfinished.isEmpty();
    }

    /** Lets queued work end, so that closing the window right after Save still saves. */
    public void close() {
        queue.shutdown();
        try {
            queue.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
