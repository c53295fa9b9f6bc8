package org.starstep.render;

import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.grid.Grid;
import org.starstep.scenario.Reopenings;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;

/**
 * The pixels of a map whose cells are a few pixels or less. Where a pixel covers several cells it looks at all of them,
 * so that a thin wall, the frontier and the path never drop out.
 */
final class CellRaster implements Surface.RowSource {
    private static final int HATCH_PITCH = 6;

    /** A single wall among many cells still darkens its pixel by this much. */
    private static final double THIN_WALL = 0.3;

    private final Grid grid;
    private final @Nullable Frame frame;

    // Pixel i covers the cells from element 2i up to element 2i + 1.
    private final int[] columnSpans;
    private final int[] rowSpans;

    /** By terrain, status bits and share of walls. */
    private final int[] colours;

    /** The same under each stain, made when it is first met. */
    private final int[][] stained = new int[Stain.COUNT][0];

    private final Palette palette;
    private final MapPicture picture;
    private final boolean wallsMayHide;
    private final boolean overlaid;

    /** These are tinted unless an overlay needs the colours. */
    private final @Nullable Reopenings reopenings;

    private final CellBlend blend;

    // The latest row of pixels, which the next repeats if it covers the same cells.
    private final int[] looks;
    private final int[] line;
    private final boolean[] hatched;

    CellRaster(Viewport view, MapPicture picture) {
        grid = picture.scenario().grid();
        Playhead playhead = picture.playhead();
        frame = playhead == null ? null : playhead.frame();
        Rectangle map = view.visibleMap();
        columnSpans = spans(map.x - view.x(0), map.width, view.cellSize(), grid.width());
        rowSpans = spans(map.y - view.y(0), map.height, view.cellSize(), grid.height());
        blend = new CellBlend(grid, frame, columnSpans);
        looks = new int[map.width];
        line = new int[map.width];
        hatched = new boolean[map.width];
        palette = picture.palette();
        this.picture = picture;
        Layer layer = picture.layer();
        wallsMayHide = frame != null && frame.trace().has(Channel.KNOWN);
        reopenings =
                playhead == null || layer.stains() ? null : playhead.recording().reopenings();
        overlaid = layer.stains() || picture.channels().stains() || (reopenings != null && reopenings.any());
        colours = colours(Stain.BLANK);
    }

    private static int[] spans(double offset, int pixels, double cell, int cells) {
        int[] spans = new int[2 * pixels];
        for (int i = 0; i < pixels; i++) {
            spans[2 * i] = Math.min(cells - 1, (int) ((offset + i + (cell >= 1 ? 0.5 : 0)) / cell));
            int end = cell >= 1 ? 0 : Math.min(cells, (int) ((offset + i + 1) / cell + 1e-9));
            spans[2 * i + 1] = Math.max(spans[2 * i] + 1, end);
        }
        for (int i = 1; cell < 1 && i < pixels; i++) {
            spans[2 * i - 1] = Math.max(spans[2 * i - 1], spans[2 * i]);
        }
        return spans;
    }

    private int[] colours(Stain stain) {
        int[] table = new int[CellBlend.LOOKS];
        for (int cost = 0; cost <= Grid.MAX_TERRAIN; cost++) {
            for (int bits = 0; bits <= CellBlend.STATUS_BITS; bits++) {
                CellLook look = CellLook.of(Status.ofBits(bits));
                boolean onTop = look == CellLook.PATH || look == CellLook.OPEN;
                int plain = look.dot(palette, Math.max(Grid.FREE, cost));
                int ground = onTop ? plain : stain.dot(palette, plain);
                for (int level = 0; level <= CellBlend.WALL_LEVELS; level++) {
                    double share =
                            level == 0 || onTop ? 0 : THIN_WALL + (1 - THIN_WALL) * level / CellBlend.WALL_LEVELS;
                    table[CellBlend.look(cost, bits, level)] = level == 0 || stain.equals(Stain.GHOST)
                            ? ground
                            : Palette.mix(ground, palette.wall(), share);
                }
            }
        }
        return table;
    }

    @Override
    public void row(int y, int[] pixels, int offset) {
        int top = rowSpans[2 * y];
        int rows = rowSpans[2 * y + 1] - top;
        if (y == 0 || top != rowSpans[2 * y - 2]) {
            blend.blend(top, rows, looks);
            for (int x = 0; x < line.length; x++) {
                line[x] = colours[looks[x]];
            }
            if (overlaid) {
                stainLine(top, rows);
            }
        }
        System.arraycopy(line, 0, pixels, offset, line.length);
        for (int x = 0; overlaid && x < line.length; x++) {
            if (hatched[x] && (x + y) % HATCH_PITCH > 1) {
                pixels[offset + x] = colours[looks[x]];
            }
        }
    }

    private void stainLine(int top, int rows) {
        Stain stain = null;
        for (int x = 0; x < line.length; x++) {
            int left = columnSpans[2 * x];
            if (x == 0 || left != columnSpans[2 * x - 2]) {
                boolean hidden = CellBlend.isWall(looks[x]) && !wallsMayHide;
                stain = hidden ? null : stain(left, columnSpans[2 * x + 1] - left, top, rows);
            }
            hatched[x] = stain != null && stain.kind() == Stain.Kind.HATCH;
            if (stain != null) {
                line[x] = stainedColours(stain)[looks[x]];
            }
        }
    }

    /** Of the cells under a pixel it asks those on the diagonal, which a line of marked cells can hardly miss. */
    private @Nullable Stain stain(int left, int width, int top, int height) {
        Stain stain = null;
        for (int i = 0; stain == null && frame != null && i < Math.min(width, height); i++) {
            int node = (top + i) * grid.width() + left + i;
            stain = reopenings != null && reopenings.includes(node, frame) ? Stain.FAULT : picture.stain(node, frame);
        }
        return stain;
    }

    private int[] stainedColours(Stain stain) {
        if (stained[stain.index()].length == 0) {
            stained[stain.index()] = colours(stain);
        }
        return stained[stain.index()];
    }
}
