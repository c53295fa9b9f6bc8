package org.starstep.grid;

/** The eight directions, in the default order of neighbours. North is up. */
public enum Direction {
    N(0, -1, "north"),
    E(1, 0, "east"),
    S(0, 1, "south"),
    W(-1, 0, "west"),
    NE(1, -1, "north-east"),
    SE(1, 1, "south-east"),
    SW(-1, 1, "south-west"),
    NW(-1, -1, "north-west");

    private static final Direction[] BY_OFFSET = {NW, N, NE, W, N, E, SW, S, SE};

    private final int dx;
    private final int dy;
    private final String word;

    Direction(int dx, int dy, String word) {
        this.dx = dx;
        this.dy = dy;
        this.word = word;
    }

    /** The direction of a move by -1, 0 or 1 columns and rows, not both 0. */
    public static Direction of(int dx, int dy) {
        return BY_OFFSET[3 * dy + dx + 4];
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public String word() {
        return word;
    }

    public boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }
}
