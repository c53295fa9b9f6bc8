package org.starstep.lesson.exercise;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.graph.CostText;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.scenario.Walk;
import org.starstep.search.Change;
import org.starstep.trace.Frame;
import org.starstep.trace.Write;

/**
 * One round in which a student plays the algorithm. A question stays until it is answered rightly, and counts for the
 * score only if that was at the first try and without a hint.
 */
public final class Practice {
    /** Sums of values that were each rounded to two decimals may be off by this much. */
    private static final long SLACK = Cost.ONE / 50;

    /** What the student is asked. */
    public enum Level {
        /** Which node is taken next. */
        CHOOSE,
        /** That, and the new values of its neighbours. */
        VALUES
    }

    /** How the last move was received. */
    public enum Tone {
        NEUTRAL,
        RIGHT,
        WRONG,
        HINT
    }

    /** What is said about the last move. */
    public record Reply(Tone tone, Prose text) {}

    /** The tally so far. {@code asked} counts the questions that have been answered. */
    public record Score(int firstTime, int asked, int wrongAnswers, int hints) {}

    private final HandTrace trace;
    private final Scenario scenario;
    private final Level level;
    private final Walk walk;
    private final Playhead playhead;
    private final Deque<Write> updates = new ArrayDeque<>();
    private Reply reply = new Reply(Tone.NEUTRAL, Prose.EMPTY);
    private int taken;
    private int hintsHere;
    private int rightValues;
    private boolean flawless = true;
    private int firstTime;
    private int asked;
    private int wrongAnswers;
    private int hints;

    public Practice(HandTrace trace, Level level) {
        this.trace = trace;
        this.level = level;
        scenario = trace.scenario();
        walk = new Walk(scenario);
        playhead = new Playhead(trace.recording(), 1);
        moveOn();
    }

    public HandTrace trace() {
        return trace;
    }

    /** The search as far as the student has brought it. */
    public Playhead playhead() {
        return playhead;
    }

    public Reply reply() {
        return reply;
    }

    public Score score() {
        return new Score(firstTime, asked, wrongAnswers, hints);
    }

    public boolean isOver() {
        return taken == trace.turns().size() && updates.isEmpty();
    }

    /** The number of the step that is being made, from 1. */
    public int step() {
        return updates.isEmpty() ? taken + 1 : taken;
    }

    /** The neighbour whose values are asked for; empty while a node is to be chosen. */
    public Optional<Integer> neighbour() {
        return Optional.ofNullable(updates.peek()).map(Write::node);
    }

    /** The letters of the values that are asked for. */
    public List<String> letters() {
        return trace.recording().algorithm() == Algorithm.ASTAR ? List.of("g", "f") : List.of("g");
    }

    /** How many of the first values were right in the last try at this question. */
    public int rightValues() {
        return rightValues;
    }

    /** The open nodes in reading or alphabetical order, which tells nothing about their turn. */
    public List<HandTrace.Entry> open() {
        Frame frame = playhead.frame();
        return IntStream.of(frame.openNodes())
                .filter(node -> updates.isEmpty() || node != current().node())
                .mapToObj(node -> HandTrace.entry(trace.recording(), frame, node))
                .toList();
    }

    public Prose question() {
        if (isOver()) {
            return trace.ending();
        }
        if (updates.isEmpty()) {
            return Prose.of("Which {} is taken next?", scenario.noun());
        }
        Write update = updates.element();
        return Prose.of(
                "{} {} {}. What {} its new {}?",
                name(current().node()),
                update.change() == Change.OPENED ? "opens" : update.change() == Change.REOPENED ? "reopens" : "updates",
                name(update.node()),
                letters().size() == 1 ? "is" : "are",
                Prose.list(letters().stream().map(Prose::variable).toList()));
    }

    /** Answers which node is next. It does nothing while something else is asked. */
    public void choose(int node) {
        if (isOver() || !updates.isEmpty()) {
            return;
        }
        if (node != walk.next()) {
            wrong(Objection.to(walk, node, false));
            return;
        }
        HandTrace.Turn turn = trace.turns().get(taken++);
        if (node != scenario.board().goalNode()) {
            walk.expand(node);
        }
        if (level == Level.VALUES) {
            updates.addAll(turn.updates());
        }
        right(Prose.of("{} {}.", name(node), why(turn)));
    }

    private Prose why(HandTrace.Turn turn) {
        Settings settings = scenario.settings();
        if (!Rules.isRanked(settings)) {
            return Prose.of(
                    settings.algorithm() == Algorithm.BFS
                            ? "was at the front of the queue"
                            : "was on top of the stack");
        }
        return Prose.of(
                "had the least {}, {}{}",
                Rules.key(settings),
                Cost.format(turn.taken().value(Rules.keyName(settings))),
                turn.tied() > 1 ? ", and won a tie of " + turn.tied() : "");
    }

    /** Answers with a value for each of the {@link #letters}. Text that is no number is not held against the student. */
    public void enter(List<String> texts) {
        if (updates.isEmpty()) {
            return;
        }
        long[] typed = new long[letters().size()];
        try {
            Arrays.setAll(typed, i -> number(texts.get(i), letters().get(i)));
        } catch (IllegalArgumentException e) {
            reply = new Reply(Tone.NEUTRAL, Prose.of("{}", String.valueOf(e.getMessage())));
            return;
        }
        Write update = updates.element();
        long h = trace.recording().h(update.node());
        rightValues = agrees(typed[0], update.g()) ? 1 : 0;
        if (rightValues == 0) {
            wrong(Prose.of("_g_ is not {}.", CostText.format(typed[0])).then(termsOfG(update)));
        } else if (typed.length > 1 && !agrees(typed[1], update.g() + h)) {
            wrong(Prose.of("_g_ is right, but _f_ is not {}.", CostText.format(typed[1]))
                    .then(termsOfF(update)));
        } else {
            right(solution(updates.remove()));
        }
    }

    private static long number(String text, String letter) {
        if (text.isBlank()) {
            throw new IllegalArgumentException("Type a number for " + letter + ".");
        }
        return CostText.parse(text.replace(',', '.'), letter);
    }

    private static boolean agrees(long typed, long value) {
        return Math.abs(typed - value) <= (value == Cost.rounded(value) ? 0 : SLACK);
    }

    private Prose termsOfG(Write update) {
        return Prose.of(
                "{} has _g_ = {}, and the move to {} costs {}.",
                name(current().node()),
                Cost.format(current().g()),
                name(update.node()),
                Cost.format(update.g() - current().g()));
    }

    private Prose termsOfF(Write update) {
        return Prose.of(
                "_f_ = _g_ + _h_, and {} has _h_ = {}.",
                name(update.node()),
                Cost.format(trace.recording().h(update.node())));
    }

    private Prose solution(Write update) {
        Prose g = Prose.of(
                "{} gets _g_ = {}",
                name(update.node()),
                Words.sum(current().g(), update.g() - current().g()));
        return letters().size() == 1
                ? Prose.of("{}.", g)
                : Prose.of(
                        "{} and _f_ = {}.",
                        g,
                        Words.sum(update.g(), trace.recording().h(update.node())));
    }

    /** The first hint to a question points the way, and the second gives the answer. */
    public void hint() {
        if (isOver()) {
            return;
        }
        hints += hintsHere < 2 ? 1 : 0;
        flawless = false;
        boolean first = hintsHere++ == 0;
        Write update = updates.peek();
        if (update == null) {
            reply = new Reply(Tone.HINT, first ? pointer() : Objection.nextIs(walk));
        } else {
            Prose terms = termsOfG(update).then(letters().size() == 1 ? Prose.EMPTY : termsOfF(update));
            reply = new Reply(Tone.HINT, first ? terms : solution(update));
        }
    }

    private Prose pointer() {
        Settings settings = scenario.settings();
        if (!Rules.isRanked(settings)) {
            return Rules.choice(settings);
        }
        int tied = trace.turns().get(taken).tied();
        return Prose.of("The least {} in the open set is {}.", Rules.key(settings), Cost.format(walk.key(walk.next())))
                .then(
                        tied == 1
                                ? Prose.EMPTY
                                : Prose.of("It is shared by {}.", Words.counted(tied, scenario.noun()))
                                        .then(Rules.ties(settings)));
    }

    private void wrong(Prose why) {
        wrongAnswers++;
        flawless = false;
        reply = new Reply(Tone.WRONG, why);
    }

    private void right(Prose why) {
        asked++;
        firstTime += flawless ? 1 : 0;
        flawless = true;
        hintsHere = 0;
        rightValues = 0;
        reply = new Reply(Tone.RIGHT, why);
        moveOn();
    }

    /** Shows all that has been answered, and nothing that has not. */
    private void moveOn() {
        if (updates.isEmpty()) {
            playhead.seek(isOver() ? trace.recording().steps() : taken + 1);
        } else {
            playhead.seekBefore(updates.element());
        }
    }

    private HandTrace.Entry current() {
        return trace.turns().get(taken - 1).taken();
    }

    private Prose name(int node) {
        return Prose.strong(scenario.name(node));
    }
}
