package org.starstep.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.starstep.grid.Cell;
import org.starstep.grid.Moves;
import org.starstep.scenario.Settings;

class MapFilesTest {
    private static final String TERRAIN = "S..#\n.#2.\n4..G\n";
    private static final String WALLS = "...#\n.#..\n#...\n";

    @TempDir
    Path folder;

    private GridFile read(String name, String text) throws IOException, MapFileException {
        return MapFiles.readGrid(Files.writeString(folder.resolve(name), text));
    }

    private static GridFile paste(String text) throws MapFileException {
        return (GridFile) MapFiles.parse(text, "pasted text");
    }

    /** The cells as a clean file has them. */
    private static String rows(GridFile map) {
        return IntStream.range(0, map.grid().height())
                .mapToObj(y -> {
                    char[] row = GridText.row(map.grid(), y);
                    for (int x = 0; x < row.length; x++) {
                        Cell cell = new Cell(x, y);
                        row[x] = cell.equals(map.start()) ? 'S' : cell.equals(map.goal()) ? 'G' : row[x];
                    }
                    return new String(row) + "\n";
                })
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S..#\r\n.#2.\r\n4..G",
                "S..#\r.#2.\r4..G\r",
                "\uFEFF\n\n  s..#  \n\n\t.#2.\t\n\u00A04..g\n\n",
                "FORMAT : 1\n\t\nMoves: 4\nS . . #\n.  #  2  .\n4 . . G",
                "S, ., ., #\n., #, 2, .\n4, ., ., G",
                "S;;;#\n;#;2;\n4;;;G",
                "S\t\t\t#\n\t#\t2\t\n4\t\t\tG\n\t\n",
                "\tS\t.\t.\t#\n\t.\t#\t2\t.\n\t4\t.\t.\tG",
                "\"S\",\"\",\"\",\"#\"\n\"\",\"#\",\"2\",\"\"\n\"4\",\"\",\"\",\"G\"",
                "[\"S..#\", \".#2.\", \"4..G\"]"
            })
    void untidyTextReadsLikeCleanText(String text) throws Exception {
        assertThat(rows(read("a.grid", text))).isEqualTo(TERRAIN);
        assertThat(rows(paste(text))).isEqualTo(TERRAIN);
    }

    static Stream<Arguments> spreadsheets() {
        return Stream.of(
                arguments("Week 3: mazes,,,\nS,,,#\n,#,2,\n4,,,G", TERRAIN, "title"),
                arguments("\"Maze, week 3\"\nby Ada\nS;;;#\n;#;2;\n4;;;G", TERRAIN, "title"),
                arguments("Maze,,,\nWeek 3,,,\n,,,\nS,.,.,#\n.,#,2,.\n4,.,.,G\n,,,", TERRAIN, "around the map"),
                arguments("A,B,C,D\nS,,,#\n,#,2,\n4,,,G", TERRAIN, "labels the columns"),
                arguments("y\\x,1,2,3,4\n1,S,,,#\n2,,#,2,\n3,4,,,G", TERRAIN, "numbers the rows"),
                arguments("0,1,2,3\n0,0,0,1\n0,1,0,0\n1,0,0,0", WALLS, "labels the columns"),
                arguments("0,0,0,0,1\n1,0,1,0,0\n2,1,0,0,0", WALLS, "numbers the rows"),
                arguments(",V1,V2,V3,V4\n1,0,0,0,1\n2,0,1,0,0\n3,1,0,0,0", WALLS, "numbers the rows"),
                arguments(",0,1\n0,0,1\n1,0,0", ".#\n..\n", "numbers the rows"),
                arguments("0,1\n1,0", ".#\n#.\n", "occupancy"),
                arguments("0,0,0,1,\n0,1,0,0,\n1,0,0,0,", WALLS, "around the map"),
                arguments("0.0;0,00;0E+00;1.000e+00\n0;1;0;0\n1.0;0;0;0", WALLS, "occupancy"),
                arguments("S\t#\tG\n\t\t\n", "S#G\n...\n", "Line 2 has only empty fields"),
                arguments("S,#,\n,G,", "S#.\n.G.\n", "last column"));
    }

    @ParameterizedTest
    @MethodSource("spreadsheets")
    void aSpreadsheetReadsAndTheUserIsToldHow(String text, String expected, String notice) throws Exception {
        GridFile map = read("a.csv", text);
        assertThat(rows(map)).isEqualTo(expected);
        assertThat(map.notices()).anyMatch(told -> told.contains(notice));
        assertThat(map.savesInPlace()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0001\n0100\n1000",
                "...1\n.1..\n1...",
                "\tA\tB\tC\tD\n1\t\t\t\t1\n2\t\t1\t\t\n3\t1\t\t\t\n",
                "[[0,0,0,1],[0,1,0,0],[1,0,0,0]]",
                "maze = np.array([\n [0, 0, 0, 1],  # top\n [0., 1., 0, 0],\n ['1', ' ', '', 0],\n])\n",
                "```python\n[[0,0,0,1],[0,1,0,0],[1,0,0,0]]\n```\n",
                "type octile\nheight 3\nwidth 4\nmap\n.GS@\n.T..\nW...\n"
            })
    void pastedTextIsRecognised(String text) throws Exception {
        assertThat(rows(paste(text))).isEqualTo(WALLS);
    }

    @Test
    void theFenceOfAPostIsNamedWhenItIsLeftInAFile() {
        assertThatThrownBy(() -> read("a.csv", "```csv\nS,G\n```\n")).hasMessageContaining("begins with ```");
    }

    @Test
    void aPacmanLayoutHasItsEnds() throws Exception {
        assertThat(rows(paste("  %%%%%\n  %P .% \n  %%%%%"))).isEqualTo("#####\n#S.G#\n#####\n");
        assertThat(rows(read("a.lay", " P% \n . %"))).isEqualTo(".S#.\n.G.#\n");
    }

    @Test
    void onlyGridTextInAGridFileSavesInPlace() throws Exception {
        assertThat(read("a.GRID", TERRAIN).savesInPlace()).isTrue();
        assertThat(read("a.txt", TERRAIN).savesInPlace()).isFalse();
        assertThat(read("a.grid", "[[0, 1]]").savesInPlace()).isFalse();
        assertThat(paste(TERRAIN).savesInPlace()).isFalse();
    }

    @Test
    void aByteOrderMarkNamesTheEncoding() throws Exception {
        Path file = Files.writeString(folder.resolve("a.grid"), "title: Übung\n" + TERRAIN, StandardCharsets.UTF_16);
        assertThat(MapFiles.read(file).title()).isEqualTo("Übung");
        Files.writeString(file, "title: Übung\n" + TERRAIN, StandardCharsets.ISO_8859_1);
        assertThat(MapFiles.read(file).notices()).singleElement().asString().contains("UTF-8");
    }

    @Test
    void theHeaderOverridesTheMarks() throws Exception {
        GridFile map = paste("start: (1, 0)\ngoal: 1,0\nS5G");
        assertThat(List.of(map.start(), map.goal())).containsOnly(new Cell(1, 0));
        assertThat(map.grid().terrain(1, 0)).isEqualTo(5);
    }

    @Test
    void onesAreACostBesideWallsOrOtherCosts() throws Exception {
        assertThat(rows(paste("S1#G"))).isEqualTo("S.#G\n");
        assertThat(rows(paste("S12G"))).isEqualTo("S.2G\n");
    }

    @Test
    void invertingKeepsTheEnds() throws Exception {
        GridFile map = paste("S01\n10G");
        assertThat(map.occupancy()).isTrue();
        assertThat(rows(map.inverted())).isEqualTo("S#.\n.#G\n");
        assertThat(map.inverted().notices()).singleElement().asString().contains("0 is a wall");
        assertThat(map.inverted().inverted()).isEqualTo(map);
    }

    @Test
    void missingEndsGoFarApartInTheLargestRegion() throws Exception {
        assertThat(rows(paste(".#...\n##.#.\n#..#.").withEndsPlaced())).isEqualTo(".#S..\n##.#.\n#..#G\n");
        assertThat(rows(paste("...G.").withEndsPlaced())).isEqualTo("S..G.\n");
        assertThat(rows(paste("S#.").withEndsPlaced())).isEqualTo("S#G\n");
        assertThat(paste("S..").withEndsPlaced().notices())
                .singleElement()
                .asString()
                .contains("no goal");
        assertThatThrownBy(paste("S..")::scenario).hasMessageContaining("no goal");
        assertThatThrownBy(paste("##")::withEndsPlaced).hasMessageContaining("Every cell is a wall");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("a.grid", "S..\r\n\r\n.G", ", line 3: This row has 2 cells"),
                arguments("a.grid", "S..\n.?G", ", line 2: \"?\" in column 2"),
                arguments("a.grid", "S.\u200BG", ", line 1: \"<U+200B>\""),
                arguments("a.grid", "S..\n. .\n..G", ", line 2: A gap"),
                arguments("a.grid", "S G\n12", ", line 2: \"12\""),
                arguments("a.grid", "S.\nSG", ", line 2: There is a second start"),
                arguments("a.grid", "start: 0,0\n#G", ", line 1: The start (0, 0) is on a wall"),
                arguments("a.grid", "\ngoal: 2,0\nS.", ", line 2: The goal (2, 0) is off the map"),
                arguments("a.grid", "goal: here\nS.", ", line 1: \"here\" is not a cell"),
                arguments("a.grid", "size: 2\nSG", ", line 1: \"size\" is not a key"),
                arguments("a.grid", "moves: 6\nSG", ", line 1: \"6\" is not a valid moves"),
                arguments("a.grid", "moves: 4\nmoves: 8\nSG", ", line 2: \"moves\" was already given"),
                arguments("a.grid", "SG\nmoves: 8", ", line 2: A \"key: value\" line must come first"),
                arguments("a.grid", "format: 2\nSG", ", line 1: The file is in format \"2\""),
                arguments("a.grid", "change: 0,0=#\nSG", ", line 1: Change 1 leaves the start"),
                arguments("a.grid", "S0\n5G", ", line 2: The map is ambiguous"),
                arguments("a.grid", "title: Nothing\n", ": The map is empty"),
                arguments("a.csv", "S,oops,#\n.,.,G", ", line 1: \"oops\""),
                arguments("a.csv", "oops,.,#\nS,.,G", ", line 1: \"oops\""),
                arguments("a.csv", "S;1.000;G", ", line 1: \"1.000\""),
                arguments("a.csv", ",1,2,3\n2,S,.,.\n1,.,.,G", ", line 1: This row labels all columns"),
                arguments("a.csv", "S,\".,G", ", line 1: A quotation mark"),
                arguments("a.json", "[[0, 1],\n [0 1]]", ", line 2: The array cannot be read"),
                arguments("a.json", "[[0, 1]] [[1, 0]]", ", line 1: The array ends here"),
                arguments("a.json", "{\"rows\": []}", ", line 1: The map must be an array"),
                arguments("a.map", "type octile\nheight 2\nwidth 2\nmap\n..", ", line 5: The map ends after 1"),
                arguments("a.lay", "%%%%\n%PG%", ", line 2: \"G\" in column 3"),
                arguments("a.png", "S.G", ": This is not a PNG"),
                arguments("a.xlsx", "PK\3\4\0\0", ": This is not plain text"),
                arguments("a.dot", "digraph { S -> G }", ": This is a graph, but a grid is needed"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aRefusalNamesFileLineAndCause(String name, String text, String message) {
        assertThatThrownBy(() -> read(name, text))
                .isInstanceOf(MapFileException.class)
                .hasMessageStartingWith(folder.resolve(name) + message);
    }

    @Test
    void aMissingFileAndAFolderAreRefused() {
        assertThatThrownBy(() -> MapFiles.read(folder.resolve("a.grid"))).hasMessageEndingWith("no such file.");
        assertThatThrownBy(() -> MapFiles.read(folder)).hasMessageContaining("a folder");
    }

    @Test
    void readingCanBeCancelled() throws IOException {
        Path file = Files.writeString(folder.resolve("a.grid"), TERRAIN);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> MapFiles.read(file)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aDarkPixelIsAWall() throws Exception {
        BufferedImage colour = new BufferedImage(4, 1, BufferedImage.TYPE_INT_ARGB);
        colour.setRGB(0, 0, 4, 1, new int[] {0xFF000080, 0xFFFFFF00, 0x00000000, 0xFF646464}, 0, 4);
        BufferedImage grey = new BufferedImage(4, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setPixels(0, 0, 4, 1, new int[] {0, 255, 150, 100});
        for (BufferedImage image : List.of(colour, grey)) {
            ImageIO.write(image, "png", folder.resolve("a.png").toFile());
            assertThat(rows(MapFiles.readGrid(folder.resolve("a.png")))).isEqualTo("#..#\n");
        }
    }

    @Test
    void aScenarioFileOpensItsFirstMap() throws Exception {
        for (String name : List.of("my town.map", "other.map")) {
            Files.writeString(folder.resolve(name), "type octile\nheight 1\nwidth 3\nmap\n..@\n");
        }
        String text = "version 1.0\n7 maps/my town.map 3 1 1 0 0 0 1.00\n0\tother.map\t3\t1\t0\t0\t0\t0\t0\n";
        GridFile map = read("a.scen", text);
        assertThat(rows(map)).isEqualTo("GS#\n");
        assertThat(map.settings().get(Settings.MOVES)).isEqualTo(Moves.EIGHT);
        assertThat(map.queries()).containsExactly(new ScenQuery(7, new Cell(1, 0), new Cell(0, 0), 1));
        assertThat(map.notices()).singleElement().asString().contains("2 maps");
        assertThat(MapFiles.readScen(folder.resolve("a.scen"))).hasSize(2);
        assertThatThrownBy(() -> read("a.scen", text + "0 other.map 3 1 0 0 2 0 2"))
                .hasMessageContaining("line 4: The goal");
        assertThatThrownBy(() -> read("a.scen", text + "0 other.map 1 3 0 0 0 0 0"))
                .hasMessageContaining("1 × 3");
        assertThatThrownBy(() -> read("a.scen", text + "0 lost.map 3 1 0 0 0 0 0"))
                .hasMessageContaining("not found");
    }

    @Test
    void anUnknownExtensionSaysNothingOfTheContent() throws IOException, MapFileException {
        assertThat(rows(read("maze.binary", "0001\n0100\n1000\n"))).isEqualTo(WALLS);
    }
}
