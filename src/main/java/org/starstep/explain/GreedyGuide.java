package org.starstep.explain;

import java.util.List;
import java.util.Map;
import org.starstep.graph.Cost;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Settings;

/** The guide to greedy best-first search, which goes by h alone. */
final class GreedyGuide extends BestFirstGuide {
    @Override
    public List<String> code(Settings settings) {
        return codeWith(Map.of(
                CodeLine.TAKE, "  n ← node in open with least h",
                CodeLine.NEIGHBOUR, "  for each unclosed neighbour m of n"));
    }

    @Override
    public List<String> columns() {
        return List.of("g", "", "h");
    }

    @Override
    Reading reading(Playhead at, Listing.Entry entry) {
        return new Reading(entry.g(), Reading.BLANK, at.recording().h(entry.node()));
    }

    @Override
    Prose describe(Playhead at, int node) {
        return Prose.of(
                "_h_ = {}, _g_ = {}",
                Cost.format(at.recording().h(node)),
                Words.cost(at.frame().g(node)));
    }

    @Override
    public List<Mark.Kind> legend(Recording recording) {
        return withCheapest(recording);
    }

    @Override
    Prose equation(StepFacts facts, int node, long g) {
        return Prose.of(
                "_h_{} = {}; its _g_ = {} is not added",
                facts.subject(node),
                Cost.format(facts.recording.h(node)),
                Cost.format(g));
    }

    @Override
    Prose startEquation(StepFacts facts) {
        return Prose.of("_h_(start) = {}", Cost.format(facts.h));
    }

    @Override
    Prose start(StepFacts facts) {
        return Prose.of(
                "Open the start {}. Greedy search always goes on from where the goal {} seems nearest, whatever the"
                        + " way there has cost.",
                facts.name(facts.node),
                facts.name(facts.recording.query().goal()));
    }

    @Override
    Verdict rejection(StepFacts facts, boolean closed) {
        return closed ? Verdict.STAYS_CLOSED : Verdict.NO_BETTER;
    }

    @Override
    String onceOnly() {
        return "nothing is expanded twice";
    }

    @Override
    Prose moral(Recording recording) {
        return Prose.of(
                recording.result().isShortest()
                        ? "Greedy search does not promise that."
                        : "Greedy search never asks what a way has cost.");
    }
}
