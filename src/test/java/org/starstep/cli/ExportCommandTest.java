package org.starstep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    private final StringWriter messages = new StringWriter();

    @TempDir
    Path folder;

    private int export(String map, String output, String options) {
        List<String> args = new ArrayList<>(
                List.of("export", map, "-o", folder.resolve(output).toString()));
        Pattern.compile(" ")
                .splitAsStream(options)
                .filter(word -> !word.isEmpty())
                .forEach(args::add);
        return Cli.execute(args.toArray(String[]::new), new PrintWriter(messages), new PrintWriter(messages));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.svg      |                                | a.svg      | Step 18 of 18
            a.SVG      | --step 7                       | a.SVG      | Step 7 of 18
            a.svg      | --theme dark --size 800x600    | a.svg      | #11151D
            a.svg      | --moves 8 --goal 1,1           | a.svg      | cost 1.41
            n/%03d.svg | --steps 2-last --every 8       | n/010.svg  | Step 10 of 18
            a.tex      |                                | a.tex      | {beamer}
            a.tex      | --step last                    | a.tex      | {article}
            a.tex      | --as table                     | a.tex      | {longtable}
            a.html     | --fps 2.5 --hide title,legend  | a.html     | STEPS_PER_SECOND = 2.5;
            a.svg      | --preset dijkstra --overlay only-here | a.svg | Both paths are shortest
            a.html     | --preset tie-breaks --overlay f --frames 3 | a.html | All four searches begin
            a.csv      | --series weight=0 --series weight=1 | a.csv | Weight 1,8,0%,16,0,21
            a.md       | --frames 5                     | a.md       | 18 steps are sampled to 5
            """)
    void theNameAndTheOptionsPickWhatIsWritten(String output, String options, String written, String content) {
        assertThat(export("maps/walkthrough.grid", output, Objects.toString(options, "")))
                .isZero();
        assertThat(folder.resolve(written)).content(UTF_8).contains(content);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.jpg | --step 1             | .png, .gif, .mp4
            a.png | --step 19            | the search has 18 steps
            a.png | --step 0             | counted from 1
            a.gif | --steps 9-3          | must not come after
            a.gif | --steps 3..9         | not a range
            a.gif | --step 1 --steps all | not both
            a.svg | --steps all          | step-%03d.svg
            a.gif | --fps 0              | from 0.1 to 50
            a.png | --size 99999x5       | from 120 to 8192
            a.mp4 | --size 8000x4000     | up to 4096
            a.png | --theme sepia        | light, dark, print
            a.png | --hide map           | narration, open-set
            a.png | --as table           | for a .tex file
            """)
    void aWrongCallIsExplainedAndWritesNothing(String output, String options, String explanation) {
        assertThat(export("maps/walkthrough.grid", output, options)).isEqualTo(2);
        assertThat(messages.toString()).contains(explanation).doesNotContain("Exception");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void samplingIsReported() {
        assertThat(export("maps/caves.grid", "a.csv", "--frames 10")).isZero();
        assertThat(messages.toString()).contains("steps are sampled to 10", "--frames all");
    }

    @Test
    void theMapIsNeverOverwritten() throws IOException {
        Path map = Files.writeString(folder.resolve("map.csv"), "S,,G");
        assertThat(export(map.toString(), "map.csv", "")).isEqualTo(2);
        assertThat(map).hasContent("S,,G");
    }
}
