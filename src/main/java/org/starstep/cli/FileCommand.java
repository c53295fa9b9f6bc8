package org.starstep.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.starstep.io.MapFileException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A subcommand that answers for each of several files. A bad file is reported, and the others still run. */
abstract class FileCommand extends Subcommand {
    /** What a command found out about one file. */
    interface Answer {
        void print(PrintWriter out);

        /** Writes the fields that follow {@code file} in its line of JSON. */
        void writeFields(JsonGenerator json) throws IOException;

        default int status() {
            return Cli.DONE;
        }
    }

    private record Refusal(String message) implements Answer {
        @Override
        public void print(PrintWriter out) {
            out.println(message);
        }

        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeStringField("error", message);
        }

        @Override
        public int status() {
            return Cli.REFUSED;
        }
    }

    /** Kept as text, so that each answer names its file as it was given. */
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The files to read.")
    List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Prints one line of JSON for each file.")
    boolean asJson;

    /**
     * Does the command's work on one file.
     *
     * @throws IllegalArgumentException with a message for the user, if the options do not suit the file
     */
    abstract Answer answer(String file) throws MapFileException;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = out();
        int status = Cli.DONE;
        for (String file : files) {
            Answer answer = answerOrRefuse(file);
            if (asJson) {
                printJson(file, answer, out);
            } else {
                answer.print(answer instanceof Refusal ? err() : out);
            }
            status = Math.max(status, answer.status());
        }
        return status;
    }

    private Answer answerOrRefuse(String file) {
        try {
            return answer(file);
        } catch (MapFileException e) {
            return new Refusal(String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException e) {
            return new Refusal(file + ": " + e.getMessage());
        } catch (OutOfMemoryError e) {
            return new Refusal(file + ": " + Cli.OUT_OF_MEMORY);
        }
    }

    private static void printJson(String file, Answer answer, PrintWriter out) throws IOException {
        Json.printLine(out, json -> {
            json.writeStringField("file", file);
            answer.writeFields(json);
        });
    }
}
