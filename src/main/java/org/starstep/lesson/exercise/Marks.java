package org.starstep.lesson.exercise;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;

/**
 * What marking found in one answer.
 *
 * @param firstWrong the first wrong expansion, counted from 1, or 0 if the answer is right
 * @param reason what is wrong with that step, in its own numbers
 * @param causes each variant of the search that gives the whole answer; none has more mistakes than it needs
 */
public record Marks(int firstWrong, Prose reason, List<Cause> causes) {
    static final Marks RIGHT = new Marks(0, Prose.EMPTY, List.of());

    /** One mistake, or two together. */
    public record Cause(Set<Mistake> mistakes, String text) {}

    public boolean isCorrect() {
        return firstWrong == 0;
    }

    /** The causes in words; empty for a right answer. */
    public String cause() {
        if (causes.isEmpty()) {
            return isCorrect() ? "" : "none of the usual mistakes gives this order";
        }
        return causes.stream().map(Cause::text).collect(Collectors.joining("; or "));
    }

    /** The finding in a few words. */
    public String headline() {
        return isCorrect() ? "Correct." : "Turn " + firstWrong + " is the first that is wrong.";
    }

    /** The cause as a sentence; empty for a right answer. */
    public String diagnosis() {
        if (isCorrect()) {
            return "";
        }
        return causes.isEmpty()
                ? Words.capitalised(cause()) + "."
                : "Likely cause: " + cause() + ". That gives exactly this order.";
    }
}
