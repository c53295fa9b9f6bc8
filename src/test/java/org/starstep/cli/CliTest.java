package org.starstep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.grid.Grid;
import org.starstep.io.GridFile;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Settings;

class CliTest {
    private record Call(int status, String out, String err) {}

    @TempDir
    Path folder;

    private static Call run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.execute(args, new PrintWriter(out), new PrintWriter(err));
        return new Call(status, out.toString(), err.toString());
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void lettersThatTheLocaleHasLostAreExplained() {
        Call call = run("solve", "for\uFFFDt.grid");
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("UTF-8 locale");
    }

    @Test
    void solvePrintsThePath() throws IOException {
        Call call = run("solve", file("a.grid", "S#G\n.2."));
        assertThat(call.status()).isZero();
        assertThat(call.out().lines())
                .containsSequence("S#G", "***", "Found a path from (0, 0) to (2, 0): cost 5, 4 moves.");
    }

    @Test
    void changeOptionsReplaceTheRoundsOfTheFile() throws IOException {
        String map = file("a.grid", "change: 1,1=#\nS.G\n...");
        Call call = run("solve", map, "--algorithm", "lpa", "--change", "1,0=#", "--change", "1,1=#", "--json");
        assertThat(call.out())
                .containsSubsequence("\"cost\":2,", "\"replans\":[{", "\"cost\":4,", "},{\"outcome\":\"no-path\"");
        assertThat(run("solve", map).out()).containsSubsequence("cost 2", "After change 1:", ".#.", "cost 2");
        assertThat(run("solve", map, "--change", "0,0=#").err())
                .contains("Change 1 leaves the start (0, 0) on a wall.");
    }

    @Test
    void jsonHasALineForEachFileInOrder() throws IOException {
        Call call =
                run("solve", "--json", "--order", file("a.grid", "S.G"), file("b.grid", "S?G"), file("c.grid", "S#G"));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out().lines().map(line -> line.substring(line.indexOf(".grid\",") + 7)))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo("\"outcome\":\"found\",\"cost\":2,\"path\":[[0,0],[1,0],[2,0]],"
                                        + "\"expanded\":2,\"inserted\":3,\"relaxed\":2,\"reopened\":0,\"openOps\":6,"
                                        + "\"maxOpen\":1,\"steps\":4,\"order\":[[0,0],[1,0]],"
                                        + "\"shortest\":true,\"shortestCost\":2,\"excess\":0}"),
                        line -> assertThat(line).startsWith("\"error\":").contains("line 1"),
                        line -> assertThat(line).startsWith("\"outcome\":\"no-path\",\"cost\":null,\"path\":[]"));
    }

    @Test
    void optionsOverrideTheFile() throws IOException {
        String map = file("a.grid", "moves: 8\nS.\n..");
        assertThat(run("solve", map).err()).contains("--goal X,Y");
        assertThat(run("solve", map, "--goal", "1,1").out()).contains("cost 1.41");
        assertThat(run("solve", map, "--goal", "1,1", "--moves", "4").out()).contains("cost 2");
        assertThat(run("solve", map, "--goal", "1,1", "--start", "5,5").err()).contains(map, "off the map");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "slove | The commands are: solve",
                "slove a.grid | neither a file nor a command",
                "solve | FILE",
                "solve a.grid --heuristic manhatan | manhattan, euclidean",
                "solve a.grid --tiebreak fifo | --tie-break",
                "solve maps/walkthrough.grid --start here | Write x,y",
                "scen a.scen --every 0 | 1 or more",
                "generate cave | caves, terrain",
                "generate maze --size 5000x2 | 4096",
                "generate random --density 30 | from 0 to 1",
                "generate maze --density 0.3 | no density",
                "generate maze --count 2 | -o",
                "generate maze -o a.png | .grid"
            })
    void aWrongCallSaysWhatIsValid(String call, String advice) {
        Call wrong = run(call.split(" "));
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.out()).isEmpty();
        assertThat(wrong.err()).contains(advice).doesNotContain("Exception");
    }

    @Test
    void helpHasExamplesAndEverySetting() {
        assertThat(run("--help").out()).contains("Examples:", "generate");
        assertThat(run("--version").out()).startsWith("Starstep ");
        assertThat(run("solve", "--help").out())
                .contains(Settings.ALL.stream()
                        .map(setting -> "--" + setting.key())
                        .toList());
    }

    @Test
    void aFileAloneOpensTheWindow() throws IOException {
        List<Path> opened = new ArrayList<>();
        assertThat(Cli.run(new String[] {file("a.grid", "SG")}, opened::add)).isZero();
        assertThat(opened).containsExactly(folder.resolve("a.grid"));
    }

    @Test
    void scenExitsWithOneOnAMismatch() throws IOException {
        file("a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
        String query = "0 a.map 2 2 0 0 1 1 ";
        String scen = file("a.scen", "version 1\n" + query + "1.41421\n" + query + "1.415\n" + query + "1.41\n");
        Call all = run("scen", scen);
        assertThat(all.status()).isEqualTo(1);
        assertThat(all.out()).contains("queries 3, mismatches 1", "listed 1.41500, found 1.41421");
        Call sample = run("scen", scen, "--every", "2", "--json");
        assertThat(sample.status()).isZero();
        assertThat(sample.out()).contains("\"queries\":2,\"mismatches\":0");
    }

    @Test
    void scenRefusesInPlainWordsWhicheverThreadFindsTheFault() throws IOException {
        file("a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
        String scen = file("a.scen", "version 1\n" + "0 a.map 2 2 0 0 1 1 1.41\n".repeat(8));
        for (int i = 0; i < 50; i++) {
            Call call = run("scen", scen, "--heuristic", "dx - 5");
            assertThat(call.status()).isEqualTo(2);
            assertThat(call.err()).startsWith(scen + ": The formula is negative");
        }
    }

    @Test
    void aClassSetHasDifferentMapsWhoseNotesMakeThemAgain() throws Exception {
        Call call = run(
                "generate",
                "random",
                "--size",
                "3x3",
                "--count",
                "50",
                "-o",
                folder.resolve("set").toString());
        Set<Grid> grids = new HashSet<>();
        for (String name : call.out().lines().toList()) {
            GridFile map = MapFiles.readGrid(Path.of(name));
            grids.add(map.grid());
            String command = map.note().substring(map.note().indexOf("generate"));
            assertThat(Path.of(name)).hasContent(run(command.split(" ")).out());
        }
        assertThat(grids).hasSize(50);
    }

    @Test
    void generateOverwritesOnlyWhenForced() throws IOException {
        Path mine = Path.of(file("maze-2.grid", "SG"));
        assertThat(run("generate", "maze", "--count", "2", "-o", folder.toString())
                        .err())
                .contains("--force");
        assertThat(run("generate", "prim", "--count", "2", "--size", "1x1", "-o", folder.toString())
                        .err())
                .contains("only 1");
        assertThat(folder.toFile().list()).containsExactly("maze-2.grid");
        assertThat(mine).hasContent("SG");
        assertThat(run("generate", "maze", "-o", mine.toString(), "--force").status())
                .isZero();
        assertThat(mine).content().contains("Depth-first maze");
    }
}
