package org.starstep.scenario;

/** A map with its two ends: a grid or a named graph. Its nodes are the numbers that searches and traces use. */
public sealed interface Board permits GridBoard, GraphBoard {
    int nodeCount();

    int startNode();

    int goalNode();

    /** A node's name as the user reads it. */
    String name(int node, Coordinates coordinates);

    /** About how much memory this board holds that another does not. */
    long bytesBeyond(Board other);
}
