package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.starstep.analysis.Audit;
import org.starstep.graph.Cost;
import org.starstep.graph.CostText;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** An audit in words. A verdict holds for one map and one goal, and is worded that way. */
public record AuditReport(Scenario scenario, Audit audit) {
    /**
     * One paragraph.
     *
     * @param heading such as "Not admissible."
     * @param holds whether the heuristic has the property
     * @param text its strong spans are the names of {@code nodes}, in order
     * @param nodes the worst node, or both ends of the worst move; empty if the property holds
     */
    public record Finding(String heading, boolean holds, Prose text, List<Integer> nodes) {
        @Override
        public String toString() {
            return heading + " " + text;
        }
    }

    public String badge() {
        return switch (audit.grade()) {
            case CONSISTENT -> "Admissible and consistent";
            case ADMISSIBLE -> "Admissible, not consistent";
            case OVERESTIMATES -> "Overestimates";
        };
    }

    /** Such as "Manhattan, this map and goal". */
    public String scope() {
        return Words.heuristic(scenario.settings()) + ", this map and goal";
    }

    /** On admissibility, and then on consistency. */
    public List<Finding> findings() {
        return List.of(admissibility(), consistency());
    }

    /** The node to look at first: the worst overestimate, or else where the worst move begins. */
    public Optional<Integer> worstNode() {
        return findings().stream().flatMap(finding -> finding.nodes.stream()).findFirst();
    }

    /** What the verdict means for the path under these settings. */
    public Prose consequence() {
        Algorithm algorithm = scenario.settings().algorithm();
        if (algorithm == Algorithm.ASTAR && audit.admissible()) {
            return Prose.of(
                    audit.consistent()
                            ? "So A* reopens no " + scenario.noun() + ", and a path that it finds is the shortest."
                            : scenario.settings().get(Settings.REOPEN)
                                    ? "So a path that A* finds is the shortest, but only because it may reopen closed "
                                            + scenario.noun() + "s."
                                    : "With reopening off, admissible is not enough: A* may miss the shortest path.");
        }
        String kept = "That is what {} needs of it for a shortest path.";
        return Prose.of(
                switch (algorithm.promise()) {
                    case SHORTEST_IF_ADMISSIBLE -> audit.admissible() ? kept : "So {} may miss the shortest path.";
                    case SHORTEST_IF_CONSISTENT ->
                        audit.consistent() ? kept : "So {} does not promise the shortest path.";
                    default ->
                        algorithm.usesHeuristic()
                                ? "{} promises no shortest path with any heuristic."
                                : "{} does not use it.";
                },
                algorithm.noun());
    }

    /** The label of the offer to take {@link Settings#madeSafe}; empty for a consistent heuristic. */
    public Optional<String> offer() {
        Settings settings = scenario.settings();
        if (audit.consistent()) {
            return Optional.empty();
        }
        if (settings.heuristic() == settings.safeHeuristic()) {
            return Optional.of("Use weight 1 instead");
        }
        return Optional.of("Use " + Settings.HEURISTIC.describe(settings.safeHeuristic())
                + (settings.get(Settings.WEIGHT) > Cost.ONE ? " at weight 1" : "") + " instead");
    }

    private Finding admissibility() {
        Audit.Overestimate worst = audit.worstNode();
        if (worst == null) {
            return new Finding(
                    "Admissible.",
                    true,
                    Prose.of("On this map, _h_ is never above the true distance to this goal."),
                    List.of());
        }
        Prose text = Prose.of(
                "It overestimates on {} of {}. {} is {}: _h_ = {}, but the true distance is {}.",
                Words.number(audit.overestimatedNodes()),
                Words.counted(audit.comparedNodes(), scenario.noun()),
                audit.overestimatedNodes() == 1 ? "That" : "The worst",
                name(worst.node()),
                CostText.apart(worst.h(), worst.trueCost()),
                CostText.apart(worst.trueCost(), worst.h()));
        return new Finding("Not admissible.", false, text, List.of(worst.node()));
    }

    private Finding consistency() {
        if (audit.consistent()) {
            return new Finding(
                    "Consistent.",
                    true,
                    Prose.of(
                            "On no move of this map does _h_ fall by more than the move costs, and it is 0 at the goal."),
                    List.of());
        }
        Audit.Drop worst = audit.worstMove();
        Prose text = Prose.EMPTY;
        List<Integer> nodes = new ArrayList<>();
        if (worst != null) {
            long fall = worst.fromH() - worst.toH();
            boolean close = Cost.rounded(fall) - Cost.rounded(worst.cost()) <= Cost.ONE / 100;
            text = Prose.of(
                    "On {}, _h_ falls by more than the move costs. {} is from {} to {}: _h_ falls from {} to {}, but the move costs {}.",
                    Words.counted(audit.inconsistentMoves(), "move"),
                    audit.inconsistentMoves() == 1 ? "That" : "The worst",
                    name(worst.from()),
                    name(worst.to()),
                    format(worst.fromH(), close),
                    format(worst.toH(), close),
                    format(worst.cost(), close));
            nodes.addAll(List.of(worst.from(), worst.to()));
        }
        if (audit.goalEstimate() != 0) {
            text = text.then(Prose.of(
                    "At the goal {}, _h_ is {} and not 0.",
                    name(scenario.board().goalNode()),
                    CostText.apart(audit.goalEstimate(), 0)));
            nodes.add(scenario.board().goalNode());
        }
        return new Finding("Not consistent.", false, text, List.copyOf(nodes));
    }

    private static String format(long value, boolean exact) {
        return exact ? CostText.format(value) : Cost.format(value);
    }

    private Prose name(int node) {
        return Prose.strong(scenario.name(node));
    }
}
