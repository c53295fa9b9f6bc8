package org.starstep.explain;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.scenario.Formula;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Result;
import org.starstep.scenario.Settings;

/** Tells a whole step: what happened, and why. */
final class StepNarrator {
    /** More cells than this are counted and not named, to keep the narration within two lines. */
    private static final int MOST_NAMED = 3;

    private final StepFacts facts;
    private final Recording recording;

    StepNarrator(StepFacts facts) {
        this.facts = facts;
        recording = facts.recording;
    }

    Beat tell() {
        return switch (facts.kind) {
            case START -> beat(start(), equation(), EnumSet.of(CodeLine.START), Graph.NO_NODE);
            case EXPANSION -> beat(expansion(), equation(), expansionLines(), facts.node);
            case FOUND -> beat(found(), equation(), EnumSet.of(CodeLine.TAKE, CodeLine.GOAL_TEST), Graph.NO_NODE);
            case NO_PATH -> beat(noPath(), Prose.of("open = { }"), EnumSet.of(CodeLine.FAIL), Graph.NO_NODE);
            case LIMIT -> beat(limit(), equation(), EnumSet.noneOf(CodeLine.class), Graph.NO_NODE);
        };
    }

    private Beat beat(Prose sentence, Prose equation, Set<CodeLine> lines, int current) {
        boolean cutShort = facts.step == recording.steps() && !recording.isComplete();
        return new Beat(cutShort ? outOfMemory() : sentence, equation, lines, current, Beat.ALL_WRITES, null);
    }

    Prose equation() {
        String sum = Words.sum(facts.g, facts.h);
        return facts.kind == StepFacts.Kind.START
                ? Prose.of("_f_(start) = {}", sum)
                : Prose.of("_f_{} = _g_ + _h_ = {}", recording.name(facts.node), sum);
    }

    private Prose start() {
        Settings settings = recording.scenario().settings();
        return Prose.of(
                "Open the start {}. It has cost nothing so far, and the {} estimates {} to the goal {}.",
                facts.name(facts.node),
                settings.heuristic() instanceof Formula
                        ? "heuristic " + Words.heuristic(settings)
                        : Words.heuristic(settings) + " heuristic",
                Cost.format(facts.h),
                facts.name(recording.query().goal()));
    }

    private Prose expansion() {
        Prose effects = opens().then(lowers(Verdict.IMPROVED, "improves"))
                .then(lowers(Verdict.REOPENED, "reopens"))
                .then(passesOver());
        return Prose.of("Expand {}.", facts.name(facts.node))
                .then(reason())
                .then(effects.spans().isEmpty() ? nothingGained() : effects);
    }

    /** Why this node went first. */
    Prose reason() {
        String f = Cost.format(facts.g + facts.h);
        if (facts.openCount == 1) {
            return Prose.of("It is the only open cell.");
        }
        if (facts.tied == 1) {
            return Prose.of("Its _f_ = {} is the least of {} open cells.", f, Words.spelled(facts.openCount));
        }
        return Prose.of(
                "{} open cells tie at _f_ = {}, and {}.", Words.capitalised(Words.spelled(facts.tied)), f, tieRule());
    }

    private Prose tieRule() {
        boolean settled = facts.equalRival == Graph.NO_NODE;
        boolean pair = facts.tied == 2;
        return switch (facts.tieBreak()) {
            case HIGH_G -> byG(settled, pair ? "larger" : "largest");
            case LOW_G -> byG(settled, pair ? "smaller" : "smallest");
            case FIFO -> Prose.of(pair ? "it has waited longer" : "it has waited longest");
            case LIFO -> Prose.of("its _g_ was set last");
            case POSITION -> Prose.of("it comes first in reading order");
        };
    }

    private Prose byG(boolean settled, String degree) {
        String g = Cost.format(facts.g);
        if (settled) {
            return Prose.of("it has the {} _g_, {}", degree, g);
        }
        return facts.tied == 2
                ? Prose.of("at _g_ = {} too; it comes first in reading order", g)
                : Prose.of("of those with the {} _g_, {}, it comes first in reading order", degree, g);
    }

    private Prose opens() {
        List<Look> opened = facts.looks(Verdict.NEW);
        if (opened.isEmpty()) {
            return Prose.EMPTY;
        }
        Prose cells = opened.size() > MOST_NAMED
                ? Prose.of("{} cells", Words.spelled(opened.size()))
                : Prose.list(
                        opened.stream().map(look -> facts.name(look.node())).toList());
        boolean goal = opened.stream()
                .anyMatch(look -> look.node() == recording.query().goal());
        return Prose.of("It opens {}.", cells)
                .then(
                        goal
                                ? Prose.of("The goal is now open, but the search ends only when it is taken.")
                                : Prose.EMPTY);
    }

    private Prose lowers(Verdict verdict, String verb) {
        List<Look> looks = facts.looks(verdict);
        if (looks.isEmpty()) {
            return Prose.EMPTY;
        }
        if (looks.size() > 2) {
            return Prose.of("It {} {} cells, such as {}.", verb, Words.spelled(looks.size()), contest(looks.get(0)));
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

    /** The moment at which a search without reopening goes wrong deserves its own words. */
    private Prose passesOver() {
        return facts.looks(Verdict.STAYS_CLOSED).stream()
                .filter(look -> facts.g + look.cost() < look.oldG())
                .findFirst()
                .map(look -> Prose.of("Reopening is off, so it passes over {}.", contest(look)))
                .orElse(Prose.EMPTY);
    }

    private Prose nothingGained() {
        boolean canMove = facts.looks.stream().anyMatch(look -> look.cost() > 0);
        return Prose.of(canMove ? "No neighbour gets a smaller _g_ from here." : "It has no legal move.");
    }

    private Set<CodeLine> expansionLines() {
        boolean relaxes = facts.looks.stream().anyMatch(look -> look.verdict().relaxes());
        boolean compares = !facts.looks(Verdict.NO_BETTER).isEmpty();
        return EnumSet.range(CodeLine.TAKE, relaxes ? CodeLine.OPEN : compares ? CodeLine.COMPARE : CodeLine.NEIGHBOUR);
    }

    private Prose found() {
        return Prose.of("Take {}.", facts.name(facts.node))
                .then(reason())
                .then(Prose.of("It is the goal, so the search ends with {}.", path()))
                .then(PathQuality.sentence(recording.result()));
    }

    Prose path() {
        Result result = recording.result();
        return Prose.of(
                "a path of {} and {}",
                Words.counted(result.path().size() - 1L, "move"),
                Prose.strong("cost " + Cost.format(result.exactCost())));
    }

    private Prose noPath() {
        return Prose.of(
                "There is {}. The open set is empty: every cell that can be reached from the start is closed, and the"
                        + " goal {} is not among them.",
                Prose.strong("no path"),
                facts.name(recording.query().goal()));
    }

    private Prose limit() {
        return Prose.of(
                "The search stops at its {} of {}, before the goal is taken. {} would be next and stays open. A path"
                        + " may still exist.",
                Prose.strong("limit"),
                Words.counted(recording.query().maxExpansions(), "expansion"),
                facts.name(facts.node));
    }

    private Prose outOfMemory() {
        Result result = recording.result();
        Prose ending = switch (result.outcome()) {
            case FOUND -> Prose.of("found {}", path());
            case NO_PATH -> Prose.of("found that there is {}", Prose.strong("no path"));
            case INTERRUPTED -> Prose.of("met the next change");
            case LIMIT -> Prose.of("stopped at its {}", Prose.strong("limit"));
        };
        return Prose.of(
                        "The recording ends here, because its memory is full. The search went on to {} and {}.",
                        Words.counted(result.counters().expanded(), "expansion"),
                        ending)
                .then(PathQuality.sentence(result));
    }
}
