package org.starstep.render;

import java.awt.Rectangle;
import java.util.concurrent.atomic.AtomicBoolean;
import org.starstep.explain.Playhead;
import org.starstep.grid.Grid;
import org.starstep.scenario.Edits;
import org.starstep.scenario.Scenario;

/**
 * Paints unseen, so that Java has compiled the painter's loops before the window needs them. Otherwise the first picture of
 * a huge map would hold the window up for a third of a second.
 */
public final class Rehearsal {
    private static final int LEAST_CELLS = 1 << 21;
    private static final int SIDE = 1000;
    private static final int TIMES = 4;
    private static final AtomicBoolean DONE = new AtomicBoolean();

    private Rehearsal() {}

    /** Rehearses once in the life of the program, and only for a huge map. Call it off the window's thread. */
    public static void before(Scenario map) {
        if (map.board().nodeCount() < LEAST_CELLS || DONE.getAndSet(true)) {
            return;
        }
        Scenario sample = Edits.redraw(
                Edits.blank(SIDE, SIDE), Grid.of(SIDE, SIDE, (x, y) -> (x * y) % 7 == 1 ? Grid.WALL : Grid.FREE));
        MapPicture searched = MapPicture.of(new Playhead(sample.record(), SIDE), Theme.LIGHT.palette());
        MapPicture bare = new MapPicture(sample, null, searched.palette(), true, true, null, null);
        for (int time = 0; time < 2 * TIMES; time++) {
            int side = SIDE / (2 + time / 2);
            MapPainter.paint(
                    new PixelSurface(side, side),
                    Viewport.bare(Extent.of(sample), new Rectangle(side, side), 1),
                    time % 2 == 0 ? bare : searched);
        }
    }
}
