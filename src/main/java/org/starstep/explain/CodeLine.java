package org.starstep.explain;

/** The parts of a best-first search, which are the lines of A*'s pseudocode. */
public enum CodeLine {
    START,
    LOOP,
    TAKE,
    GOAL_TEST,
    CLOSE,
    NEIGHBOUR,
    COMPARE,
    SET_G,
    OPEN,
    FAIL
}
