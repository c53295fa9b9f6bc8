package org.starstep.bench;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntConsumer;
import org.starstep.explain.Playhead;
import org.starstep.render.Camera;
import org.starstep.ui.map.MapCanvas;
import org.starstep.ui.model.Timeline;

/** The frame rate of the real window on the Berlin map, as a share of an idle animation's in the same run. */
public final class FramesReport {
    private static final double WARM_UP_SECONDS = 2;
    private static final double SECONDS = 3;

    private final WindowDriver driver;
    private final Timeline timeline;
    private final MapCanvas canvas;
    private double idleGap;

    private FramesReport(WindowDriver driver) {
        this.driver = driver;
        timeline = driver.workspace.timeline();
        canvas = driver.window.canvas();
    }

    public static void main(String[] args) throws Exception {
        try (WindowDriver driver = new WindowDriver()) {
            driver.open(Path.of(args[0], "Berlin_0_1024.map.scen"));
            new FramesReport(driver).report();
        }
    }

    private void report() throws Exception {
        WindowDriver.run(() -> {
            var queries = driver.workspace.document().map().source().queries();
            var longest = queries.get(queries.size() - 1);
            driver.workspace.document().edit("", timeline.scenario().withEnds(longest.start(), longest.goal()));
        });
        driver.settle();
        int steps = WindowDriver.call(() -> timeline.playhead().recording().steps());
        idleGap = WindowDriver.mean(WindowDriver.pulses(SECONDS, pulse -> {}));
        System.out.printf(Locale.ROOT, "%,d steps; idle at %.1f frames a second%n%n", steps, 1000 / idleGap);
        System.out.println("| cell size | play | scrub | pan |\n|---|---|---|---|");
        Random random = new Random(1);
        for (double cell : new double[] {0, 3, 8, 20, 50, 110}) {
            WindowDriver.run(() -> lookAtFrontier(steps / 2, cell));
            System.out.print("| " + (cell == 0 ? "whole map" : (int) cell + " px") + " |");
            measure(pulse -> timeline.seek(steps / 2 + 300 * pulse));
            measure(pulse -> timeline.seek(1 + random.nextInt(steps)));
            WindowDriver.run(() -> timeline.seek(steps / 2));
            measure(pulse -> canvas.pan(6 * Math.cos(pulse / 20.0), 6 * Math.sin(pulse / 20.0)));
            System.out.println();
        }
        WindowDriver.run(() -> lookAtFrontier(steps / 2, 0));
        System.out.print("\nZooming through all sizes:");
        measure(pulse -> canvas.zoom(pulse / 56 % 2 == 0 ? 1.1 : 1 / 1.1));
        System.out.println();
    }

    /** Centres the view a little behind the current cell, where every cell has values to show. */
    private void lookAtFrontier(int step, double cell) {
        timeline.seek(step);
        canvas.camera().set(Camera.FIT);
        if (cell > 0) {
            Playhead playhead = timeline.playhead();
            int[] path = playhead.frame().pathTo(playhead.beat().current(), 30);
            var grid = timeline.scenario().grid();
            var centre = grid.cell(path[0]);
            canvas.camera()
                    .set(new Camera(
                            (cell + 0.5) / canvas.cellSize(),
                            (double) centre.x() / grid.width(),
                            (double) centre.y() / grid.height()));
        }
    }

    private void measure(IntConsumer eachPulse) throws Exception {
        WindowDriver.pulses(WARM_UP_SECONDS, eachPulse);
        double gap = WindowDriver.mean(WindowDriver.pulses(SECONDS, eachPulse));
        System.out.printf(Locale.ROOT, " %.0f%% |", 100 * idleGap / gap);
    }
}
