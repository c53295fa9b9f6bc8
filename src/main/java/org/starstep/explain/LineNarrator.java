package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;

/** Tells a step line by line through the pseudocode. */
final class LineNarrator {
    private final StepFacts facts;
    private final StepNarrator whole;
    private final List<Beat> beats = new ArrayList<>();
    private int current = Graph.NO_NODE;
    private int writesMade;

    private LineNarrator(StepFacts facts) {
        this.facts = facts;
        whole = new StepNarrator(facts);
    }

    static List<Beat> tell(StepFacts facts) {
        return new LineNarrator(facts).tellAll();
    }

    private List<Beat> tellAll() {
        switch (facts.kind) {
            case START, LIMIT -> beats.add(whole.tell());
            case NO_PATH -> {
                say(CodeLine.LOOP, Prose.of("The open set is empty, so the loop ends."), Prose.EMPTY, null);
                beats.add(whole.tell());
            }
            case FOUND -> {
                take();
                current = Graph.NO_NODE;
                writesMade = Beat.ALL_WRITES;
                Prose sentence = Prose.of(
                                "{} is the goal. Its parents lead back to the start, along {}.",
                                facts.name(facts.node),
                                whole.path())
                        .then(PathQuality.sentence(facts.recording.result()));
                say(CodeLine.GOAL_TEST, sentence, whole.equation(), null);
            }
            case EXPANSION -> expand();
        }
        if (facts.step == facts.recording.steps() && !facts.recording.isComplete()) {
            beats.add(whole.tell());
        }
        return List.copyOf(beats);
    }

    private void take() {
        Prose holds = Prose.of("The open set holds {}, so the search goes on.", Words.counted(facts.openCount, "cell"));
        say(CodeLine.LOOP, holds, Prose.EMPTY, null);
        current = facts.node;
        say(CodeLine.TAKE, Prose.of("Take {}.", facts.name(current)).then(whole.reason()), whole.equation(), null);
    }

    private void expand() {
        take();
        say(CodeLine.GOAL_TEST, Prose.of("{} is not the goal.", facts.name(current)), whole.equation(), null);
        writesMade++;
        say(CodeLine.CLOSE, Prose.of("Close {}.", facts.name(current)), whole.equation(), null);
        facts.looks.forEach(this::look);
    }

    private void look(Look look) {
        Prose name = facts.name(look.node());
        Prose facing = Prose.of("Look {}, at {}", look.direction().word(), name);
        Probe judged = new Probe(look.node(), look.verdict(), OptionalLong.empty());
        String obstacle = switch (look.verdict()) {
            case WALL -> "it is a wall";
            case BLOCKED -> "these moves allow no diagonal past the wall beside it";
            case STAYS_CLOSED -> "it is closed, and reopening is off";
            default -> "";
        };
        if (!obstacle.isEmpty()) {
            say(CodeLine.NEIGHBOUR, Prose.of("{}: {}.", facing, obstacle), Prose.EMPTY, judged);
            return;
        }
        say(
                CodeLine.NEIGHBOUR,
                Prose.of("{}. The move there costs {}.", facing, Cost.format(look.cost())),
                Prose.of("_c_(_n_, _m_) = {}", Cost.format(look.cost())),
                new Probe(look.node(), null, OptionalLong.empty()));
        compare(look, name, judged);
        if (look.verdict().relaxes()) {
            relax(look, name, judged);
        }
    }

    private void compare(Look look, Prose name, Probe judged) {
        String oldG = look.verdict() == Verdict.NEW ? "∞" : Cost.format(look.oldG());
        String newG = Cost.format(facts.g + look.cost());
        Prose sentence = switch (look.verdict()) {
            case NEW -> Prose.of("{} is new, so any way to it is better than none.", name);
            case NO_BETTER -> Prose.of("{} already has _g_ = {}, and {} is no better.", name, oldG, newG);
            default -> Prose.of("{} has _g_ = {}, and {} beats that.", name, oldG, newG);
        };
        Prose equation = Prose.of(
                "_g_(_n_) + _c_(_n_, _m_) = {} {} {}",
                Words.sum(facts.g, look.cost()),
                look.verdict().relaxes() ? "<" : "≥",
                oldG);
        say(CodeLine.COMPARE, sentence, equation, judged);
    }

    private void relax(Look look, Prose name, Probe judged) {
        long newG = facts.g + look.cost();
        String plainName = facts.recording.name(look.node());
        say(
                CodeLine.SET_G,
                Prose.of("{} gets _g_ = {}.", name, Cost.format(newG)),
                Prose.of("_g_{} = {}", plainName, Words.sum(facts.g, look.cost())),
                new Probe(look.node(), look.verdict(), OptionalLong.of(newG)));
        writesMade++;
        String move = switch (look.verdict()) {
            case IMPROVED -> "it moves up in the open set";
            case REOPENED -> "it goes from the closed set back to the open set";
            default -> "it enters the open set";
        };
        say(
                CodeLine.OPEN,
                Prose.of("The parent of {} is now {}, and {}.", name, facts.name(facts.node), move),
                Prose.of("_f_{} = _g_ + _h_ = {}", plainName, Words.sum(newG, facts.recording.h(look.node()))),
                judged);
    }

    private void say(CodeLine line, Prose sentence, Prose equation, @Nullable Probe probe) {
        beats.add(new Beat(sentence, equation, Set.of(line), current, writesMade, probe));
    }
}
