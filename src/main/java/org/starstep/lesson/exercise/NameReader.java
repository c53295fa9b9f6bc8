package org.starstep.lesson.exercise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.starstep.graph.Quoted;
import org.starstep.scenario.Scenario;

/**
 * Reads the names of a graph's nodes, which may hold spaces and signs: the longest name that fits is meant. Case and
 * accents count only where they tell two nodes apart.
 */
final class NameReader extends AnswerReader {
    private static final Pattern WORD_END = Pattern.compile("[,;→]|->|$");

    private final Map<String, List<Integer>> exact = new HashMap<>();
    private final Map<String, List<Integer>> loose = new HashMap<>();
    private int longest;

    NameReader(Scenario scenario) {
        super(scenario);
        for (int node = 0; node < scenario.board().nodeCount(); node++) {
            String name = tidy(scenario.name(node));
            exact.computeIfAbsent(name, unused -> new ArrayList<>()).add(node);
            loose.computeIfAbsent(folded(name), unused -> new ArrayList<>()).add(node);
            longest = Math.max(longest, name.length());
        }
    }

    private static String folded(String name) {
        return (StringUtils.isAsciiPrintable(name) ? name : StringUtils.stripAccents(name)).toLowerCase(Locale.ROOT);
    }

    @Override
    int readNode(String text, int at, List<Answer.Entry> into) {
        if (text.charAt(at) == ' ') {
            return at;
        }
        for (int end = Math.min(text.length(), at + longest); end > at; end--) {
            List<Integer> named = splitsWord(text, end) ? List.of() : named(text.substring(at, end));
            if (named.size() > 1) {
                throw new IllegalArgumentException("Turn " + (into.size() + 1) + " cannot be read: "
                        + Quoted.of(text.substring(at, end)) + " could be "
                        + named.stream().map(scenario::name).collect(Collectors.joining(" or ")) + ".");
            }
            if (named.size() == 1) {
                into.add(entry(named.get(0)));
                return end;
            }
        }
        return longest == 1 ? readLetters(text, at, into) : at;
    }

    private List<Integer> named(String name) {
        List<Integer> named = exact.get(name);
        return named != null ? named : loose.getOrDefault(folded(name), List.of());
    }

    /** Names of one letter may be run together, as in SACG, if they are the whole answer. */
    private int readLetters(String text, int at, List<Answer.Entry> into) {
        if (at > 0 || !text.chars().allMatch(c -> named(Character.toString(c)).size() == 1)) {
            return at;
        }
        text.chars().forEach(c -> into.add(entry(named(Character.toString(c)).get(0))));
        return text.length();
    }

    private static boolean splitsWord(String text, int end) {
        return end < text.length()
                && Character.isLetterOrDigit(text.charAt(end - 1))
                && Character.isLetterOrDigit(text.charAt(end));
    }

    @Override
    String refusal(String rest) {
        return Quoted.of(WORD_END.split(rest, 2)[0].strip()) + " is not a node of the graph.";
    }
}
