package org.starstep.grid;

/** A place on a grid: column, then row, from (0, 0) at the top left. */
public record Cell(int x, int y) {
    public Cell step(Direction direction) {
        return new Cell(x + direction.dx(), y + direction.dy());
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
