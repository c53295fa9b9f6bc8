package org.starstep.trace;

import org.starstep.search.Change;

/**
 * One recorded event, with the g and parent that it left its node with.
 *
 * @param index its place among all the writes of its trace
 */
public record Write(int index, Change change, int node, long g, int parent) {}
