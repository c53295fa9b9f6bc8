package org.starstep.explain;

import java.util.List;
import java.util.Map;
import org.starstep.graph.Cost;
import org.starstep.scenario.Settings;
import org.starstep.search.TieBreak;

/** The guide to Dijkstra's algorithm, which knows only g. */
final class DijkstraGuide extends BestFirstGuide {
    @Override
    public List<String> code(Settings settings) {
        return codeWith(Map.of(CodeLine.TAKE, "  n ← node in open with least g"));
    }

    @Override
    public List<String> columns() {
        return List.of("", "", "g");
    }

    @Override
    Reading reading(Playhead at, Listing.Entry entry) {
        return new Reading(Reading.BLANK, Reading.BLANK, entry.g());
    }

    @Override
    Prose describe(Playhead at, int node) {
        return Prose.of("_g_ = {}", Words.cost(at.frame().g(node)));
    }

    /** Nodes that tie have the same g. */
    @Override
    TieBreak tieBreak(TieBreak chosen) {
        return chosen == TieBreak.HIGH_G || chosen == TieBreak.LOW_G ? TieBreak.POSITION : chosen;
    }

    @Override
    Prose equation(StepFacts facts, int node, long g) {
        return Prose.of("_g_{} = {}", facts.subject(node), Cost.format(g));
    }

    @Override
    Prose startEquation(StepFacts facts) {
        return Prose.of("_g_(start) = 0");
    }

    @Override
    Prose start(StepFacts facts) {
        return Prose.of(
                "Open the start {}. Dijkstra’s algorithm has no estimate of where the goal lies, so it spreads evenly"
                        + " by cost.",
                facts.name(facts.node));
    }
}
