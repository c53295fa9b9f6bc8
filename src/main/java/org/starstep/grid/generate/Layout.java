package org.starstep.grid.generate;

import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** A generated map. A path of straight moves joins its ends, which differ unless the map is a single cell. */
public record Layout(Grid grid, Cell start, Cell goal) {}
