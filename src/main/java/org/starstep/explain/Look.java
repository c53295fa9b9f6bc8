package org.starstep.explain;

import org.starstep.grid.Direction;

/**
 * One neighbour as an expansion saw it.
 *
 * @param cost the cost of the move to it; 0 if there is no such move
 * @param oldG its g beforehand
 */
record Look(Direction direction, int node, Verdict verdict, long cost, long oldG) {}
