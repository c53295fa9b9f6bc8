package org.starstep.scenario;

import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Heuristic;

/**
 * One event of a search, with the values that the node has after it.
 *
 * @param node the start, for an event that concerns no node
 * @param g the channel's value; infinite where there is none
 * @param h the estimate in the direction of the channel's search; 0 on a channel that holds only a value
 */
public record Event(Scenario scenario, Channel channel, Change change, int node, double g, double h, double f) {
    /** The node on a grid. */
    public Cell cell() {
        return scenario.grid().cell(node);
    }

    /** The node as the user reads it. */
    public String name() {
        return scenario.name(node);
    }

    @Override
    public String toString() {
        return change + " " + name() + " on " + channel + ": g " + g + ", h " + h + ", f " + f;
    }

    static Event of(Setup setup, Channel channel, Change change, int node, long value) {
        Scenario scenario = setup.scenario();
        int subject = node == Graph.NO_NODE ? scenario.board().startNode() : node;
        boolean backwards = channel == Channel.BACKWARD || setup.algorithm() == Algorithm.DSTAR_LITE;
        Heuristic heuristic = backwards ? setup.backward() : setup.query().heuristic();
        long h = change == Change.SET ? 0 : heuristic.estimate(node);
        if (value == Cost.INFINITE) {
            return new Event(
                    scenario,
                    channel,
                    change,
                    subject,
                    Double.POSITIVE_INFINITY,
                    Cost.toDouble(h),
                    Double.POSITIVE_INFINITY);
        }
        long g = channel.isCount() ? value * Cost.ONE : value;
        return new Event(scenario, channel, change, subject, Cost.toDouble(g), Cost.toDouble(h), Cost.toDouble(g + h));
    }
}
