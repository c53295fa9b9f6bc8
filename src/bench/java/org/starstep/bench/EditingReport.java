package org.starstep.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import javafx.animation.AnimationTimer;
import javafx.scene.input.MouseEvent;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.generate.Generator;
import org.starstep.io.GeneratedMaps;
import org.starstep.io.MapText;
import org.starstep.scenario.Scenario;
import org.starstep.ui.model.Document;
import org.starstep.ui.model.Timeline;

/** How soon the real window answers an edit, in frames of an idle animation in the same run. */
public final class EditingReport {
    private static final int MOVES = 400;
    private static final int STROKES = 100;

    private final WindowDriver driver;
    private final Document document;
    private final Timeline timeline;
    private final Random random = new Random(1);
    private final double frame;
    private CompletableFuture<Long> shown = new CompletableFuture<>();

    private EditingReport(WindowDriver driver) throws Exception {
        this.driver = driver;
        document = driver.workspace.document();
        timeline = driver.workspace.timeline();
        frame = WindowDriver.mean(WindowDriver.pulses(2, pulse -> {}));
        // The canvas is drawn during layout, and the same pulse then renders it.
        WindowDriver.run(() -> driver.window.canvas().getScene().addPostLayoutPulseListener(() -> {
            if (timeline.playhead() != null && timeline.scenario().equals(document.scenario())) {
                shown.complete(System.nanoTime());
            }
        }));
    }

    public static void main(String[] args) throws Exception {
        try (WindowDriver driver = new WindowDriver()) {
            EditingReport report = new EditingReport(driver);
            report.dragging(Path.of(args[0], "brc202d.map"));
            report.largestMap();
        }
    }

    private void dragging(Path map) throws Exception {
        driver.open(map);
        WindowDriver.run(timeline::seekEnd);
        Scenario first = WindowDriver.call(document::scenario);
        long expanded = WindowDriver.call(() -> timeline.playhead().frame().expanded());
        System.out.printf(Locale.ROOT, "brc202d, at the end of a search of %,d expansions:%n", expanded);
        drag("dragging the goal for the first time", first.goal());
        WindowDriver.run(document::undo);
        driver.settle();
        drag("dragging the goal again", first.goal());
        List<Cell> path = first.solve().path();
        drag("drawing walls", path.get(path.size() * 9 / 10));
    }

    private void drag(String name, Cell from) throws Exception {
        List<Double> frames = new ArrayList<>();
        Cell at = from;
        WindowDriver.run(() -> driver.mouse(MouseEvent.MOUSE_PRESSED, from));
        Scenario before = WindowDriver.call(document::scenario);
        while (frames.size() < MOVES) {
            Direction way = Direction.values()[random.nextInt(8)];
            Cell to = at.step(way).step(way);
            if (!before.grid().isFree(to)) {
                continue;
            }
            at = to;
            Thread.sleep(random.nextInt(17));
            long start = System.nanoTime();
            CompletableFuture<Long> answer = WindowDriver.call(() -> {
                Scenario old = document.scenario();
                driver.mouse(MouseEvent.MOUSE_DRAGGED, to);
                shown = new CompletableFuture<>();
                return old.equals(document.scenario()) ? null : shown;
            });
            if (answer != null) {
                frames.add((answer.get() - start) / 1e6 / frame);
            }
        }
        WindowDriver.run(() -> driver.mouse(MouseEvent.MOUSE_RELEASED, from));
        frames.sort(null);
        System.out.printf(
                Locale.ROOT,
                "  %s: %.1f%% of %d moves within two frames; median %.1f, 95th percentile %.1f%n",
                name,
                100.0 * frames.stream().filter(count -> count <= 2).count() / MOVES,
                MOVES,
                frames.get(MOVES / 2),
                frames.get(MOVES * 95 / 100));
    }

    private void largestMap() throws Exception {
        Path file = driver.folder.resolve("largest.grid");
        MapText.save(
                GeneratedMaps.scenario(Generator.values()[0], 4096, 4096, 1, 0.2)
                        .with("moves", "8"),
                file);
        AtomicLong longest = watchForStalls();
        long start = System.nanoTime();
        driver.open(file);
        Scenario first = WindowDriver.call(document::scenario);
        WindowDriver.run(timeline::seekEnd);
        String size = WindowDriver.call(() -> String.format(
                Locale.ROOT,
                "%,d steps, %,d recorded",
                timeline.playhead().recording().result().counters().steps(),
                timeline.playhead().step()));
        System.out.printf(Locale.ROOT, "4096 × 4096 (%s): open in %.1f s%n", size, (System.nanoTime() - start) / 1e9);
        for (int edit = 0; edit < 2 * STROKES; edit++) {
            WindowDriver.run(edit < STROKES ? this::stroke : document::undo);
            // Most edits cancel the search before, as a user's would, and every tenth waits for its own.
            Thread.sleep(random.nextInt(200));
            if (edit % 10 == 9) {
                driver.settle();
                check(WindowDriver.call(() -> timeline.playhead() != null), WindowDriver.call(timeline::status));
            }
        }
        check(first.equals(WindowDriver.call(document::scenario)), "Undo did not lead back to the first map.");
        System.out.printf(
                Locale.ROOT,
                "  %d strokes and %d undos in a heap of %d MB; the JavaFX thread was held for at most %.1f frames%n",
                STROKES,
                STROKES,
                Runtime.getRuntime().maxMemory() >> 20,
                longest.get() / 1e6 / frame);
    }

    private void stroke() {
        Scenario before = document.scenario();
        while (document.scenario().equals(before)) {
            Cell from = new Cell(200 + random.nextInt(3700), 200 + random.nextInt(3700));
            driver.mouse(MouseEvent.MOUSE_PRESSED, from);
            driver.mouse(MouseEvent.MOUSE_DRAGGED, new Cell(from.x() + 150, from.y() - 150));
            driver.mouse(MouseEvent.MOUSE_RELEASED, from);
        }
    }

    private static AtomicLong watchForStalls() throws Exception {
        AtomicLong longest = new AtomicLong();
        WindowDriver.run(new AnimationTimer() {
            private long last = System.nanoTime();

            @Override
            public void handle(long ignored) {
                long now = System.nanoTime();
                longest.accumulateAndGet(now - last, Math::max);
                last = now;
            }
        }::start);
        return longest;
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
