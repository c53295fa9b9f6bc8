package org.starstep.render;

import java.awt.Rectangle;
import java.util.Arrays;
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
    private static final int WALL_LEVELS = 16;
    private static final int STATUS_BITS = 7;
    private static final int HATCH_PITCH = 6;

    /** A single wall among many cells still darkens its pixel by this much. */
    private static final double THIN_WALL = 0.3;

    private final Grid grid;
    private final @Nullable Frame frame;
    private final int firstColumn;
    private final int columns;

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

    // The rows of cells under one row of pixels, merged column by column.
    private final byte[] terrain;
    private final byte[] walls;
    private final int[] statuses;
    private final byte[] terrainRow;
    private final int[] statusRow;

    CellRaster(Viewport view, MapPicture picture) {
        grid = picture.scenario().grid();
        Playhead playhead = picture.playhead();
        frame = playhead == null ? null : playhead.frame();
        Rectangle map = view.visibleMap();
        columnSpans = spans(map.x - view.x(0), map.width, view.cellSize(), grid.width());
        rowSpans = spans(map.y - view.y(0), map.height, view.cellSize(), grid.height());
        firstColumn = columnSpans[0];
        columns = columnSpans[columnSpans.length - 1] - firstColumn;
        terrain = new byte[columns];
        walls = new byte[columns];
        statuses = new int[columns];
        terrainRow = new byte[columns];
        statusRow = new int[columns];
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
        int[] table = new int[(Grid.MAX_TERRAIN + 1) * (STATUS_BITS + 1) * (WALL_LEVELS + 1)];
        for (int cost = 0; cost <= Grid.MAX_TERRAIN; cost++) {
            for (int bits = 0; bits <= STATUS_BITS; bits++) {
                CellLook look = CellLook.of(Status.ofBits(bits));
                boolean onTop = look == CellLook.PATH || look == CellLook.OPEN;
                int plain = look.dot(palette, Math.max(Grid.FREE, cost));
                int ground = onTop ? plain : stain.dot(palette, plain);
                for (int level = 0; level <= WALL_LEVELS; level++) {
                    double share = level == 0 || onTop ? 0 : THIN_WALL + (1 - THIN_WALL) * level / WALL_LEVELS;
                    table[index(cost, bits, level)] = level == 0 || stain.equals(Stain.GHOST)
                            ? ground
                            : Palette.mix(ground, palette.wall(), share);
                }
            }
        }
        return table;
    }

    private static int index(int cost, int statusBits, int wallLevel) {
        return (cost * (STATUS_BITS + 1) + (statusBits & STATUS_BITS)) * (WALL_LEVELS + 1) + wallLevel;
    }

    @Override
    public void row(int y, int[] pixels, int offset) {
        int top = rowSpans[2 * y];
        int rows = rowSpans[2 * y + 1] - top;
        if (y == 0 || top != rowSpans[2 * y - 2]) {
            merge(top, rows);
        }
        for (int x = 0; 2 * x < columnSpans.length; x++) {
            int from = columnSpans[2 * x] - firstColumn;
            int to = columnSpans[2 * x + 1] - firstColumn;
            int wallCount = 0;
            int bits = 0;
            int cost = 0;
            for (int column = from; column < to; column++) {
                wallCount += walls[column] & 0xFF;
                bits |= statuses[column];
                cost = Math.max(cost, terrain[column]);
            }
            int cells = rows * (to - from);
            int look = index(cost, bits, (wallCount * WALL_LEVELS + cells - 1) / cells);
            Stain stain = overlaid && (wallCount < cells || wallsMayHide)
                    ? stain(firstColumn + from, to - from, top, rows)
                    : null;
            boolean betweenStripes = stain != null && stain.kind() == Stain.Kind.HATCH && (x + y) % HATCH_PITCH > 1;
            pixels[offset + x] = (stain == null || betweenStripes ? colours : stainedColours(stain))[look];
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

    /** These loops work on whole arrays in step, so that the compiler can use vector instructions. */
    private void merge(int top, int rows) {
        Arrays.fill(walls, (byte) 0);
        Arrays.fill(statuses, 0);
        grid.copyRow(top + rows / 2, firstColumn, columns, terrain, 0);
        for (int y = top; y < top + rows; y++) {
            grid.copyRow(y, firstColumn, columns, terrainRow, 0);
            countWalls(terrainRow, walls);
            if (frame != null) {
                frame.copyStatusBits(y * grid.width() + firstColumn, statusRow, columns);
                join(statusRow, statuses);
            }
            if (frame != null && frame.trace().has(Channel.BACKWARD)) {
                frame.copyStatusBits(Channel.BACKWARD, y * grid.width() + firstColumn, statusRow, columns);
                join(statusRow, statuses);
            }
        }
    }

    private static void countWalls(byte[] row, byte[] counts) {
        for (int i = 0; i < counts.length; i++) {
            counts[i] = (byte) (counts[i] - ((byte) (row[i] - 1) >> 7));
        }
    }

    private static void join(int[] row, int[] joined) {
        for (int i = 0; i < joined.length; i++) {
            joined[i] |= row[i];
        }
    }
}
