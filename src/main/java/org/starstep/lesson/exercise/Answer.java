package org.starstep.lesson.exercise;

import java.util.List;

/** An order of expansions, as a student gave it. */
record Answer(List<Entry> entries) {
    /**
     * One node of an answer. A cell that is off the map is {@link Graph#NO_NODE}.
     *
     * @param swapped the node that it is if its two coordinates are read the other way round
     */
    record Entry(int node, int swapped, String name) {}

    int[] nodes(boolean swapped) {
        int[] nodes = new int[entries.size()];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = swapped ? entries.get(i).swapped : entries.get(i).node;
        }
        return nodes;
    }

    boolean beginsWith(int node) {
        return !entries.isEmpty() && (entries.get(0).node == node || entries.get(0).swapped == node);
    }
}
