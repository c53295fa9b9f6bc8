package org.starstep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeuristicCommandsTest {
    private final StringWriter output = new StringWriter();

    private int run(String call) {
        return Cli.execute(call.split(" ", -1), new PrintWriter(output), new PrintWriter(output));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        audit maps/walkthrough.grid                     | 0 | Admissible and consistent (Manhattan, this map and goal)
        audit maps/reopening.grid                       | 0 | from (1, 0) to (2, 0): h falls from 6 to 0, but the move costs 1
        audit maps/overestimate.grid                    | 0 | Use Octile instead
        audit maps/reopening.grid --json                | 0 | "admissible":true,"consistent":false,"overestimatedCells":0
        audit maps/walkthrough.grid --heuristic dx+1    | 0 | At the goal (4, 4), h is 1 and not 0
        solve maps/reopening.grid                       | 0 | it is 2 (33.3%) longer than the best, 6
        compare maps/reopening.grid --preset reopening  | 0 | No reopening 8 33.3% 9
        compare maps/reopening.grid --series reopen=yes --series algorithm=bfs --json | 0 | {"name":"Breadth-first"
        compare maps/reopening.grid                     | 2 | Say what to compare
        compare maps/reopening.grid --preset all        | 2 | dijkstra, distances, graph-heuristics, tie-breaks
        compare maps/reopening.grid --series octile     | 2 | not a setting with a value
        """)
    void aCallAnswersOrSaysWhyNot(String call, int status, String answer) {
        assertThat(run(call)).isEqualTo(status);
        assertThat(output.toString().replaceAll(" +", " ")).contains(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --overlay only-here    | needs a comparison
        --overlay heat         | h-star, h-error
        --series reopen=yes    | two to four series
        """)
    void anExportThatCannotBeMadeIsRefused(String options, String reason, @TempDir Path folder) {
        String[] call = Stream.concat(
                        Stream.of(
                                "export",
                                "maps/reopening.grid",
                                "-o",
                                folder.resolve("a.png").toString()),
                        Stream.of(options.split(" ", -1)))
                .toArray(String[]::new);

        assertThat(Cli.execute(call, new PrintWriter(output), new PrintWriter(output)))
                .isEqualTo(Cli.REFUSED);
        assertThat(output.toString()).contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aTableOwnsUpToALongerPath(@TempDir Path folder) {
        Path table = folder.resolve("a.csv");
        Cli.execute(
                new String[] {"export", "maps/reopening.grid", "-o", table.toString()},
                new PrintWriter(output),
                new PrintWriter(output));

        assertThat(table).content().contains("not the shortest");
    }
}
