package org.starstep.search;

/**
 * The work that a search has done.
 *
 * @param expanded nodes closed, again if reopened; the goal is not counted
 * @param inserted entries into the open set, with the start and each reopening
 * @param relaxed times that a g was set or lowered, without the start
 * @param reopened closed nodes that went back to the open set
 * @param openOps insertions, removals and decrease-keys on the open set
 * @param maxOpen the largest size of the open set
 * @param steps steps taken: the first opens the start, the last shows the outcome, and each other is one expansion
 */
public record Counters(
        long expanded, long inserted, long relaxed, long reopened, long openOps, int maxOpen, long steps) {}
