package org.starstep.lesson.exercise;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.starstep.scenario.Scenario;

/** Reads an order of expansions as people type it. Anything that is no node, no separator and no aside is refused. */
abstract class AnswerReader {
    private static final String SEPARATORS = " ,;.:-–—>=→⇒➔⟶|/&()[]{}<\"'“”‘’";

    /** A label before the answer, the number of a step, or a word that joins. */
    private static final Pattern FILLER = Pattern.compile(
            "(?i)\\A\\p{L}[\\p{L} ]{2,40}:|(?:(?:step|turn) ?)?(?<![(\\[])\\d{1,4}[.):](?!\\d)|(?:then|and|to)\\b");

    /** Values that follow a node, as in "A (5)", "A (f = 5)", "A: 5" or "A f=5". */
    private static final Pattern VALUES =
            Pattern.compile(" ?\\((?:[fgh] ?= ?)?[\\d.+= ]++(?:,? ?[fgh] ?= ?[\\d.]++ ?){0,2}+\\)"
                    + "|: ?\\d++(?:\\.\\d++)?+(?!,\\d)|(?: [fgh] ?= ?\\d++(?:\\.\\d++)?+){1,3}+");

    final Scenario scenario;

    AnswerReader(Scenario scenario) {
        this.scenario = scenario;
    }

    static AnswerReader of(Scenario scenario) {
        return scenario.isGraph() ? new NameReader(scenario) : new CellReader(scenario);
    }

    /** Adds what stands at a place in the text, and returns where that ends: at the same place if it is no node. */
    abstract int readNode(String text, int at, List<Answer.Entry> into);

    /** Why what stands at a place is no node. */
    abstract String refusal(String rest);

    /** Whether what looks like the values of a node may be the next node, or a slip in typing it. */
    boolean mayBeNode(String values) {
        return false;
    }

    /** Throws an {@link IllegalArgumentException} with a message for the user. */
    final Answer read(String typed) {
        String text = tidy(typed);
        List<Answer.Entry> entries = new ArrayList<>();
        Matcher filler = FILLER.matcher(text).useAnchoringBounds(false).useTransparentBounds(true);
        Matcher values = VALUES.matcher(text);
        int at = 0;
        while (at < text.length()) {
            int end = readNode(text, at, entries);
            if (end > at) {
                boolean annotated = values.region(end, text.length()).lookingAt() && !mayBeNode(values.group());
                at = annotated ? values.end() : end;
            } else if (SEPARATORS.indexOf(text.charAt(at)) >= 0) {
                at++;
            } else if (filler.region(at, text.length()).lookingAt()) {
                at = filler.end();
            } else {
                throw new IllegalArgumentException(
                        "Turn " + (entries.size() + 1) + " cannot be read: " + refusal(text.substring(at)));
            }
        }
        return new Answer(entries);
    }

    /** One form for each letter and sign, and single spaces. */
    static String tidy(String text) {
        return StringUtils.normalizeSpace(Normalizer.normalize(text, Normalizer.Form.NFKC));
    }

    final Answer.Entry entry(int node) {
        return new Answer.Entry(node, node, scenario.name(node));
    }
}
