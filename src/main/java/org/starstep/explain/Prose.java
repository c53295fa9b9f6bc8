package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A run of text in which names are strong and variables are set in italics. */
public record Prose(List<Span> spans) {
    public static final Prose EMPTY = new Prose(List.of());

    private static final Pattern MARKUP = Pattern.compile("\\{}|_(\\w+?)_");

    /** How a span is set. */
    public enum Style {
        PLAIN,
        STRONG,
        VARIABLE
    }

    /** Text in one style. */
    public record Span(String text, Style style) {}

    /** Fills each {@code {}} of a template with an argument, and sets {@code _x_} as a variable. Arguments stay text. */
    public static Prose of(String template, Object... arguments) {
        List<Span> spans = new ArrayList<>();
        Matcher markup = MARKUP.matcher(template);
        int end = 0;
        int used = 0;
        while (markup.find()) {
            add(spans, new Span(template.substring(end, markup.start()), Style.PLAIN));
            if (markup.group(1) != null) {
                add(spans, new Span(markup.group(1), Style.VARIABLE));
            } else if (arguments[used++] instanceof Prose prose) {
                prose.spans.forEach(span -> add(spans, span));
            } else {
                add(spans, new Span(arguments[used - 1].toString(), Style.PLAIN));
            }
            end = markup.end();
        }
        add(spans, new Span(template.substring(end), Style.PLAIN));
        return new Prose(List.copyOf(spans));
    }

    public static Prose strong(String text) {
        return new Prose(List.of(new Span(text, Style.STRONG)));
    }

    public static Prose variable(String name) {
        return new Prose(List.of(new Span(name, Style.VARIABLE)));
    }

    /** This with a capital letter first, unless it begins with a name. */
    Prose capitalised() {
        if (spans.isEmpty() || spans.get(0).style != Style.PLAIN) {
            return this;
        }
        List<Span> all = new ArrayList<>(spans);
        all.set(0, new Span(Words.capitalised(spans.get(0).text), Style.PLAIN));
        return new Prose(List.copyOf(all));
    }

    /** Joins items as in "a, b and c". */
    public static Prose list(List<Prose> items) {
        Prose joined = items.get(0);
        for (int i = 1; i < items.size(); i++) {
            joined = of(i == items.size() - 1 ? "{} and {}" : "{}, {}", joined, items.get(i));
        }
        return joined;
    }

    /** This followed by a space and another sentence; either may be empty. */
    public Prose then(Prose next) {
        return of(spans.isEmpty() || next.spans.isEmpty() ? "{}{}" : "{} {}", this, next);
    }

    private static void add(List<Span> spans, Span span) {
        int last = spans.size() - 1;
        if (last >= 0 && spans.get(last).style == span.style) {
            spans.set(last, new Span(spans.get(last).text + span.text, span.style));
        } else if (!span.text.isEmpty()) {
            spans.add(span);
        }
    }

    /** The text without its styles. */
    @Override
    public String toString() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }
}
