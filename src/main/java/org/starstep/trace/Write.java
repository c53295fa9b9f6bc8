package org.starstep.trace;

import org.starstep.search.Change;
import org.starstep.search.Channel;

/**
 * One recorded event, with the value and parent that it left its node with.
 *
 * @param index its place among all the writes of its trace
 * @param g the channel's value, which on the main channel is g
 */
public record Write(int index, Channel channel, Change change, int node, long g, int parent) {}
