package org.starstep.scenario;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.starstep.graph.Quoted;

/**
 * One setting, declared once in {@link Settings}. Its header line, its option and its control all come from here.
 *
 * @param <T> the type of its values
 */
public final class Setting<T> {
    /** One of a fixed set of values, with its name in files and options and its name in the window. */
    public record Choice<T>(T value, String key, String label) {}

    /** A parser's refusal that is a whole sentence already. */
    static final class Refusal extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    private final String key;
    private final String label;
    private final String description;
    private final T defaultValue;
    private final List<Choice<T>> choices;
    private final boolean acceptsText;
    private final Function<String, T> parser;
    private final Function<T, String> formatter;

    private Setting(
            String key,
            String label,
            String description,
            T defaultValue,
            List<Choice<T>> choices,
            boolean acceptsText,
            Function<String, T> parser,
            Function<T, String> formatter) {
        this.key = key;
        this.label = label;
        this.description = description;
        this.defaultValue = defaultValue;
        this.choices = choices;
        this.acceptsText = acceptsText;
        this.parser = parser;
        this.formatter = formatter;
    }

    /** A setting that is typed. Its parser throws an exception whose message says what a value must be. */
    static <T> Setting<T> typed(
            String key,
            String label,
            String description,
            String defaultText,
            Function<String, T> parser,
            Function<T, String> formatter) {
        return new Setting<>(key, label, description, parser.apply(defaultText), List.of(), true, parser, formatter);
    }

    /** A setting that is picked from a list, whose first entry is the default. */
    static <T> Setting<T> oneOf(String key, String label, String description, List<Choice<T>> choices) {
        Function<String, T> parser = text -> choices.stream()
                .filter(choice -> choice.key().equals(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        choices.stream().map(Choice::key).collect(Collectors.joining(", ", "one of: ", ""))))
                .value();
        Function<T, String> formatter = value -> choiceOf(choices, value).key();
        return new Setting<>(key, label, description, choices.get(0).value(), choices, false, parser, formatter);
    }

    /** This list of choices, with any other text going to a parser. Such a value is written by its {@code toString}. */
    Setting<T> orTyped(Function<String, T> otherwise) {
        return new Setting<>(
                key,
                label,
                description,
                defaultValue,
                choices,
                true,
                text -> choices.stream().anyMatch(choice -> choice.key().equals(text))
                        ? parser.apply(text)
                        : otherwise.apply(text),
                value -> isChoice(value) ? format(value) : String.valueOf(value));
    }

    private boolean isChoice(T value) {
        return choices.stream().anyMatch(choice -> choice.value().equals(value));
    }

    private static <T> Choice<T> choiceOf(List<Choice<T>> choices, T value) {
        return choices.stream()
                .filter(choice -> choice.value().equals(value))
                .findFirst()
                .orElseThrow();
    }

    /** The name in a file's header, and of the option. */
    public String key() {
        return key;
    }

    /** The name in the window. */
    public String label() {
        return label;
    }

    public String description() {
        return description;
    }

    public T defaultValue() {
        return defaultValue;
    }

    /** The values to pick from; empty for a setting that is typed. */
    public List<Choice<T>> choices() {
        return choices;
    }

    /** Whether a value may be typed, beside any {@link #choices}. */
    public boolean acceptsText() {
        return acceptsText;
    }

    /**
     * Reads a value, in either case.
     *
     * @throws IllegalArgumentException with a message for the user that says what is valid
     */
    public T parse(String text) {
        try {
            return parser.apply(text.strip().toLowerCase(Locale.ROOT));
        } catch (Refusal e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    Quoted.of(text.strip()) + " is not a valid " + key + ". It must be " + e.getMessage() + ".", e);
        }
    }

    /** The text that {@link #parse} reads back as the same value. */
    public String format(T value) {
        return formatter.apply(value);
    }

    /** A value as the window names it. */
    public String describe(T value) {
        return isChoice(value) ? choiceOf(choices, value).label() : format(value);
    }

    @Override
    public String toString() {
        return key;
    }
}
