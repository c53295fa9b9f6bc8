package org.starstep.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.starstep.lab.NumberLists;
import org.starstep.lesson.Lessons;
import org.starstep.lesson.exercise.Marker;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Series;
import org.starstep.scenario.Settings;

/**
 * Damages good input at random. What is read must search, and survive a save; all else must be refused in plain words.
 * {@code -Dfuzz.seed} and {@code -Dfuzz.tries} make another and a longer run.
 */
class FuzzTest {
    private static final int TRIES = Integer.getInteger("fuzz.tries", 300);
    private static final String JARGON =
            "(?s).*(Exception|java\\.|org\\.|com\\.|For input string|out of bounds|\\[Source|Feature\\.).*";
    private static final String MOVING_AI = "type octile\nheight 3\nwidth 4\nmap\n..@.\n.T..\n....\n";
    private static final List<String> SPLINTERS = List.of(
            "\n",
            "\r",
            "\r\n",
            "\t",
            " ",
            "\0",
            "\uFEFF",
            "\u00A0",
            "\u2028",
            "\u0085",
            "İ",
            "ı",
            "ß",
            "٣",
            "²",
            "😀",
            "\"",
            "'",
            "\\",
            ",",
            ";",
            ":",
            "=",
            "#",
            "%",
            ".",
            "S",
            "G",
            "P",
            "0",
            "1",
            "9",
            "-",
            "-1",
            "+",
            "1e9",
            "1e-400",
            "0.0000000001",
            "4097",
            "2147483648",
            "99999999999999999999",
            "NaN",
            "[",
            "]",
            "{",
            "}",
            "(",
            ")",
            "<",
            ">",
            "->",
            "--",
            "/*",
            "//",
            "^",
            "/0",
            "*",
            "```",
            "subgraph ",
            "strict ",
            "node ",
            "edge ",
            "dx",
            "max(",
            "start: ",
            "goal: 0,0\n",
            "change: ",
            "title: ",
            "format: ");

    private final Random random = new Random(Long.getLong("fuzz.seed", 1));

    @TempDir
    Path folder;

    @FunctionalInterface
    private interface Reading {
        void of(String text) throws Exception;
    }

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of(
                        "grid",
                        "format: 1\ntitle: A map\nnote: Some words\nmoves: 8\nheuristic: 2*max(dx,dy)\nweight: 1.5\n\nS..#\n.3..\n#..G\n"),
                Arguments.of(
                        "grid",
                        "algorithm: dstar-lite\nstart: 0,1\nchange: 1,1=# 2,0=4\nchange: 1,0=S 2,2=G\n\n. . .\n2 . .\n. G .\n"),
                Arguments.of("map", MOVING_AI),
                Arguments.of(
                        "scen", "version 1\n0\tlevel.map\t4\t3\t0\t0\t3\t2\t4.41421356\n1 level.map 4 3 3 0 0 2 5\n"),
                Arguments.of("csv", "My map,,,\n,A,B,C\n1,S,,#\n2,\"3\",#,\n3,,,G\n"),
                Arguments.of("tsv", "0\t1\t0\n0\t0\t0\n1\t1\t0\n"),
                Arguments.of("json", "[[\"S\", 0, 1],\n [0, 0, 0],\n [1, 0, \"G\"]]\n"),
                Arguments.of("json", "grid = [\n \"S.#\",\n \"..G\",\n]\n"),
                Arguments.of("lay", "%%%%%\n%P %%\n%  .%\n%%%%%\n"),
                Arguments.of(
                        "dot",
                        "digraph g {\n start=S; goal=G; \"tie-break\"=fifo; title=\"A \\\"b\\\"\"\n S [h=4, pos=\"0,0\"]; A [h=1];\n S -> A [weight=1.5];\n A -> G [label=3, dir=both]; // end\n}\n"),
                Arguments.of(
                        "dot",
                        "strict graph {\n edge [weight=2]; node [h=1]\n S:p, B -- {C D} -- subgraph x {G; \"e f\" -- <<b>i</b>>} [label=\"2\"][color=red]\n /* c */ graph [algorithm=ida]\n}\n"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void aDamagedFileOpensOrIsRefused(String extension, String sample) throws IOException {
        Files.writeString(folder.resolve("level.map"), MOVING_AI);
        Path file = folder.resolve("damaged." + extension);
        fuzz(sample, MapFileException.class, text -> {
            boolean pasted = !extension.equals("scen") && !text.equals(sample) && random.nextBoolean();
            MapFile read =
                    pasted ? MapFiles.parse(text, "Text") : MapFiles.read(Files.write(file, text.getBytes(UTF_8)));
            use(read.withEndsPlaced().scenario());
        });
    }

    @Test
    void aDamagedFormulaSearchesOrIsRefused() throws IOException {
        fuzz(
                "1.5 * max(dx, dy) + (sqrt(2) - 1) * min(dx, abs(-dy))^2 / 3",
                IllegalArgumentException.class,
                text -> use(Gallery.walkthrough().with("heuristic", text)));
    }

    @Test
    void aDamagedSeriesSearchesOrIsRefused() throws IOException {
        String sample =
                "algorithm=astar; weight=2.5;moves=8;diagonal-cost=1.4;neighbour-order=N,W;max-expansions=1,000";
        fuzz(
                sample,
                IllegalArgumentException.class,
                text -> use(Gallery.walkthrough().withSettings(Series.parse(text, Settings.DEFAULTS))));
    }

    @Test
    void aDamagedRoundSearchesOrIsRefused() throws IOException {
        fuzz(
                "3,2=# 4,2=. 1,0=S (1, 4)=G 2,2=7",
                IllegalArgumentException.class,
                text -> use(Gallery.walkthrough().withRounds(List.of(RoundText.parse(text)))));
    }

    @Test
    void aDamagedListOfNumbersIsReadOrRefused() throws IOException {
        fuzz(
                "2, 4, 6, ..., 12",
                IllegalArgumentException.class,
                text -> assertThat(NumberLists.distances(text)).isNotEmpty());
        fuzz(
                "0, 0.1, 0.25",
                IllegalArgumentException.class,
                text -> assertThat(NumberLists.densities(text)).isNotEmpty());
    }

    @Test
    void aDamagedAnswerIsMarkedOrRefused() throws IOException {
        Marker onGrid = new Marker(Gallery.walkthrough(), false);
        fuzz("(0, 0), (1, 0) (2,0); (3, 0)\n(3, 1)", IllegalArgumentException.class, onGrid::mark);
        Marker onGraph = new Marker(Gallery.load("second-look"), true);
        fuzz("S, B -> C A; C\nG", IllegalArgumentException.class, onGraph::mark);
    }

    @Test
    void aDamagedLessonOpensOrIsRefused() throws IOException {
        String sample =
                "# Ties\n\nA line.\n\n## One\n\n```setup\nmap: walkthrough\ncompare: tie-break=fifo\ncompare: weight=2\nstride: 2\n```\n\n"
                        + "Here $f = \\frac{g}{2}$, and **{{expanded: tie-break=high-g}}**.\n\n| a | b |\n|---|--:|\n| 1 | {{expanded}} |\n";
        fuzz(
                sample,
                IllegalArgumentException.class,
                text -> Lessons.read(Files.writeString(folder.resolve("a.md"), text)));
    }

    private static void use(Scenario map) {
        try {
            assertThat(MapFiles.parse(MapText.write(map), "The saved text").scenario())
                    .isEqualTo(map);
            assertThat(map.laidOut().record().steps()).isPositive();
        } catch (MapFileException e) {
            throw new AssertionError("What was saved cannot be opened.", e);
        } catch (IllegalArgumentException e) {
            // A formula's values, and settings that do not go together, are refused only by the search.
            assertPlain(e);
        }
    }

    private void fuzz(String sample, Class<? extends Exception> refusal, Reading reading) throws IOException {
        int refused = 0;
        for (int i = 0; i <= TRIES; i++) {
            String text = i == 0 ? sample : damage(sample);
            try {
                try {
                    reading.of(text);
                } catch (Exception e) {
                    if (i == 0 || !refusal.isInstance(e)) {
                        throw e;
                    }
                    assertPlain(e);
                    refused++;
                }
            } catch (Exception | AssertionError e) {
                throw new AssertionError("Failed on: " + StringEscapeUtils.escapeJava(text), e);
            }
        }
        assertThat(refused).as("some are refused, and some are read").isBetween(1, TRIES - 1);
    }

    private static void assertPlain(Exception refusal) {
        assertThat(refusal.getMessage()).hasSizeBetween(15, 900).doesNotMatch(JARGON);
    }

    private String damage(String sample) {
        StringBuilder text = new StringBuilder(sample);
        do {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + random.nextInt(random.nextBoolean() ? 3 : 20));
            String splinter = SPLINTERS.get(random.nextInt(SPLINTERS.size()));
            switch (random.nextInt(12)) {
                case 0, 1 -> text.delete(from, to);
                case 2 -> text.setLength(from);
                case 3 -> text.insert(random.nextInt(text.length() + 1), text.substring(from, to));
                case 4 -> text.insert(from, splinter.repeat(random.nextInt(random.nextInt(10) == 0 ? 6000 : 40)));
                case 5, 6 -> text.replace(from, to, splinter);
                case 7 -> text.insert(from, (char) random.nextInt(256));
                default -> text.insert(from, splinter);
            }
        } while (random.nextInt(3) == 0);
        // As in any file, half of a surrogate pair becomes a question mark.
        return new String(text.toString().getBytes(UTF_8), UTF_8);
    }
}
