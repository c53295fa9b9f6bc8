package org.starstep.scenario;

import org.starstep.grid.Cell;
import org.starstep.search.Change;

/** One event of a search on a grid, with the values that the cell has after it. */
public record Event(Change change, Cell cell, double g, double h, double f) {}
