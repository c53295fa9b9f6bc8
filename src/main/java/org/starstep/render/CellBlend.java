package org.starstep.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.starstep.grid.Grid;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;

/**
 * Sums up the cells under each pixel of a row as one <em>look</em>: their highest terrain, all their states, and their share
 * of walls. Each loop runs along a whole row, which is several times as fast as a short loop for each pixel.
 */
final class CellBlend {
    static final int WALL_LEVELS = 16;
    static final int STATUS_BITS = 7;
    static final int LOOKS = look(Grid.MAX_TERRAIN + 1, 0, 0);

    // A packed column holds its states, above them one bit for its terrain, and above that its number of walls.
    private static final int TERRAIN_SHIFT = 3;
    private static final int WALL_SHIFT = 16;
    private static final int FLAGS = (1 << WALL_SHIFT) - 1;

    private final Grid grid;
    private final @Nullable Frame frame;
    private final int firstColumn;

    /** The j-th column under each pixel. Where a pixel has fewer, it is the last of {@link #packed}, which is empty. */
    private final int[][] samples;

    private final int[] widths;
    private final byte[] terrain;
    private final byte[] walls;
    private final int[] statuses;
    private final int[] statusRow;
    private final int[] packed;

    /** Pixel i covers the columns from element 2i of the spans up to element 2i + 1. */
    CellBlend(Grid grid, @Nullable Frame frame, int[] spans) {
        this.grid = grid;
        this.frame = frame;
        firstColumn = spans[0];
        int columns = spans[spans.length - 1] - firstColumn;
        widths = new int[spans.length / 2];
        Arrays.setAll(widths, x -> spans[2 * x + 1] - spans[2 * x]);
        samples = new int[Arrays.stream(widths).max().orElseThrow()][widths.length];
        for (int j = 0; j < samples.length; j++) {
            for (int x = 0; x < widths.length; x++) {
                samples[j][x] = j < widths[x] ? spans[2 * x] + j - firstColumn : columns;
            }
        }
        terrain = new byte[columns];
        walls = new byte[columns];
        statuses = new int[columns];
        statusRow = new int[columns];
        packed = new int[columns + 1];
    }

    static int look(int cost, int statusBits, int wallLevel) {
        return ((cost << TERRAIN_SHIFT) | statusBits) * 2 * WALL_LEVELS + wallLevel;
    }

    static boolean isWall(int look) {
        return (look & WALL_LEVELS) != 0;
    }

    /** Writes the look of each pixel that covers some rows of cells. */
    void blend(int top, int rows, int[] looks) {
        pack(top, rows);
        if (rows == 1 && samples.length == 1) {
            for (int column = 0; column < terrain.length; column++) {
                packed[column] = look(
                        terrain[column], packed[column] & STATUS_BITS, (packed[column] >>> WALL_SHIFT) * WALL_LEVELS);
            }
            int[] columns = samples[0];
            for (int x = 0; x < looks.length; x++) {
                looks[x] = packed[columns[x]];
            }
            return;
        }
        Arrays.fill(looks, 0);
        for (int[] columns : samples) {
            for (int x = 0; x < looks.length; x++) {
                int column = packed[columns[x]];
                looks[x] = (looks[x] + (column & ~FLAGS)) | (column & FLAGS);
            }
        }
        int[] levelsPerWall = new int[samples.length + 1];
        Arrays.setAll(levelsPerWall, width -> (WALL_LEVELS << WALL_SHIFT) / (rows * Math.max(1, width)));
        for (int x = 0; x < looks.length; x++) {
            int sum = looks[x];
            int cost = Integer.SIZE - 1 - TERRAIN_SHIFT - Integer.numberOfLeadingZeros(sum & FLAGS);
            int level = ((sum >>> WALL_SHIFT) * levelsPerWall[widths[x]] + FLAGS) >>> WALL_SHIFT;
            looks[x] = look(cost, sum & STATUS_BITS, level);
        }
    }

    private void pack(int top, int rows) {
        Arrays.fill(walls, (byte) 0);
        Arrays.fill(statuses, 0);
        for (int y = top; y < top + rows; y++) {
            grid.copyRow(y, firstColumn, terrain.length, terrain, 0);
            countWalls(terrain, walls);
            if (frame != null) {
                join(frame, Channel.MAIN, y);
            }
            if (frame != null && frame.trace().has(Channel.BACKWARD)) {
                join(frame, Channel.BACKWARD, y);
            }
        }
        grid.copyRow(top + rows / 2, firstColumn, terrain.length, terrain, 0);
        for (int column = 0; column < terrain.length; column++) {
            packed[column] = (statuses[column] & STATUS_BITS)
                    | (1 << (TERRAIN_SHIFT + terrain[column]))
                    | ((walls[column] & 0xFF) << WALL_SHIFT);
        }
    }

    /** It spoils the row. As two loops, the compiler can use vector instructions for it. */
    private static void countWalls(byte[] row, byte[] counts) {
        for (int i = 0; i < row.length; i++) {
            row[i]--;
        }
        for (int i = 0; i < row.length; i++) {
            counts[i] = (byte) (counts[i] - (row[i] >> 7));
        }
    }

    private void join(Frame from, Channel channel, int y) {
        int[] row = statusRow;
        int[] joined = statuses;
        from.copyStatusBits(channel, y * grid.width() + firstColumn, row, row.length);
        for (int i = 0; i < joined.length; i++) {
            joined[i] |= row[i];
        }
    }
}
