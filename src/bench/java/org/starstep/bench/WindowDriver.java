package org.starstep.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Stage;
import org.apache.commons.io.file.PathUtils;
import org.starstep.grid.Cell;
import org.starstep.render.Rehearsal;
import org.starstep.ui.MainWindow;
import org.starstep.ui.kit.FilePicker;
import org.starstep.ui.model.Workspace;

/** Opens the real window on a data folder of its own, and works it from another thread. */
final class WindowDriver implements AutoCloseable {
    final Path folder;
    final MainWindow window;
    final Workspace workspace;
    private final Stage stage;

    WindowDriver() throws Exception {
        System.setProperty("java.awt.headless", "true");
        CountDownLatch started = new CountDownLatch(1);
        Platform.startup(started::countDown);
        started.await();
        folder = Files.createTempDirectory("starstep-bench");
        stage = call(Stage::new);
        window = call(() -> new MainWindow(stage, folder, new FilePicker.Native()));
        workspace = window.workspace();
        settle();
        // It would slow the idle animation that everything is measured against.
        Rehearsal.finish();
    }

    static <T> T call(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        return task.get();
    }

    static void run(Runnable work) throws Exception {
        call(() -> {
            work.run();
            return null;
        });
    }

    void open(Path file) throws Exception {
        run(() -> window.open(file));
        settle();
        run(workspace.notices()::dismiss);
    }

    void settle() throws Exception {
        while (call(workspace::isBusy)) {
            Thread.sleep(5);
        }
    }

    /** Sends a mouse event to the middle of a cell. Call it on the JavaFX thread. */
    void mouse(EventType<MouseEvent> type, Cell cell) {
        Point2D at = window.canvas().localToScene(window.canvas().centreOf(cell));
        PickResult pick = new PickResult(window.canvas(), at.getX(), at.getY());
        window.canvas()
                .fireEvent(new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        0,
                        0,
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        true,
                        false,
                        false,
                        false,
                        false,
                        false,
                        pick));
    }

    /** Does something in every pulse for some seconds, and returns the milliseconds between the pulses. */
    static List<Double> pulses(double seconds, IntConsumer eachPulse) throws Exception {
        CompletableFuture<List<Double>> done = new CompletableFuture<>();
        List<Double> gaps = new ArrayList<>();
        long end = System.nanoTime() + (long) (seconds * 1e9);
        run(new AnimationTimer() {
            private long last;

            @Override
            public void handle(long ignored) {
                long now = System.nanoTime();
                if (last != 0) {
                    gaps.add((now - last) / 1e6);
                }
                last = now;
                if (now < end) {
                    eachPulse.accept(gaps.size());
                } else {
                    stop();
                    done.complete(gaps);
                }
            }
        }::start);
        return done.get();
    }

    static double mean(List<Double> values) {
        return values.stream().mapToDouble(value -> value).average().orElseThrow();
    }

    @Override
    public void close() throws IOException {
        CompletableFuture.runAsync(stage::hide, Platform::runLater).join();
        Platform.exit();
        PathUtils.deleteDirectory(folder);
    }
}
