package org.starstep.scenario;

import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Heuristic;

/**
 * One event of a search on a grid, with the values that the cell has after it.
 *
 * @param cell the start, for an event that concerns no cell
 * @param g the channel's value; infinite where there is none
 * @param h the estimate in the direction of the channel's search; 0 on a channel that holds only a value
 */
public record Event(Channel channel, Change change, Cell cell, double g, double h, double f) {
    static Event of(Setup setup, Channel channel, Change change, int node, long value) {
        Scenario scenario = setup.scenario();
        Cell cell = node == Graph.NO_NODE ? scenario.start() : scenario.grid().cell(node);
        boolean backwards = channel == Channel.BACKWARD || setup.algorithm() == Algorithm.DSTAR_LITE;
        Heuristic heuristic = backwards ? setup.backward() : setup.query().heuristic();
        long h = change == Change.SET ? 0 : heuristic.estimate(node);
        if (value == Cost.INFINITE) {
            return new Event(
                    channel, change, cell, Double.POSITIVE_INFINITY, Cost.toDouble(h), Double.POSITIVE_INFINITY);
        }
        long g = channel.isCount() ? value * Cost.ONE : value;
        return new Event(channel, change, cell, Cost.toDouble(g), Cost.toDouble(h), Cost.toDouble(g + h));
    }
}
