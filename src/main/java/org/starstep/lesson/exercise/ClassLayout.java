package org.starstep.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where things stand in a class list. A header tells, if there is one; else the answers are where the nodes are.
 *
 * @param header empty if there is none
 * @param firstRow that of the first student
 * @param from the first column of the answer
 * @param to the column after its last
 * @param exercise the column with the number of the exercise, or -1
 */
record ClassLayout(List<String> header, int firstRow, int from, int to, int exercise) {
    private static final int SAMPLE_ROWS = 20;
    private static final int MOST_COLUMNS_BEFORE = 12;

    private static final Pattern WHO = Pattern.compile(
            "(?i)(student|candidate|full|first|last|family|given|sur|user)?[ _-]?(names?|id|number|no\\.?)|students?|e-?mail");
    private static final Pattern ANSWER = Pattern.compile(
            "(?i)(?:\\w+[ _])?(answer|order|expan|trace|sequence|response|solution|step|turn|node|cell).*");
    private static final Pattern NUMBERED = Pattern.compile("\\W*+\\d*+(st|nd|rd|th)?\\W*+");
    private static final Pattern EXERCISE =
            Pattern.compile("(?i)(exercise|worksheet|sheet|variant|version)[ _]?(number|no\\.?|#)?");

    static ClassLayout of(List<List<String>> rows, Exercises exercises) {
        int headerRow = headerRow(rows, exercises);
        List<String> header = headerRow < 0 ? List.of() : rows.get(headerRow);
        int exercise = indexOf(header, EXERCISE);
        int named = indexOf(header, ANSWER);
        // Of columns that make equal sense, the one that the header names is taken, and else the one after the name.
        ClassLayout best = at(header, headerRow + 1, named >= 0 ? named : 1, exercise);
        int most = best.sense(rows, exercises);
        int columns =
                rows.stream().limit(SAMPLE_ROWS).mapToInt(List::size).max().orElse(0);
        boolean settled = named >= 0
                ? most > 0
                : most == Marker.BEGINS_AT_START * Math.min(SAMPLE_ROWS, rows.size() - best.firstRow);
        for (int from = 0; from < Math.min(columns, MOST_COLUMNS_BEFORE) && !settled; from++) {
            ClassLayout other = at(header, headerRow + 1, from, exercise);
            int sense = from == exercise || from == best.from ? 0 : other.sense(rows, exercises);
            if (sense > most) {
                best = other;
                most = sense;
            }
        }
        return best;
    }

    /** An answer runs on under headers that are empty or count the steps. */
    private static ClassLayout at(List<String> header, int firstRow, int from, int exercise) {
        int to = from + 1;
        while (to < header.size() && continues(header.get(from), header.get(to))) {
            to++;
        }
        return new ClassLayout(header, firstRow, from, to < header.size() ? to : Integer.MAX_VALUE, exercise);
    }

    private static boolean continues(String first, String next) {
        return NUMBERED.matcher(next).matches()
                || first.replaceAll("\\d", "").equalsIgnoreCase(next.replaceAll("\\d", ""));
    }

    /** The header stands above all answers, perhaps under a title. */
    private static int headerRow(List<List<String>> rows, Exercises exercises) {
        for (int index = 0; index < Math.min(rows.size(), SAMPLE_ROWS); index++) {
            List<String> row = rows.get(index);
            if (holdsAnswer(row, exercises)) {
                break;
            }
            if (row.size() > 1 && (indexOf(row, WHO) >= 0 || indexOf(row.subList(1, row.size()), ANSWER) >= 0)) {
                return index;
            }
        }
        return -1;
    }

    private static boolean holdsAnswer(List<String> row, Exercises exercises) {
        Marker marker = exercises.marker("").orElse(null);
        return marker != null
                && IntStream.range(1, Math.min(row.size(), MOST_COLUMNS_BEFORE))
                        .anyMatch(from -> marker.likeness(joined(row, from, row.size())) == Marker.BEGINS_AT_START)
                && indexOf(row, WHO) < 0;
    }

    private static int indexOf(List<String> cells, Pattern pattern) {
        return IntStream.range(0, cells.size())
                .filter(column -> pattern.matcher(cells.get(column)).matches())
                .findFirst()
                .orElse(-1);
    }

    /** How much the first rows look like answers when they are read in this way. */
    int sense(List<List<String>> rows, Exercises exercises) {
        return rows.stream()
                .skip(firstRow)
                .limit(SAMPLE_ROWS)
                .mapToInt(row -> exercises
                        .marker(exercise(row))
                        .map(marker -> marker.likeness(answer(row)))
                        .orElse(0))
                .sum();
    }

    /** Commas join the cells again, which also mends a cell such as (0,0) that was saved without quotes. */
    String answer(List<String> row) {
        return joined(row, from, to);
    }

    private static String joined(List<String> row, int from, int to) {
        List<String> cells = new ArrayList<>(row.subList(Math.min(from, row.size()), Math.min(to, row.size())));
        cells.removeIf(String::isEmpty);
        return String.join(", ", cells);
    }

    String exercise(List<String> row) {
        return cell(row, exercise);
    }

    /** The cells that say who the student is: all but the answer. */
    List<String> others(List<String> row) {
        return otherColumns().mapToObj(column -> cell(row, column)).toList();
    }

    /** The cells under a header such as "First name", or else all but the answer and the exercise. */
    String name(List<String> row) {
        int[] named = IntStream.range(0, header.size())
                .filter(column -> header.get(column).toLowerCase(Locale.ROOT).contains("name"))
                .toArray();
        return (named.length > 0 ? IntStream.of(named) : otherColumns().filter(column -> column != exercise))
                .mapToObj(column -> cell(row, column))
                .collect(Collectors.joining(" "))
                .strip();
    }

    private IntStream otherColumns() {
        return IntStream.range(0, Math.max(from, header.size())).filter(column -> column < from || column >= to);
    }

    private static String cell(List<String> row, int column) {
        return column >= 0 && column < row.size() ? row.get(column) : "";
    }
}
