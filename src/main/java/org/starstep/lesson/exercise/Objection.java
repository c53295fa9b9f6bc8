package org.starstep.lesson.exercise;

import org.starstep.explain.Prose;
import org.starstep.graph.Cost;
import org.starstep.graph.CostText;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.scenario.Walk;
import org.starstep.search.TieBreak;

/** Says why a node is not the one to take next, in the numbers of the moment at which a walk stands. */
final class Objection {
    private final Walk walk;
    private final Scenario scenario;
    private final Settings settings;
    private final int node;
    private final int next;
    private final Prose name;
    private final Prose rival;

    private Objection(Walk walk, int node, boolean naming) {
        this.walk = walk;
        this.node = node;
        scenario = walk.scenario();
        settings = scenario.settings();
        next = walk.next();
        name = Prose.strong(scenario.name(node));
        rival = naming ? Prose.strong(scenario.name(next)) : Prose.of("another open {}", scenario.noun());
    }

    /** With {@code naming} it gives the right node away. The search must have one to take. */
    static Prose to(Walk walk, int node, boolean naming) {
        Objection objection = new Objection(walk, node, naming);
        if (walk.isOpen(node)) {
            return objection.outOfTurn();
        }
        return objection.notOpen().then(naming ? nextIs(walk) : Prose.EMPTY);
    }

    /** Names the node to take, with its value. */
    static Prose nextIs(Walk walk) {
        Settings settings = walk.scenario().settings();
        Prose name = Prose.strong(walk.scenario().name(walk.next()));
        return Rules.isRanked(settings)
                ? Prose.of("Next is {}, with {} = {}.", name, Rules.key(settings), Cost.format(walk.key(walk.next())))
                : Prose.of("Next is {}.", name);
    }

    private Prose notOpen() {
        if (scenario.isWall(node)) {
            return Prose.of("{} is a wall.", name);
        }
        return walk.isClosed(node)
                ? Prose.of(
                        "{} is closed: it has been expanded already, with _g_ = {}.", name, Cost.format(walk.g(node)))
                : Prose.of("{} is not in the open set: the search has not reached it yet.", name);
    }

    private Prose outOfTurn() {
        if (walk.areTied(node, next)) {
            return Rules.isRanked(settings)
                    ? tie()
                    : Prose.of(
                            "{} and {} were opened by the same expansion, so the order of neighbours decides: {}.",
                            name,
                            rival,
                            Rules.neighbourOrder(settings));
        }
        Prose lead = node == scenario.board().goalNode()
                ? Prose.of("The goal is open, but the search ends only when it is taken.")
                : Prose.EMPTY;
        if (!Rules.isRanked(settings)) {
            return lead.then(Prose.of(
                    settings.algorithm() == Algorithm.BFS
                            ? "{} is in the queue, but {} has waited longer."
                            : "{} is on the stack, but {} was put there later.",
                    name,
                    rival));
        }
        Prose key = Rules.key(settings);
        return lead.then(Prose.of(
                "{} has {} = {}, but {} has {} = {}.",
                name,
                key,
                CostText.apart(walk.key(node), walk.key(next)),
                rival,
                key,
                CostText.apart(walk.key(next), walk.key(node))));
    }

    private Prose tie() {
        TieBreak rule = settings.get(Settings.TIE_BREAK);
        Prose same = Prose.of(
                "{} and {} have the same {} = {}", name, rival, Rules.key(settings), Cost.format(walk.key(node)));
        long g = walk.g(node);
        long other = walk.g(next);
        if (rule != TieBreak.HIGH_G && rule != TieBreak.LOW_G) {
            return Prose.of("{}, but the tie rule prefers {}.", same, Rules.preferred(settings, rule));
        }
        if (g != other) {
            return Prose.of(
                    "{}, but the tie rule prefers {}: {}, not {}.",
                    same,
                    Rules.preferred(settings, rule),
                    CostText.apart(other, g),
                    CostText.apart(g, other));
        }
        return Prose.of(
                "{}{}, so the tie goes to {}.",
                same,
                settings.algorithm() == Algorithm.DIJKSTRA
                        ? Prose.EMPTY
                        : Prose.of(" and the same _g_ = {}", Cost.format(g)),
                Rules.preferred(settings, TieBreak.POSITION));
    }
}
