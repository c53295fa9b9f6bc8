package org.starstep.lesson.exercise;

import org.starstep.graph.Graph;
import org.starstep.scenario.Walk;

/**
 * Follows an answer through a search, for as long as the rules allow it.
 *
 * @param anyTie whether any of the nodes that tie for first may be taken
 * @param stopsEarly whether the search ends as soon as the goal is open
 */
record Replay(Walk walk, boolean anyTie, boolean stopsEarly) {
    static final int FITS = -1;

    /**
     * The index of the first node that is wrong or missing, or {@link #FITS}. The goal may be left off the end. The walk
     * is left where it stood before that node.
     */
    int firstWrong(int[] nodes) {
        walk.restart();
        int goal = walk.scenario().board().goalNode();
        for (int at = 0; at < nodes.length; at++) {
            if (!allows(nodes[at], goal)) {
                return at;
            }
            if (nodes[at] == goal) {
                return at + 1 == nodes.length ? FITS : at + 1;
            }
            walk.expand(nodes[at]);
        }
        return walk.next() == Graph.NO_NODE || allows(goal, goal) ? FITS : nodes.length;
    }

    private boolean allows(int node, int goal) {
        if (stopsEarly && walk.isOpen(goal)) {
            return node == goal;
        }
        int next = walk.next();
        if (next == Graph.NO_NODE || node == Graph.NO_NODE) {
            return false;
        }
        return node == next || (anyTie && walk.isOpen(node) && walk.areTied(node, next));
    }
}
