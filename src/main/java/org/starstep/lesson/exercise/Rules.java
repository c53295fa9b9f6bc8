package org.starstep.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.grid.Direction;
import org.starstep.grid.MoveRules;
import org.starstep.grid.Moves;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Coordinates;
import org.starstep.scenario.NamedHeuristic;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.search.TieBreak;

/** The rules in force, in enough words for a student to get the same run with a pencil. */
public final class Rules {
    private Rules() {}

    /** One sentence or two for each rule. */
    public static List<Prose> of(Scenario scenario) {
        Settings settings = scenario.settings().inForce();
        List<Prose> rules = new ArrayList<>();
        rules.add(rule("Order", choice(settings)));
        if (isRanked(settings)) {
            rules.add(rule("Ties", ties(settings)));
        }
        if (settings.algorithm().usesHeuristic()) {
            rules.add(rule("Heuristic", heuristic(settings)));
        }
        rules.add(rule("Moves", moves(scenario)));
        rules.add(rule("Reached again", reachedAgain(scenario)));
        Prose limit = settings.isDefault(Settings.MAX_EXPANSIONS)
                ? Prose.EMPTY
                : Prose.of("Make at most {}.", Words.counted(settings.get(Settings.MAX_EXPANSIONS), "expansion"));
        rules.add(rule(
                "End",
                Prose.of("Stop when the open set is empty or the goal is taken; opening the goal is not enough.")
                        .then(limit)));
        return rules;
    }

    /** What is to be searched, and how cells are written. */
    public static Prose task(Scenario scenario) {
        boolean rowFirst = scenario.settings().get(Settings.COORDINATES) == Coordinates.ROW_COL;
        return Prose.of(
                        "Carry out {} from {} to {}.",
                        inSentence(scenario.settings().algorithm()),
                        Prose.strong(scenario.name(scenario.board().startNode())),
                        Prose.strong(scenario.name(scenario.board().goalNode())))
                .then(
                        scenario.isGraph()
                                ? Prose.EMPTY
                                : Prose.of(
                                        rowFirst
                                                ? "A cell is (row, column)."
                                                : "A cell is (_x_, _y_): column, then row."));
    }

    private static String inSentence(Algorithm algorithm) {
        return algorithm.noun().endsWith(" search") ? StringUtils.uncapitalize(algorithm.noun()) : algorithm.noun();
    }

    private static Prose rule(String name, Prose text) {
        return Prose.strong(name + ".").then(text);
    }

    /** Whether open nodes are ranked by a value, and not kept in a queue or on a stack. */
    static boolean isRanked(Settings settings) {
        return settings.applies(Settings.TIE_BREAK);
    }

    /** The letter of that value. */
    public static String keyName(Settings settings) {
        return switch (settings.algorithm()) {
            case GREEDY -> "h";
            case ASTAR -> "f";
            default -> "g";
        };
    }

    static Prose key(Settings settings) {
        return Prose.variable(keyName(settings));
    }

    static Prose choice(Settings settings) {
        String noun = settings.isForGraph() ? "node" : "cell";
        return switch (settings.algorithm()) {
            case BFS -> Prose.of("The open set is a queue: take the {} that has waited longest.", noun);
            case DFS ->
                Prose.of(
                        "The open set is a stack: take the {} on top. Neighbours go on it so that the first ends up on top.",
                        noun);
            case ASTAR -> Prose.of("Take the open {} with the least _f_ = _g_ + _h_.", noun);
            default -> Prose.of("Take the open {} with the least {}.", noun, key(settings));
        };
    }

    static Prose ties(Settings settings) {
        TieBreak rule = settings.get(Settings.TIE_BREAK);
        boolean byG = rule == TieBreak.HIGH_G || rule == TieBreak.LOW_G;
        Prose position = preferred(settings, TieBreak.POSITION);
        if (byG && settings.algorithm() == Algorithm.DIJKSTRA) {
            return Prose.of("Prefer {}.", position);
        }
        return byG
                ? Prose.of("Prefer {}, and then {}.", preferred(settings, rule), position)
                : Prose.of("Prefer {}.", preferred(settings, rule));
    }

    static Prose preferred(Settings settings, TieBreak rule) {
        return Prose.of(
                switch (rule) {
                    case HIGH_G -> "the larger _g_";
                    case LOW_G -> "the smaller _g_";
                    case FIFO -> "the one whose _g_ was set longest ago";
                    case LIFO -> "the one whose _g_ was set last";
                    case POSITION ->
                        settings.isForGraph()
                                ? "the first in alphabetical order"
                                : "the first in reading order (top row first, left to right)";
                });
    }

    static String neighbourOrder(Settings settings) {
        if (settings.isForGraph()) {
            return "alphabetical";
        }
        MoveRules moves = settings.moveRules();
        return moves.order().stream()
                .filter(direction -> moves.moves() != Moves.FOUR || !direction.isDiagonal())
                .map(Direction::name)
                .collect(Collectors.joining(", "));
    }

    private static Prose heuristic(Settings settings) {
        Prose formula = settings.heuristic() instanceof NamedHeuristic named
                ? named(named, settings)
                : Prose.of("{}", Settings.HEURISTIC.format(settings.heuristic()));
        Prose weighted = settings.isDefault(Settings.WEIGHT)
                ? formula
                : Prose.of("{} × ({})", settings.text(Settings.WEIGHT), formula);
        if (settings.isForGraph()) {
            return Prose.of(
                    settings.isDefault(Settings.WEIGHT)
                            ? "Each node shows its _h_."
                            : "Each node shows its _h_, with the weight {} already in it.",
                    settings.text(Settings.WEIGHT));
        }
        return Prose.of(
                formula.toString().contains("dx") || formula.toString().contains("dy")
                        ? "_h_ = {}, where _dx_ and _dy_ count the columns and rows to the goal."
                        : "_h_ = {}.",
                weighted);
    }

    private static Prose named(NamedHeuristic heuristic, Settings settings) {
        return switch (heuristic) {
            case MANHATTAN -> Prose.of("_dx_ + _dy_");
            case EUCLIDEAN -> Prose.of("√(_dx_² + _dy_²)");
            case CHEBYSHEV -> Prose.of("max(_dx_, _dy_)");
            case OCTILE -> Prose.of("max(_dx_, _dy_) + ({} − 1) × min(_dx_, _dy_)", diagonal(settings));
            case PERFECT -> Prose.of("the true cost to the goal");
            default -> Prose.of("0");
        };
    }

    private static String diagonal(Settings settings) {
        return settings.isDefault(Settings.DIAGONAL_COST) ? "√2" : settings.text(Settings.DIAGONAL_COST);
    }

    private static Prose moves(Scenario scenario) {
        Settings settings = scenario.settings();
        if (scenario.isGraph()) {
            boolean arrows = scenario.graph().edges().stream().anyMatch(edge -> !edge.twoWay());
            return Prose.of(
                    "An edge costs its number{}. Look at neighbours in alphabetical order.",
                    arrows ? ", and an arrow leads one way only" : ", either way");
        }
        String cost = scenario.grid().isPlain()
                ? "A move costs 1"
                : "A move costs the number in the cell that it enters, or else 1";
        String corners = switch (settings.get(Settings.MOVES)) {
            case FOUR -> "";
            case EIGHT -> "needs both cells beside it free";
            case EIGHT_CUT -> "needs one of the two cells beside it free";
            case EIGHT_ANY -> "may pass between walls";
        };
        return Prose.of(
                "Look at neighbours in the order {}. {}{}.",
                neighbourOrder(settings),
                cost,
                corners.isEmpty()
                        ? ""
                        : "; a diagonal one costs " + diagonal(settings) + " times that, and " + corners);
    }

    private static Prose reachedAgain(Scenario scenario) {
        Settings settings = scenario.settings();
        String lower = "An open {} takes a new _g_ only if that is strictly smaller. ";
        return Prose.of(
                switch (settings.algorithm()) {
                    case BFS -> "A {} joins the queue only once.";
                    case DFS ->
                        "An open {} moves to the top of the stack, with its new _g_. A closed one stays closed.";
                    default ->
                        settings.applies(Settings.REOPEN) && settings.get(Settings.REOPEN)
                                ? lower + "So does a closed one, which is then reopened."
                                : lower + "A closed one stays closed.";
                },
                scenario.noun());
    }
}
