package org.starstep.scenario;

import org.starstep.grid.Cell;

/** How cells are shown to people. Files, options and JSON are always x, y. */
public enum Coordinates {
    XY,
    ROW_COL;

    public String name(Cell cell) {
        return (this == XY ? cell : new Cell(cell.y(), cell.x())).toString();
    }
}
