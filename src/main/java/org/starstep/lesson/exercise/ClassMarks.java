package org.starstep.lesson.exercise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.export.Block;
import org.starstep.export.Documents;
import org.starstep.graph.Interruption;
import org.starstep.graph.Quoted;
import org.starstep.io.MapFileException;
import org.starstep.io.Spreadsheet;

/**
 * The marks of a class, in the order of its list.
 *
 * @param columns the headers of what the list holds beside the answers
 * @param notices what was left out on the way
 */
public record ClassMarks(List<String> columns, List<Student> students, List<String> notices) {
    /**
     * One row of the list.
     *
     * @param cells those under {@link #columns}
     * @param marks null if the answer could not be marked
     * @param problem why not; else empty
     */
    public record Student(
            String name,
            List<String> cells,
            String answer,
            @Nullable Marks marks,
            String problem) {
        /** One of "correct", "wrong" and "unreadable". */
        public String result() {
            return marks == null ? "unreadable" : marks.isCorrect() ? "correct" : "wrong";
        }

        public String firstWrong() {
            return marks == null || marks.isCorrect() ? "" : Integer.toString(marks.firstWrong());
        }

        public String cause() {
            return marks == null || marks.causes().isEmpty() ? "" : marks.cause();
        }

        public String reason() {
            return marks == null ? problem : marks.reason().toString();
        }
    }

    /**
     * Marks a CSV file with one student in each row. An answer that cannot be read spoils only its own row.
     *
     * @throws IllegalArgumentException with a message for the user, if the list does not suit the exercises
     */
    public static ClassMarks of(Path list, Exercises exercises) throws MapFileException {
        List<List<String>> rows = Spreadsheet.read(list, sample -> {
            ClassLayout layout = ClassLayout.of(sample, exercises);
            return 2 * layout.sense(sample, exercises) + Math.min(1, layout.firstRow());
        });
        ClassLayout layout = ClassLayout.of(rows, exercises);
        if (exercises.areNumbered() && layout.exercise() < 0) {
            throw new IllegalArgumentException(
                    list + " needs a header with a column \"exercise\", for the number on each student's sheet.");
        }
        if (layout.firstRow() == rows.size()) {
            throw new IllegalArgumentException(list + " has a header, but no students.");
        }
        List<List<String>> answers = rows.subList(layout.firstRow(), rows.size());
        if (!exercises.areNumbered() && Exercises.areSeveral(answers.stream().map(layout::exercise))) {
            throw new IllegalArgumentException(list + " names several exercises in its column "
                    + Quoted.of(layout.header().get(layout.exercise()))
                    + ", but there is one map to mark against. Use the folder of the worksheets’ maps or, if all had"
                    + " this map, delete that column.");
        }
        List<Student> students = new ArrayList<>();
        for (List<String> row : answers) {
            Interruption.check();
            students.add(mark(row, layout, exercises));
        }
        List<String> columns = layout.header().isEmpty()
                ? IntStream.rangeClosed(1, layout.from())
                        .mapToObj(column -> column == 1 ? "name" : "name " + column)
                        .toList()
                : layout.others(layout.header());
        List<String> notices = layout.firstRow() > 1
                ? List.of("Left out " + Words.counted(layout.firstRow() - 1, "row") + " above the header.")
                : List.of();
        return new ClassMarks(columns, students, notices);
    }

    private static Student mark(List<String> row, ClassLayout layout, Exercises exercises) {
        String answer = layout.answer(row);
        Marks marks = null;
        String problem = "";
        try {
            marks = exercises
                    .marker(layout.exercise(row))
                    .orElseThrow(() -> new IllegalArgumentException(
                            "There is no exercise " + Quoted.of(layout.exercise(row)) + "."))
                    .mark(answer);
        } catch (IllegalArgumentException e) {
            problem = String.valueOf(e.getMessage());
        }
        return new Student(layout.name(row), layout.others(row), answer, marks, problem);
    }

    /** Such as "30 answers: 21 correct, 8 wrong, 1 unreadable." */
    public String summary() {
        Map<String, Long> counts =
                students.stream().collect(Collectors.groupingBy(Student::result, Collectors.counting()));
        return Words.counted(students.size(), "answer") + ": "
                + Stream.of("correct", "wrong", "unreadable")
                        .filter(counts::containsKey)
                        .map(result -> counts.get(result) + " " + result)
                        .collect(Collectors.joining(", "))
                + ".";
    }

    /** Writes the results as CSV, but never over one of the files that they came from. */
    public void write(Path target, List<Path> sources) throws IOException {
        for (Path source : sources) {
            if (Files.exists(target) && Files.exists(source) && Files.isSameFile(source, target)) {
                throw new IllegalArgumentException(
                        "The results would replace " + source + ", which they came from. Choose another name.");
            }
        }
        Documents.writeCsv(table(), target);
    }

    /** The results, for a CSV file. */
    public Block.Table table() {
        List<String> header = new ArrayList<>(columns);
        header.addAll(List.of("correct", "firstWrong", "cause", "reason", "answer"));
        List<List<String>> rows = new ArrayList<>();
        for (Student student : students) {
            Marks marks = student.marks();
            List<String> row = new ArrayList<>(student.cells());
            row.add(marks == null ? student.result() : Boolean.toString(marks.isCorrect()));
            row.addAll(List.of(student.firstWrong(), student.cause(), student.reason(), student.answer()));
            rows.add(row);
        }
        return new Block.Table(Prose.EMPTY, header, rows, header.size());
    }
}
