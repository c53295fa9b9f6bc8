package org.starstep.scenario;

/** What the heuristic setting holds: a name or a formula. */
public sealed interface HeuristicChoice permits NamedHeuristic, Formula {
    /** Whether an edit of the map can change its values. */
    default boolean dependsOnWalls() {
        return this instanceof Formula formula
                ? formula.syntax().variables().contains("perfect")
                : this == NamedHeuristic.PERFECT;
    }
}
