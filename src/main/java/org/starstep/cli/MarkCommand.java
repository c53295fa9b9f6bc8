package org.starstep.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.starstep.export.Documents;
import org.starstep.io.AtomicFile;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.lesson.exercise.ClassMarks;
import org.starstep.lesson.exercise.Exercises;
import org.starstep.lesson.exercise.Marker;
import org.starstep.lesson.exercise.Marks;
import org.starstep.lesson.exercise.Mistake;
import org.starstep.scenario.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        name = "mark",
        description = {
            "Finds the first wrong step in an order of expansions, and its likely cause.",
            "It covers astar, dijkstra, greedy, bfs and dfs."
        },
        modelTransformer = SettingOptions.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  starstep mark exam.dot --answer \"S, A, C\"",
            "  starstep mark maze.grid --answer \"(0,0) (1,0) (2,0)\" --any-tie",
            "  starstep mark exam.dot --answers class.csv -o results.csv",
            "  starstep mark week3-maps --answers class.csv -o results.csv"
        })
final class MarkCommand extends Subcommand {

    @Parameters(
            paramLabel = "FILE",
            description = "The map that was set or, with --answers, the folder that worksheet --maps wrote.")
    String file = "";

    @Option(
            names = "--answer",
            paramLabel = "TEXT",
            description = "One order, such as \"S, A, C\", \"S->A->C\" or \"(0,0) (1,0)\", with or without the goal.")
    @Nullable
    String answer;

    @Option(names = "--answers", paramLabel = "CLASS.csv", description = "A list with a name and an order in each row.")
    @Nullable
    Path list;

    @Option(names = "--any-tie", description = "Accepts any valid order among ties.")
    boolean anyTie;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "RESULTS.csv",
            description = "The file for the results of a class. Without it, they go to standard output.")
    @Nullable
    Path output;

    @Option(names = "--json", description = "Prints one line of JSON for each answer.")
    boolean asJson;

    @Mixin
    MapOptions ends = new MapOptions();

    @Override
    public Integer call() throws IOException {
        if ((answer == null) == (list == null)) {
            throw new ParameterException(spec.commandLine(), "Give either --answer TEXT or --answers CLASS.csv.");
        }
        if (output != null && list == null) {
            throw new ParameterException(spec.commandLine(), "-o is for the results of --answers.");
        }
        try {
            if (list != null) {
                return markClass(list);
            }
            print(marker(Path.of(file)).mark(Objects.requireNonNull(answer)));
            return Cli.DONE;
        } catch (MapFileException | IllegalArgumentException e) {
            return refuse(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return refuse(file + ": " + AtomicFile.explain(e));
        }
    }

    private int refuse(String message) throws IOException {
        if (!asJson) {
            return Cli.refuse(message, err());
        }
        printJson(json -> json.writeStringField("error", message));
        return Cli.REFUSED;
    }

    private Marker marker(Path path) throws MapFileException {
        MapFile map = read(path.toString());
        Scenario scenario = ends.scenario(map, spec);
        if (!scenario.rounds().isEmpty()) {
            err().println(path + ": Only the first search is marked, before any change.");
        }
        return new Marker(scenario, anyTie);
    }

    private void print(Marks marks) throws IOException {
        if (asJson) {
            printJson(json -> writeMarks(json, marks));
        } else {
            Stream.of(marks.headline(), marks.reason().toString(), marks.diagnosis())
                    .filter(line -> !line.isEmpty())
                    .forEach(out()::println);
        }
    }

    private int markClass(Path answers) throws MapFileException, IOException {
        Path set = Path.of(file);
        Exercises exercises = Files.isDirectory(set) ? Exercises.in(set, this::marker) : Exercises.of(marker(set));
        ClassMarks marked = ClassMarks.of(answers, exercises);
        marked.notices().forEach(notice -> err().println(answers + ": " + notice));
        if (output != null) {
            try {
                marked.write(output, List.of(answers, set));
            } catch (IOException e) {
                return refuse(output + " was not written. " + AtomicFile.explain(e));
            }
        }
        if (asJson) {
            for (ClassMarks.Student student : marked.students()) {
                printJson(json -> writeStudent(json, student));
            }
        } else if (output == null) {
            Documents.printCsv(marked.table(), out());
            out().flush();
        }
        (output != null && !asJson ? out() : err())
                .println(marked.summary() + (output == null ? "" : " Wrote " + output + "."));
        return Cli.DONE;
    }

    private static void writeStudent(JsonGenerator json, ClassMarks.Student student) throws IOException {
        json.writeStringField("name", student.name());
        Marks marks = student.marks();
        if (marks == null) {
            json.writeBooleanField("correct", false);
            json.writeStringField("error", student.problem());
        } else {
            writeMarks(json, marks);
        }
    }

    private static void writeMarks(JsonGenerator json, Marks marks) throws IOException {
        json.writeBooleanField("correct", marks.isCorrect());
        if (marks.isCorrect()) {
            json.writeNullField("firstWrong");
            json.writeNullField("cause");
            return;
        }
        json.writeNumberField("firstWrong", marks.firstWrong());
        json.writeStringField("cause", marks.cause());
        json.writeStringField("reason", marks.reason().toString());
        json.writeArrayFieldStart("mistakes");
        for (Marks.Cause cause : marks.causes()) {
            json.writeString(cause.mistakes().stream().map(Mistake::key).collect(Collectors.joining("+")));
        }
        json.writeEndArray();
    }

    private void printJson(IOConsumer<JsonGenerator> fields) throws IOException {
        Json.printLine(out(), json -> {
            json.writeStringField("file", file);
            fields.accept(json);
        });
    }
}
