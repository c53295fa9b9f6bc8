package org.starstep.grid.generate;

import org.starstep.grid.Cell;

/** A rectangle of cells. */
record Area(int left, int top, int width, int height) {
    /** The smallest area that holds both cells. */
    static Area spanning(Cell one, Cell other) {
        return new Area(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.abs(one.x() - other.x()) + 1,
                Math.abs(one.y() - other.y()) + 1);
    }

    boolean isWide() {
        return width > height;
    }

    int side(boolean alongX) {
        return alongX ? width : height;
    }

    /** The part between two offsets along one axis; the second is exclusive. */
    Area slice(boolean alongX, int from, int to) {
        return alongX ? new Area(left + from, top, to - from, height) : new Area(left, top + from, width, to - from);
    }

    Cell centre() {
        return new Cell(left + width / 2, top + height / 2);
    }

    void fill(Sketch sketch, int terrain) {
        sketch.fill(left, top, width, height, terrain);
    }
}
