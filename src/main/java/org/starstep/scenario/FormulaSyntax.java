package org.starstep.scenario;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.starstep.graph.Quoted;

/**
 * Checks a formula word by word. exp4j alone would take more than the rules allow, such as {@code sin}, {@code pi} and
 * {@code dx dy +}, and its messages are not for students.
 */
final class FormulaSyntax {
    private static final List<String> PLACES = List.of("x", "y", "dx", "dy");
    private static final List<String> FUNCTIONS = List.of("min", "max", "abs", "sqrt");
    private static final Pattern TOKEN =
            Pattern.compile("(?<number>(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?)|(?<name>[a-z_]\\w*)|\\*\\*|\\S");

    /** The formula as exp4j reads it. Each variable is a function of nothing, which it looks up much faster. */
    private final List<String> program = new ArrayList<>();

    private final Set<String> variables = new HashSet<>();
    private final Set<Call> calls = new HashSet<>();
    private final Deque<Bracket> brackets = new ArrayDeque<>();
    private String previous = "";
    private boolean wantsValue = true;

    /** A function with a number of arguments, since each of exp4j's has a fixed number. */
    record Call(String function, int arguments) {
        String name() {
            return function + arguments;
        }
    }

    /** An open bracket, with what stands before it and where. */
    private record Bracket(String before, int at, int arguments) {}

    FormulaSyntax(String text) {
        Matcher token = TOKEN.matcher(text.replace('−', '-').replace('×', '*'));
        while (token.find()) {
            String word = token.group();
            require(!FUNCTIONS.contains(previous) || word.equals("("), usage(previous));
            if (token.group("name") != null) {
                name(word);
            } else if (token.group("number") != null) {
                value(word, word);
            } else {
                symbol(word);
            }
            previous = word;
        }
        require(!previous.isEmpty(), "Give a heuristic's name, or a formula such as dx + dy.");
        require(!FUNCTIONS.contains(previous), usage(previous));
        require(!wantsValue, "The formula ends too soon: a number or a name must follow \"" + previous + "\".");
        require(brackets.isEmpty(), "A closing bracket is missing.");
    }

    String program() {
        return String.join(" ", program);
    }

    Set<String> variables() {
        return variables;
    }

    Set<Call> calls() {
        return calls;
    }

    /** Whether its value follows from dx and dy alone. */
    boolean isOfOffsets() {
        return Collections.disjoint(variables, List.of("x", "y", "perfect"));
    }

    private void name(String word) {
        if (FUNCTIONS.contains(word)) {
            value(word, word);
            wantsValue = true;
            return;
        }
        List<String> names =
                Settings.HEURISTIC.choices().stream().map(Setting.Choice::key).toList();
        require(
                PLACES.contains(word) || names.contains(word),
                Quoted.of(word) + " is not known. The heuristics are " + String.join(", ", names)
                        + ". A formula may also use " + String.join(", ", PLACES) + ", " + String.join(", ", FUNCTIONS)
                        + ".");
        variables.add(word);
        value(word, word + "()");
    }

    private void value(String word, String translated) {
        require(wantsValue, "An operator such as * is missing between \"" + previous + "\" and \"" + word + "\".");
        program.add(translated);
        wantsValue = false;
    }

    private void symbol(String word) {
        switch (word) {
            case "(" -> {
                brackets.push(new Bracket(previous, program.size() - 1, 1));
                value(word, word);
                wantsValue = true;
            }
            case ")" -> close();
            case "," -> {
                Bracket open = brackets.poll();
                if (open == null || !FUNCTIONS.contains(open.before)) {
                    throw new Setting.Refusal(
                            "A comma belongs inside min or max. Write decimals with a point, as in 1.5.");
                }
                brackets.push(new Bracket(open.before, open.at, open.arguments + 1));
                afterValue(word);
            }
            case "+", "-" -> {
                program.add(word);
                wantsValue = true;
            }
            case "*", "/", "%", "^" -> afterValue(word);
            case "**" -> throw new Setting.Refusal("Write a power with ^, as in dx^2.");
            default ->
                throw new Setting.Refusal(
                        Quoted.of(word) + " cannot stand in a formula. Use + - * / % ^ and round brackets.");
        }
    }

    private void afterValue(String word) {
        require(!wantsValue, "A number or a name is missing before \"" + word + "\".");
        program.add(word);
        wantsValue = true;
    }

    private void close() {
        require(!brackets.isEmpty(), "There is a closing bracket with no opening one.");
        afterValue(")");
        wantsValue = false;
        Bracket open = brackets.pop();
        if (FUNCTIONS.contains(open.before)) {
            require(takesSeveral(open.before) == (open.arguments > 1), usage(open.before));
            Call call = new Call(open.before, open.arguments);
            calls.add(call);
            program.set(open.at, call.name());
        }
    }

    private static boolean takesSeveral(String function) {
        return function.equals("min") || function.equals("max");
    }

    private static String usage(String function) {
        return takesSeveral(function)
                ? function + " takes two or more values in brackets, as in " + function + "(dx, dy)."
                : function + " takes one value in brackets, as in " + function + "(dx).";
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Setting.Refusal(otherwise);
        }
    }
}
