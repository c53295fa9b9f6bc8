package org.starstep.explain;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Recording;
import org.starstep.search.Channel;

/** Tells a whole step of a best-first search: what happened, and why. */
final class StepNarrator {
    private final StepFacts facts;
    private final Script script;
    private final Recording recording;
    private final BestFirstGuide guide;

    StepNarrator(StepFacts facts) {
        this.facts = facts;
        script = facts.script;
        recording = facts.recording;
        guide = facts.guide;
    }

    List<Beat> tell() {
        script.take(facts.kind == StepFacts.Kind.EXPANSION ? facts.node : Graph.NO_NODE);
        return switch (facts.kind) {
            case START -> beat(guide.start(facts), facts.equation(), EnumSet.of(CodeLine.START));
            case EXPANSION -> beat(expansion(), facts.equation(), expansionLines());
            case FOUND -> beat(found(), facts.equation(), EnumSet.of(CodeLine.TAKE, CodeLine.GOAL_TEST));
            case NO_PATH -> beat(noPath(), Prose.of("open = { }"), EnumSet.of(CodeLine.FAIL));
            case LIMIT -> beat(limit(), facts.equation(), EnumSet.noneOf(CodeLine.class));
        };
    }

    private List<Beat> beat(Prose sentence, Prose equation, Set<CodeLine> lines) {
        return script.whole(
                sentence, equation, lines.stream().mapToInt(guide::line).toArray());
    }

    private Prose expansion() {
        return Prose.of("Expand {}.", facts.name(facts.node))
                .then(guide.reason(facts))
                .then(guide.effects(facts));
    }

    Prose effects() {
        Prose effects = opens().then(lowers(Verdict.IMPROVED, "improves"))
                .then(lowers(Verdict.REOPENED, "reopens"))
                .then(passesOver());
        return effects.spans().isEmpty() ? nothingGained() : effects;
    }

    /** Why this node went first. */
    Prose leastKey() {
        String value = Cost.format(facts.key);
        if (facts.openCount == 1) {
            return Prose.of("It is the only open {}.", script.noun());
        }
        if (facts.tied == 1) {
            return Prose.of(
                    "Its {} = {} is the least of {} open {}s.",
                    guide.key(),
                    value,
                    Words.spelled(facts.openCount),
                    script.noun());
        }
        return Prose.of(
                "{} open {}s tie at {} = {}, and {}.",
                Words.capitalised(Words.spelled(facts.tied)),
                script.noun(),
                guide.key(),
                value,
                tieRule());
    }

    private Prose tieRule() {
        boolean settled = facts.equalRival == Graph.NO_NODE;
        boolean pair = facts.tied == 2;
        return switch (facts.tieBreak()) {
            case HIGH_G -> byG(settled, pair ? "larger" : "largest");
            case LOW_G -> byG(settled, pair ? "smaller" : "smallest");
            case FIFO -> Prose.of(pair ? "it has waited longer" : "it has waited longest");
            case LIFO -> Prose.of("its _g_ was set last");
            case POSITION -> Prose.of("it comes first in {} order", lastRule());
        };
    }

    private Prose byG(boolean settled, String degree) {
        String g = Cost.format(facts.g);
        if (settled) {
            return Prose.of("it has the {} _g_, {}", degree, g);
        }
        return facts.tied == 2
                ? Prose.of("at _g_ = {} too; it comes first in {} order", g, lastRule())
                : Prose.of("of those with the {} _g_, {}, it comes first in {} order", degree, g, lastRule());
    }

    private String lastRule() {
        return recording.scenario().isGraph() ? "alphabetical" : "reading";
    }

    private Prose opens() {
        List<Integer> opened = facts.nodes(Verdict.NEW);
        if (opened.isEmpty()) {
            return Prose.EMPTY;
        }
        boolean goal = facts.channel == Channel.MAIN
                && opened.contains(recording.query().goal());
        return Prose.of("It opens {}.", script.names(opened))
                .then(
                        goal && !recording.trace().has(Channel.BACKWARD)
                                ? Prose.of("The goal is now open, but the search ends only when it is taken.")
                                : Prose.EMPTY);
    }

    private Prose lowers(Verdict verdict, String verb) {
        List<Look> looks = facts.looks(verdict);
        if (looks.isEmpty()) {
            return Prose.EMPTY;
        }
        if (looks.size() > 2) {
            return Prose.of("It {} {}, such as {}.", verb, script.cells(looks.size()), contest(looks.get(0)));
        }
        return Prose.of(
                "It {} {}.", verb, Prose.list(looks.stream().map(this::contest).toList()));
    }

    private Prose contest(Look look) {
        return Prose.of(
                "{}, where _g_ = {} beats {}",
                facts.name(look.node()),
                Cost.format(facts.g + look.cost()),
                Cost.format(look.oldG()));
    }

    /** The moment at which a search that never goes back goes wrong deserves its own words. */
    Prose passesOver() {
        return facts.looks.stream()
                .filter(look -> look.verdict() == Verdict.STAYS_CLOSED || look.verdict() == Verdict.SEEN)
                .filter(look -> facts.g + look.cost() < look.oldG())
                .findFirst()
                .map(look -> Prose.of("{}, so it passes over {}.", Words.capitalised(guide.onceOnly()), contest(look)))
                .orElse(Prose.EMPTY);
    }

    private Prose nothingGained() {
        boolean canMove = facts.looks.stream().anyMatch(look -> look.verdict().isMove());
        return Prose.of(canMove ? "No neighbour gets a smaller _g_ from here." : "It has no legal move.");
    }

    private Set<CodeLine> expansionLines() {
        boolean relaxes = facts.looks.stream().anyMatch(look -> look.verdict().relaxes());
        boolean compares = !facts.looks(Verdict.NO_BETTER).isEmpty()
                || !facts.looks(Verdict.SEEN).isEmpty();
        return EnumSet.range(CodeLine.TAKE, relaxes ? CodeLine.OPEN : compares ? CodeLine.COMPARE : CodeLine.NEIGHBOUR);
    }

    private Prose found() {
        Prose moral = guide.moral(recording);
        return Prose.of("Take {}.", facts.name(facts.node))
                .then(moral.spans().isEmpty() ? guide.reason(facts) : Prose.EMPTY)
                .then(Prose.of("It is the goal, so the search ends with {}.", Endings.path(recording.result())))
                .then(Endings.quality(recording.result()))
                .then(moral);
    }

    private Prose noPath() {
        Prose closed = recording.scanner().isPresent()
                ? Prose.of(
                        "every ray has been followed, and none has met the goal {}",
                        facts.name(recording.query().goal()))
                : Prose.of(
                        "every {} that can be reached from the start is closed, and the goal {} is not among them",
                        script.noun(),
                        facts.name(recording.query().goal()));
        return Prose.of(
                "There is {}. The {} is empty: {}.",
                Prose.strong("no path"),
                guide.openName().toLowerCase(Locale.ROOT),
                closed);
    }

    private Prose limit() {
        return Prose.of(
                "{}, before the goal is taken. {} would be next and stays open. A path may still exist.",
                Endings.limit(recording),
                facts.name(facts.node));
    }
}
