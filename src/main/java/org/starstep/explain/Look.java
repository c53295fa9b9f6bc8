package org.starstep.explain;

/**
 * One neighbour as an expansion saw it.
 *
 * @param way the direction to it, such as "north"; empty where there are no directions
 * @param cost the cost of the move to it; 0 if there is no such move
 * @param oldG its g beforehand
 */
record Look(String way, int node, Verdict verdict, long cost, long oldG) {}
