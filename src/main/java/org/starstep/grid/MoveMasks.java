package org.starstep.grid;

/** Sets of moves as bytes, in which bit i stands for the i-th direction of the rules. */
final class MoveMasks {
    private MoveMasks() {}

    /** The legal moves of every cell. It slides a 3 × 3 window along each row and looks the window up in a table. */
    static byte[] legal(byte[] terrain, int width, MoveRules rules) {
        byte[] movesOfWindow = new byte[1 << 9];
        for (int window = 0; window < movesOfWindow.length; window++) {
            movesOfWindow[window] = movesIn(window, rules);
        }
        int height = terrain.length / width;
        byte[] moves = new byte[terrain.length];
        // For each column, whether the cell above, at and below the row is free. One more column stays a wall.
        byte[] columns = new byte[width + 1];
        for (int y = -1; y < height; y++) {
            boolean hasRowBelow = y + 1 < height;
            for (int x = 0; x < width; x++) {
                int freeBelow = hasRowBelow ? -terrain[(y + 1) * width + x] >>> 31 : 0;
                columns[x] = (byte) ((columns[x] >> 1) | (freeBelow << 2));
            }
            int window = columns[0] << 6;
            for (int x = 0; y >= 0 && x < width; x++) {
                window = (window >> 3) | (columns[x + 1] << 6);
                moves[y * width + x] = movesOfWindow[window];
            }
        }
        return moves;
    }

    private static byte movesIn(int window, MoveRules rules) {
        int moves = 0;
        for (int i = 0; i < rules.order().size(); i++) {
            Direction direction = rules.order().get(i);
            int freeSides = free(window, direction.dx(), 0) + free(window, 0, direction.dy());
            if (!direction.isDiagonal() || rules.moves().allowsDiagonal(freeSides)) {
                moves |= (free(window, 0, 0) & free(window, direction.dx(), direction.dy())) << i;
            }
        }
        return (byte) moves;
    }

    private static int free(int window, int dx, int dy) {
        return (window >> (3 * (dx + 1) + dy + 1)) & 1;
    }
}
