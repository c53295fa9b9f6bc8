package org.starstep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExerciseCommandsTest {
    private final StringWriter said = new StringWriter();

    @TempDir
    Path folder;

    /** In the call, ~ stands for the folder and | separates the arguments. */
    private int run(String call) {
        said.getBuffer().setLength(0);
        String[] args = Stream.of(call.split("\\|", -1))
                .map(arg ->
                        arg.startsWith("~") ? folder.resolve(arg.substring(1)).toString() : arg)
                .toArray(String[]::new);
        return Cli.execute(args, new PrintWriter(said), new PrintWriter(said));
    }

    private String textOf(String pdf, int pages) throws IOException {
        try (PDDocument document = Loader.loadPDF(folder.resolve(pdf).toFile())) {
            assertThat(document.getNumberOfPages()).isEqualTo(pages);
            return new PDFTextStripper().getText(document).replaceAll("[\\s\\h]+", " ");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--with|reopening", "--coordinates|row-col|--moves|8|--diagonal-cost|1.4|--terrain|--with|tie"})
    void thePrintedKeysAreAcceptedAndTheSheetsHoldNoAnswer(String options) throws IOException {
        assertThat(run("worksheet|--count|3|--seed|7|-o|~sheet.pdf|--key|~key.pdf|--maps|~maps|" + options))
                .isZero();
        assertThat(textOf("sheet.pdf", 3))
                .contains("Exercise 3", "Ties.", "Open set afterwards")
                .doesNotContain("Order taken", "The path is");
        Matcher order = Pattern.compile("Order taken: (.*?) The path is").matcher(textOf("key.pdf", 3));
        StringBuilder list = new StringBuilder("name;exercise;answer\n");
        for (int number = 1; order.find(); number++) {
            list.append("Ann;")
                    .append(number)
                    .append(';')
                    .append(order.group(1))
                    .append('\n');
        }
        Files.writeString(folder.resolve("class.csv"), list.append("Bo;4;S\n"));
        assertThat(run("mark|~maps|--answers|~class.csv|-o|~results.csv")).isZero();
        assertThat(said.toString()).startsWith("4 answers: 3 correct, 1 unreadable.");

        String oneMap;
        try (Stream<Path> maps = Files.list(folder.resolve("maps"))) {
            oneMap = maps.findFirst().orElseThrow().toString();
        }
        assertThat(run("mark|" + oneMap + "|--json|--answers|~class.csv")).isEqualTo(2);
        assertThat(said.toString()).contains("names several exercises");
    }

    @Test
    void aCountOfOneAlsoMakesTheFileAModel() throws IOException {
        String call = "worksheet|maps/walkthrough.grid|-o|~sheet.pdf|--key|~key.pdf|";
        assertThat(run(call + "--seed|1")).isZero();
        String drawn = textOf("key.pdf", 1);
        assertThat(run(call + "--count|1")).isZero();
        assertThat(textOf("key.pdf", 1)).isEqualTo(drawn);
    }

    @Test
    void oneAnswerGivesALineOfJson() {
        assertThat(run("mark|maps/second-look.dot|--json|--answer|S->B->C->A->G"))
                .isZero();
        assertThat(said.toString()).contains("\"correct\":false,\"firstWrong\":5,\"cause\":\"not reopening\"");
        assertThat(run("mark|maps/second-look.dot|--json|--reopen|no|--answer|S->B->C->A->G"))
                .isZero();
        assertThat(said.toString()).contains("\"correct\":true,\"firstWrong\":null");
        assertThat(run("mark|maps/second-look.dot|--json|--answer|S, Q")).isEqualTo(2);
        assertThat(said.toString()).contains("\"error\":\"Turn 2 cannot be read");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--key|~sheet.pdf",
                "--key|~key.txt",
                "--key|~key.pdf|--algorithm|jps",
                "--key|~key.pdf|--count|0",
                "--key|~key.pdf|--nodes|9|--size|5x5",
                "--key|~key.pdf|--with|luck",
                "--key|~key.pdf|maps/too-soon.dot|--with|reopening",
                "--key|~taken.pdf"
            })
    void aRefusalWritesNothing(String options) throws IOException {
        Files.createDirectory(folder.resolve("taken.pdf"));
        assertThat(run("worksheet|-o|~sheet.pdf|" + options)).isEqualTo(2);
        assertThat(said.toString()).doesNotContain("Exception");
        assertThat(folder.toFile().list()).containsExactly("taken.pdf");
    }
}
