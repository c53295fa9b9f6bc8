package org.starstep.grid;

/** Which diagonal moves are legal. */
public enum Moves {
    /** None. */
    FOUR(3),
    /** Those with both cells beside them free. */
    EIGHT(2),
    /** Those with at least one cell beside them free. */
    EIGHT_CUT(1),
    /** All. */
    EIGHT_ANY(0);

    private final int freeSidesNeeded;

    Moves(int freeSidesNeeded) {
        this.freeSidesNeeded = freeSidesNeeded;
    }

    /** Whether a diagonal move is legal when this many of the two cells beside it are free. */
    public boolean allowsDiagonal(int freeSides) {
        return freeSides >= freeSidesNeeded;
    }
}
