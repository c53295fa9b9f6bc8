package org.starstep.explain;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Result;
import org.starstep.search.Channel;

/** Tells a step of a best-first search line by line through the pseudocode. */
final class LineNarrator {
    private final StepFacts facts;
    private final Script script;
    private final BestFirstGuide guide;

    LineNarrator(StepFacts facts) {
        this.facts = facts;
        script = facts.script;
        guide = facts.guide;
    }

    List<Beat> tell() {
        switch (facts.kind) {
            case NO_PATH ->
                say(CodeLine.LOOP, Prose.of("The {} is empty, so the loop ends.", openName()), Prose.EMPTY, null);
            case FOUND -> {
                take();
                script.take(Graph.NO_NODE);
                Result result = facts.recording.result();
                Prose sentence = Prose.of(
                                "{} is the goal. Its parents lead back to the start, along {}.",
                                facts.name(facts.node),
                                Endings.path(result))
                        .then(Endings.quality(result))
                        .then(guide.moral(facts.recording));
                say(CodeLine.GOAL_TEST, sentence, facts.equation(), null);
                return script.lines();
            }
            case EXPANSION -> {
                expand();
                return script.lines();
            }
            case START, LIMIT -> {}
        }
        return new StepNarrator(facts).tell();
    }

    private String openName() {
        return guide.openName().toLowerCase(Locale.ROOT);
    }

    private void take() {
        Prose holds = Prose.of(
                "The {} holds {}, so the search goes on.", openName(), Words.counted(facts.openCount, script.noun()));
        say(CodeLine.LOOP, holds, Prose.EMPTY, null);
        script.take(facts.node);
        say(
                CodeLine.TAKE,
                Prose.of("Take {}.", facts.name(facts.node)).then(guide.reason(facts)),
                facts.equation(),
                null);
    }

    private void expand() {
        take();
        say(CodeLine.GOAL_TEST, Prose.of("{} is not the goal.", facts.name(facts.node)), facts.equation(), null);
        script.made(script.writes().get(0));
        say(CodeLine.CLOSE, Prose.of("Close {}.", facts.name(facts.node)), facts.equation(), null);
        facts.looks.forEach(look -> guide.tellLook(facts, look));
    }

    Prose facing(Look look) {
        return Prose.of("Look {}at {}", look.way().isEmpty() ? "" : look.way() + ", ", facts.name(look.node()));
    }

    void look(Look look) {
        String obstacle = switch (look.verdict()) {
            case WALL -> "it is a wall";
            case BLOCKED -> "these moves allow no diagonal past the wall beside it";
            case STAYS_CLOSED -> "it is closed, and " + guide.onceOnly();
            default -> "";
        };
        if (obstacle.isEmpty()) {
            String edge = look.way().isEmpty() ? "edge" : "move";
            String way = facts.channel == Channel.BACKWARD ? "from there" : "there";
            weigh(look, Prose.of("{}. The {} {} costs {}.", facing(look), edge, way, Cost.format(look.cost())));
        } else {
            say(
                    CodeLine.NEIGHBOUR,
                    Prose.of("{}: {}.", facing(look), obstacle),
                    Prose.EMPTY,
                    Probe.at(look.node(), look.verdict()));
        }
    }

    /** Tells of a neighbour that can be moved to, after some words that introduce it. */
    void weigh(Look look, Prose introduction) {
        Prose name = facts.name(look.node());
        Probe judged = Probe.at(look.node(), look.verdict());
        say(
                CodeLine.NEIGHBOUR,
                introduction,
                Prose.of("{} = {}", edgeCost(), Cost.format(look.cost())),
                Probe.at(look.node(), null));
        compare(look, name, judged);
        if (look.verdict().relaxes()) {
            relax(look, name, judged);
        }
    }

    private Prose edgeCost() {
        return Prose.of(facts.channel == Channel.BACKWARD ? "_c_(_m_, _n_)" : "_c_(_n_, _m_)");
    }

    private void compare(Look look, Prose name, Probe judged) {
        String oldG = Words.cost(look.oldG());
        String newG = Cost.format(facts.g + look.cost());
        Prose sentence = switch (look.verdict()) {
            case NEW -> Prose.of("{} is new, so any way to it is better than none.", name);
            case NO_BETTER -> Prose.of("{} already has _g_ = {}, and {} is no better.", name, oldG, newG);
            default -> Prose.of("{} has _g_ = {}, and {} beats that.", name, oldG, newG);
        };
        Prose equation = Prose.of(
                "_g_(_n_) + {} = {} {} {}",
                edgeCost(),
                Words.sum(facts.g, look.cost()),
                look.verdict().relaxes() ? "<" : "≥",
                oldG);
        say(CodeLine.COMPARE, sentence, equation, judged);
    }

    private void relax(Look look, Prose name, Probe judged) {
        long newG = facts.g + look.cost();
        say(
                CodeLine.SET_G,
                Prose.of("{} gets _g_ = {}.", name, Cost.format(newG)),
                Prose.of("_g_{} = {}", facts.subject(look.node()), Words.sum(facts.g, look.cost())),
                new Probe(look.node(), look.verdict(), OptionalLong.of(newG)));
        script.made(facts.relaxation(look));
        String move = switch (look.verdict()) {
            case IMPROVED -> guide instanceof GreedyGuide ? "it stays in the open set" : "it moves up in the open set";
            case REOPENED -> "it goes from the closed set back to the open set";
            default -> "it enters the open set";
        };
        say(
                CodeLine.OPEN,
                Prose.of("The parent of {} is now {}, and {}.", name, facts.name(facts.node), move),
                guide.equation(facts, look.node(), newG),
                judged);
    }

    private void say(CodeLine line, Prose sentence, Prose equation, @Nullable Probe probe) {
        script.say(guide.line(line), sentence, equation, probe);
    }
}
