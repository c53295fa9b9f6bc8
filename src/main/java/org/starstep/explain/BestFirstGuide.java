package org.starstep.explain;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.starstep.graph.Cost;
import org.starstep.scenario.Formula;
import org.starstep.scenario.NamedHeuristic;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Settings;
import org.starstep.search.Channel;
import org.starstep.search.TieBreak;

/** The guide to A*. Those to the other best-first searches change its words where they differ. */
class BestFirstGuide extends Guide {
    private static final List<String> CODE = List.of(
            "g[start] ← 0; open ← {start}",
            "while open is not empty",
            "  n ← node in open with least f",
            "  if n = goal: return path to n",
            "  move n from open to closed",
            "  for each neighbour m of n",
            "    if g[n] + c(n, m) < g[m]",
            "      g[m] ← g[n] + c(n, m)",
            "      parent[m] ← n; put m in open",
            "return no path");

    /** A*'s pseudocode with some lines in other words. */
    static List<String> codeWith(Map<CodeLine, String> changed) {
        return Stream.of(CodeLine.values())
                .map(line -> changed.getOrDefault(line, CODE.get(line.ordinal())))
                .toList();
    }

    @Override
    public List<String> code(Settings settings) {
        return settings.get(Settings.REOPEN)
                ? CODE
                : codeWith(Map.of(CodeLine.NEIGHBOUR, "  for each unclosed neighbour m of n"));
    }

    /** The line of the pseudocode that does a part of the search. */
    int line(CodeLine part) {
        return part.ordinal();
    }

    @Override
    public String closedName() {
        return "Closed set";
    }

    @Override
    public Listing closed(Playhead at) {
        return Listing.closed(at, 1);
    }

    @Override
    public Prose order(Settings settings) {
        return Words.openOrder(key(), tieBreak(settings.get(Settings.TIE_BREAK)), settings);
    }

    @Override
    List<Beat> tell(Script script) {
        StepFacts facts = new StepFacts(script, this, Channel.MAIN);
        return script.byLine ? new LineNarrator(facts).tell() : new StepNarrator(facts).tell();
    }

    /** The name of the value by which nodes are taken. */
    final Prose key() {
        return Prose.variable(columns().get(2));
    }

    /** The rule that a tie-break amounts to. */
    TieBreak tieBreak(TieBreak chosen) {
        return chosen;
    }

    /** How the key of a node comes about. */
    Prose equation(StepFacts facts, int node, long g) {
        return Prose.of(
                "_f_{} = _g_ + _h_ = {}", facts.subject(node), Words.sum(g, facts.recording.h(facts.channel, node)));
    }

    Prose startEquation(StepFacts facts) {
        return Prose.of("_f_(start) = {}", Words.sum(0, facts.h));
    }

    Prose start(StepFacts facts) {
        Settings settings = facts.recording.scenario().settings().inForce();
        return Prose.of(
                "Open the start {}. It has cost nothing so far, and the {} estimates {} to the goal {}.",
                facts.name(facts.node),
                settings.heuristic() instanceof Formula
                        ? "heuristic " + Words.heuristic(settings)
                        : settings.heuristic() == NamedHeuristic.TABLE && settings.isDefault(Settings.WEIGHT)
                                ? "table"
                                : Words.heuristic(settings) + " heuristic",
                Cost.format(facts.h),
                facts.name(facts.recording.query().goal()));
    }

    /** Why the node went first. */
    Prose reason(StepFacts facts) {
        return new StepNarrator(facts).leastKey();
    }

    /** What the expansion did to the neighbours. */
    Prose effects(StepFacts facts) {
        return new StepNarrator(facts).effects();
    }

    /** What follows the verdict on the path. */
    Prose moral(Recording recording) {
        return Prose.EMPTY;
    }

    /** Looks at the neighbours of the node that is expanded, in the order of the search. */
    void lookAround(StepFacts facts) {
        facts.lookAtNeighbours();
    }

    /** What is made of a neighbour that gets no new g. */
    Verdict rejection(StepFacts facts, boolean closed) {
        return closed && !facts.recording.query().reopen() ? Verdict.STAYS_CLOSED : Verdict.NO_BETTER;
    }

    /** The rule by which it passes over a cheaper way. */
    String onceOnly() {
        return "reopening is off";
    }

    /** Tells the lines that deal with one neighbour. */
    void tellLook(StepFacts facts, Look look) {
        new LineNarrator(facts).look(look);
    }
}
