package org.starstep.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;

class GridTextTest {
    private static final List<String> SAMPLES = List.of(
            "title: A\nstart: 1,0\nweight: 2\n\nS..#\n.#2G\n",
            "Maze,,,\n,0,1,2\n0,S,,\"1\"\n1,,1,G\n",
            "\tA\tB\n1\t0\t1\n2\t1.0\t0\n",
            "m = [[0, 1],\n ['S', \"G\"]];",
            "type octile\nheight 2\nwidth 2\nmap\n.@\n..\n",
            "%%%%\n%P.%\n%%%%\n",
            ",\n,\n",
            "0");

    @Provide
    Arbitrary<Scenario> scenarios() {
        Arbitrary<String> prose = Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(12),
                Arbitraries.strings().withChars("a:,;#%[\"\t\n\r \0\u00A0`").ofMaxLength(8));
        return Combinators.combine(Arbitraries.longs(), prose, prose)
                .as((seed, title, note) -> scenario(new Random(seed)).withText(title, note));
    }

    private static Scenario scenario(Random random) {
        int width = 1 + random.nextInt(5);
        int height = 1 + random.nextInt(5);
        int kind = random.nextInt(4);
        // Digits that count along a row or a column look like labels, and ones like an occupancy matrix.
        Grid grid =
                Grid.of(width, height, (x, y) -> new int[] {x + 1, y + 1, random.nextInt(2), random.nextInt(10)}[kind]);
        Cell start = grid.cell(random.nextInt(width * height));
        Cell goal = grid.cell(random.nextInt(width * height));
        for (Cell end : List.of(start, goal)) {
            grid = grid.with(end, Math.max(Grid.FREE, grid.terrain(end)));
        }
        Scenario scenario = Scenario.of(grid, start, goal);
        for (Setting<?> setting : Settings.ALL) {
            if (!setting.choices().isEmpty()) {
                scenario = scenario.with(
                        setting.key(),
                        setting.choices()
                                .get(random.nextInt(setting.choices().size()))
                                .key());
            }
        }
        return random.nextBoolean()
                ? scenario
                : scenario.with("weight", "1." + random.nextInt(1_000_000_000))
                        .with("diagonal-cost", "1.4")
                        .with("neighbour-order", "SW,W")
                        .with("max-expansions", String.valueOf(random.nextInt(100)));
    }

    @Property(seed = "1", tries = 300)
    void savingAndOpeningLosesNothing(@ForAll("scenarios") Scenario scenario) throws Exception {
        Path file = Files.createTempFile("starstep", ".grid");
        try {
            MapText.save(scenario, file);
            assertThat(MapFiles.read(file).scenario()).isEqualTo(scenario);
            assertThat(MapFiles.parse(GridText.write(scenario), "copy").scenario())
                    .isEqualTo(scenario);
        } finally {
            Files.delete(file);
        }
    }

    @Property(seed = "2", tries = 10_000)
    void damagedTextGivesAMapOrARefusal(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(SAMPLES.get(random.nextInt(SAMPLES.size())));
        String noise = "\n\n\r\t\t ,,;:\"'[]{}()#.%SGPA0129-e\0\u00A0\u2003\uD83D";
        for (int edits = 1 + random.nextInt(5); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            int from = random.nextInt(noise.length());
            text.replace(at, at + random.nextInt(3), noise.substring(from, from + random.nextInt(2)));
        }
        try {
            Scenario scenario =
                    MapFiles.parse(text.toString(), "damaged").withEndsPlaced().scenario();
            assertThat(scenario.grid().isFree(scenario.start())).isTrue();
        } catch (MapFileException e) {
            assertThat(e.getMessage()).matches("(?s)(damaged(, line \\d+)?: |Every cell).*\\.");
        }
    }
}
