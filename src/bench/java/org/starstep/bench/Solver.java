package org.starstep.bench;

import org.starstep.grid.Cell;

/** One library's A* on one map, with its graph already built. */
interface Solver {
    /** The cost of the path that it finds. */
    double cost(Cell start, Cell goal);
}
