package org.starstep.render;

import java.awt.Rectangle;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Runner;
import org.starstep.scenario.Scenario;

/**
 * Searches and paints unseen, so that Java has compiled those loops before the window needs them. Otherwise the first
 * moves of a drag would lag, and the first picture of a huge map would hold the window up for a third of a second.
 */
public final class Rehearsal {
    private static final int HUGE = 1 << 21;
    private static final int SIDE = 400;
    private static final int TIMES = 24;
    private static final int TIMES_WHEN_HUGE = 8;
    private static final Palette PALETTE = Theme.LIGHT.palette();
    private static final AtomicBoolean SEEN_HUGE = new AtomicBoolean();
    private static final AtomicBoolean BEGUN = new AtomicBoolean();
    private static final CompletableFuture<Void> OVER = new CompletableFuture<>();

    private Rehearsal() {}

    /** Begins in the background, once in the life of the program. */
    public static void begin() {
        if (!BEGUN.getAndSet(true)) {
            Thread thread = new Thread(Rehearsal::rehearse, "Starstep rehearsal");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Rehearses with the first huge map itself, whose long rows take other loops. Call it off the window's thread. */
    public static Scenario before(Scenario map) {
        if (map.board().nodeCount() >= HUGE && !SEEN_HUGE.getAndSet(true)) {
            finish();
            for (int time = 0; time < TIMES_WHEN_HUGE; time++) {
                paint(MapPicture.bare(map, PALETTE), 2 * SIDE - time);
            }
        }
        return map;
    }

    /** Returns when the rehearsal is over. */
    public static void finish() {
        begin();
        OVER.join();
    }

    private static void rehearse() {
        try {
            Grid grid = Grid.of(SIDE, SIDE, (x, y) -> x % 31 == 30 && (x + y) % 97 > 9 ? Grid.WALL : Grid.FREE);
            Runner runner = new Runner();
            for (int time = 0; time < TIMES; time++) {
                Scenario sample = Scenario.of(grid, new Cell(0, time), new Cell(SIDE - 1, SIDE / 2))
                        .with("moves", time % 4 == 0 ? "4" : "8");
                // Pixels that cover several cells and cells that cover several pixels take different loops.
                paint(
                        time % 4 == 1
                                ? MapPicture.bare(sample, PALETTE)
                                : MapPicture.of(new Playhead(runner.record(sample), Integer.MAX_VALUE), PALETTE),
                        time % 3 == 0 ? 2 * SIDE : SIDE / (2 + time % 5));
            }
        } finally {
            OVER.complete(null);
        }
    }

    private static void paint(MapPicture picture, int side) {
        Viewport view = Viewport.bare(Extent.of(picture.scenario()), new Rectangle(side, side), 1);
        MapPainter.paint(new PixelSurface(side, side), view, picture);
    }
}
