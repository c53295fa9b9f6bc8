package org.starstep.render;

import java.util.List;
import org.starstep.explain.Playhead;
import org.starstep.graph.Cost;
import org.starstep.scenario.Recording;
import org.starstep.search.Change;
import org.starstep.trace.Write;

/**
 * What a cell has room for. As cells shrink, g and h go first, then f and the arrows. It is the same for all steps of a
 * search, so nothing jumps while it plays.
 *
 * @param fSize the size of f in pixels, or 0 if it is left out
 * @param ghSize the size of g and h, or 0
 * @param stacked whether g stands above h, because they are too long to stand side by side
 */
record CellDetail(double fSize, double ghSize, boolean stacked, boolean arrows) {
    private static final CellDetail NONE = new CellDetail(0, 0, false, false);

    // In points.
    private static final double LEAST_TEXT = 9.5;
    private static final double LEAST_CELL = 26;

    private static final int SAMPLES = 24;
    private static final double DIGIT_WIDTH = 0.64;
    private static final double POINT_WIDTH = 0.3;
    private static final double LETTER_WIDTH = 0.85;

    static CellDetail of(Viewport view, MapPicture picture) {
        Playhead playhead = picture.playhead();
        double cell = view.cellSize();
        if (playhead == null || cell < LEAST_CELL * view.scale()) {
            return NONE;
        }
        double least = LEAST_TEXT * view.scale();
        double width = widestValue(playhead.recording());
        double fSize = Math.min(0.33 * cell, 0.56 * cell / width);
        List<String> names = playhead.guide().columns();
        double named = width + LETTER_WIDTH + 0.42 * Math.max(0, names.get(1).length() - 1);
        double sideBySide = Math.min(0.155 * cell, 0.37 * cell / named);
        double stacked = Math.min(0.155 * cell, 0.6 * cell / named);
        boolean arrows = picture.arrows() && !picture.layer().liesBetween();
        if (!picture.values()) {
            return new CellDetail(0, 0, false, arrows);
        }
        boolean alone = picture.layer().isHeat() || names.get(0).isEmpty();
        if (!alone && sideBySide >= Math.max(least, 0.75 * stacked)) {
            return new CellDetail(fSize, sideBySide, false, arrows);
        }
        if (!alone && stacked >= least) {
            return new CellDetail(Math.min(fSize, 0.23 * cell), stacked, true, arrows);
        }
        double size = Math.min(0.36 * cell, Math.max(0.56 * cell / width, Math.min(least, 0.74 * cell / width)));
        return size >= least ? new CellDetail(size, 0, false, arrows) : NONE;
    }

    /** The width of a long value of this search, in units of the font's size, from a sample of its steps. */
    private static double widestValue(Recording recording) {
        int wholeDigits = 1;
        int decimals = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            // The last step is left out, since it may hold a very long path.
            int step = 1 + (int) ((long) Math.max(0, recording.steps() - 2) * sample / (SAMPLES - 1));
            for (Write write : recording.trace().writesOf(step, SAMPLES)) {
                if (write.change() == Change.SET || write.g() == Cost.INFINITE) {
                    continue;
                }
                long f = write.g() + recording.round(0).h(write.channel(), write.node());
                wholeDigits = Math.max(wholeDigits, Long.toString(f / Cost.ONE).length());
                decimals = Math.max(decimals, Math.max(decimals(f), decimals(write.g())));
            }
        }
        return (wholeDigits + decimals) * DIGIT_WIDTH + (decimals > 0 ? POINT_WIDTH : 0);
    }

    private static int decimals(long cost) {
        return cost % Cost.ONE == 0 ? 0 : cost % (Cost.ONE / 10) == 0 ? 1 : 2;
    }

    boolean hasValues() {
        return fSize > 0;
    }
}
