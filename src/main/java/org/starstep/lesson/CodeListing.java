package org.starstep.lesson;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.starstep.explain.CodeLine;
import org.starstep.explain.Guide;
import org.starstep.io.EnumNames;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Settings;

/** A* in one language, with the parts of the search that each line carries out. */
public enum CodeListing {
    PSEUDOCODE("Pseudocode", ""),
    PYTHON("Python", "astar.py"),
    JAVA("Java", "AStar.java");

    /** In a source file, a comment such as {@code #: take close} ends each line that is lit. */
    private static final Pattern TAGS = Pattern.compile("\\s*(?:#|//): ([a-z -]+)$");

    /** Tags the first and the last line that the window shows. */
    private static final String EDGE = "edge";

    /**
     * One line.
     *
     * @param formula in TeX, on the first line of each part; else empty
     */
    public record Line(String text, Set<CodeLine> parts, String formula) {}

    private final String label;
    private final String file;

    CodeListing(String label, String file) {
        this.label = label;
        this.file = file;
    }

    public String label() {
        return label;
    }

    /** The name to save it under; empty for pseudocode. */
    public String file() {
        return file;
    }

    /** The whole program, which runs as it is and solves the walkthrough. */
    public String text() {
        return tagged().stream()
                .map(line -> TAGS.matcher(line).replaceFirst("") + "\n")
                .collect(Collectors.joining());
    }

    /** The lines of the search itself. */
    public List<Line> lines() {
        List<String> all = tagged();
        int[] edges = IntStream.range(0, all.size())
                .filter(index -> tags(all.get(index)).contains(EDGE))
                .toArray();
        List<String> shown = edges.length == 0 ? all : all.subList(edges[0], edges[1] + 1);
        Set<CodeLine> explained = EnumSet.noneOf(CodeLine.class);
        List<Line> lines = new ArrayList<>();
        for (String line : String.join("\n", shown).stripIndent().lines().toList()) {
            List<CodeLine> parts = tags(line).stream()
                    .filter(tag -> !tag.equals(EDGE))
                    .map(tag -> EnumNames.named(CodeLine.values(), tag, "a part of the search"))
                    .toList();
            String formula = !parts.isEmpty() && explained.add(parts.get(0)) ? formula(parts.get(0)) : "";
            lines.add(new Line(TAGS.matcher(line).replaceFirst(""), Set.copyOf(parts), formula));
        }
        return lines;
    }

    /** Whether a search under these settings is the one that the listings describe. */
    public static boolean describes(Settings settings) {
        return settings.algorithm() == Algorithm.ASTAR && settings.get(Settings.REOPEN);
    }

    private List<String> tagged() {
        if (this != PSEUDOCODE) {
            return Lessons.resource(file).lines().toList();
        }
        List<String> code = Guide.of(Algorithm.ASTAR).code(Settings.DEFAULTS);
        return Stream.of(CodeLine.values())
                .map(part -> code.get(part.ordinal()) + " #: " + EnumNames.key(part))
                .toList();
    }

    private static List<String> tags(String line) {
        Matcher tags = TAGS.matcher(line);
        return tags.find() ? List.of(tags.group(1).split(" ", -1)) : List.of();
    }

    private static String formula(CodeLine part) {
        return switch (part) {
            case START -> "g(\\mathrm{start}) = 0";
            case LOOP -> "\\mathrm{open} \\ne \\emptyset";
            case TAKE -> "n = \\arg\\min\\nolimits_{\\,\\mathrm{open}} f";
            case GOAL_TEST -> "n = \\mathrm{goal}";
            case CLOSE -> "\\mathrm{open} \\gets \\mathrm{open} \\setminus \\{n\\}";
            case NEIGHBOUR -> "n \\to m";
            case COMPARE -> "g(n) + c(n, m) < g(m)";
            case SET_G -> "g(m) \\gets g(n) + c(n, m)";
            case OPEN -> "f(m) = g(m) + h(m)";
            case FAIL -> "C^* = \\infty";
        };
    }
}
