package org.starstep.scenario;

/** What the heuristic setting holds: a name or a formula. */
public sealed interface HeuristicChoice permits NamedHeuristic, Formula {}
