package org.starstep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringTokenizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabCommandTest {
    private StringWriter out = new StringWriter();
    private StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int lab(String options, String... more) {
        out = new StringWriter();
        err = new StringWriter();
        List<String> args = new ArrayList<>(new StringTokenizer("lab " + options, ' ', '"').getTokenList());
        args.addAll(List.of(more));
        return Cli.execute(args.toArray(String[]::new), new PrintWriter(out), new PrintWriter(err));
    }

    @Test
    void printsTheTableTheFindingsAndTheFit() {
        assertThat(lab("--count relaxed --expect 3")).isZero();
        assertThat(out.toString().replaceAll("\\s+", " "))
                .contains("D Cost Expanded Relaxed Inserted", "70 70 70 210 211 0", "exactly 3D", "3 ± 0 0 ± 0 1 0%");
    }

    @Test
    void givesALineOfJsonForEachSeriesWithTheOptionsAsItsDefaults() {
        assertThat(lab("--json --layout diagonal --distances 10,20,30 --tie-break fifo --expect 10"
                        + " --series algorithm=astar --series tie-break=high-g"))
                .isZero();
        List<String> lines = out.toString().lines().toList();
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0)).contains("\"expanded\":35,", "\"slope\":11,", "\"percentDifference\":10}");
        assertThat(lines.get(1))
                .contains("\"fit\":{\"slope\":1,\"intercept\":0,\"slopeError\":0,\"interceptError\":0,\"rSquared\":1,"
                        + "\"residuals\":[0,0,0],\"percentDifference\":90}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --distances 10                           | "fit":null,"logLog":null
            --distances 10,20                        | "slopeError":null
            --count reopened                         | "rSquared":null
            --distances 10,20,30 --max-expansions 25 | "residuals":[0,0,null]
            --count OPEN-OPS --expect 0              | "percentDifference":null
            """)
    void whatHasNoValueIsNull(String options, String json) {
        assertThat(lab("--json " + options)).isZero();
        assertThat(out.toString()).contains(json).doesNotContain("NaN");
    }

    @Test
    void theCommandInAReportGivesTheSameNumbers() throws IOException {
        Path report = folder.resolve("new/report.html");
        String options = "--json --layout random --distances 2,4,...,20 --density .25 --seed -5 --trials 3 --moves 8"
                + " --count openOps --expect 2.5 --series algorithm=jps --series \"heuristic=max(dx, dy);weight=1.5\"";
        assertThat(lab(options, "-o", report.toString(), "--threads", "1")).isZero();
        String first = out.toString();
        String command = Files.readString(report).replaceAll("(?s).*<pre>starstep lab (.*)</pre>.*", "$1");
        assertThat(command).contains("2,4,...,20");
        assertThat(lab(StringEscapeUtils.unescapeXml(command), "--json")).isZero();
        assertThat(out).hasToString(first);
    }

    @Test
    void writesTheFilesThatItCanAndNamesTheOther() throws IOException {
        Path blocked = Files.createDirectory(folder.resolve("taken.png"));
        Path csv = folder.resolve("a.csv");
        Path chart = folder.resolve("a.pdf");
        assertThat(lab(
                        "--experiment ties",
                        "-o",
                        blocked.toString(),
                        "-o",
                        csv.toString(),
                        "--chart",
                        chart.toString()))
                .isEqualTo(2);
        assertThat(err.toString()).contains("taken.png was not written");
        assertThat(Files.readAllLines(csv)).hasSize(15);
        assertThat(chart).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --layout maze                           | corridor, open, diagonal, random
            --count visited                         | expanded, relaxed, inserted
            --experiment x                          | corridor, pruning
            --distances 10,x                        | whole numbers
            --distances ,                           | whole numbers
            --distances 10,-5                       | from 0 to 4095
            --distances 2047 --layout open          | from 0 to 2046
            --distances 10,10                       | listed twice
            --distances 10,20,...,75                | Steps of 10 do not lead from 20 to 75
            --distances 1,2,...,999999999           | up to 4096 numbers
            --expect NaN                            | is a number
            --series euclidean                      | not a setting with a value
            --series colour=red                     | There is no setting
            --series heuristic=0-dx                 | negative
            --trials 5                              | need --layout random
            --layout random --trials 0              | at least one trial
            --layout random --trials 2000000000     | the limit is 1,000,000
            --layout random --density 20            | less than 1
            --layout random --density 0.1,0.2       | give one distance
            --layout random --density 0.95          | the walls shut the start in
            --experiment jps --view log-log         | varies the distance
            --algorithm dstar-lite --sensor-range 2 | cannot have a sensor-range
            --threads 0                             | from 1
            -o a.docx                               | .csv, .png, .svg, .pdf or .html
            --chart a.html                          | .png, .svg or .pdf
            """)
    void aWrongCallIsRefusedWithItsCause(String options, String cause) {
        assertThat(lab("--json " + options)).isEqualTo(2);
        assertThat(err.toString()).contains(cause).doesNotContain("Exception");
        assertThat(out.toString()).startsWith("{\"error\":").hasLineCount(1);
    }
}
