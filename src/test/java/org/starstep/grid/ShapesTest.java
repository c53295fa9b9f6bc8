package org.starstep.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.starstep.Maps;
import org.starstep.scenario.Edits;
import org.starstep.scenario.Scenario;

class ShapesTest {
    @Property(seed = "7")
    void aLineJoinsItsEndsWithNoGapAndNoSpareCell(@ForAll long seed) {
        Random random = new Random(seed);
        Cell from = new Cell(random.nextInt(30), random.nextInt(30));
        Cell to = new Cell(random.nextInt(30), random.nextInt(30));

        Grid drawn = Shapes.line(Grid.filled(30, 30, Grid.FREE), from, to, Grid.WALL);

        assertThat(regionOf(drawn, from))
                .contains(to)
                .hasSize(Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y()) + 1);
    }

    @Property(seed = "8")
    void aFillChangesOneRegionAndNothingElse(@ForAll long seed) {
        Scenario scenario = Maps.random(seed);
        Grid before = scenario.grid();
        Set<Cell> region = regionOf(before, scenario.start());

        assertThat(Shapes.fill(before, scenario.start(), 7))
                .isEqualTo(Grid.of(
                        before.width(),
                        before.height(),
                        (x, y) -> region.contains(new Cell(x, y)) ? 7 : before.terrain(x, y)));
    }

    /** The grid is wider than one piece of a row, and the corners may be off it. */
    @Property(seed = "9", tries = 60)
    void aRectangleLeavesTheGridThatItWasDrawnOnAsItWas(@ForAll long seed) {
        Random random = new Random(seed);
        Grid before = Grid.filled(700, 6, 3);
        Cell a = new Cell(random.nextInt(800) - 50, random.nextInt(8) - 1);
        Cell b = new Cell(random.nextInt(800) - 50, random.nextInt(8) - 1);

        Grid drawn = Shapes.rectangle(before, a, b, 9).with(new Cell(300, 2), 5);

        assertThat(drawn).isEqualTo(Grid.of(700, 6, (x, y) -> {
            boolean inside = (x - a.x()) * (x - b.x()) <= 0 && (y - a.y()) * (y - b.y()) <= 0;
            return x == 300 && y == 2 ? 5 : inside ? 9 : 3;
        }));
        assertThat(before).isEqualTo(Grid.of(700, 6, (x, y) -> 3));
    }

    @Property(seed = "10", tries = 40)
    void aGridKnowsThroughAnyEditsWhetherItIsPlain(@ForAll long seed) {
        Random random = new Random(seed);
        Grid.Editor editor = Grid.filled(300, 2, 1 + random.nextInt(2)).edit();
        for (int edit = 0; edit < 30; edit++) {
            int y = random.nextInt(2);
            Grid grid = (random.nextInt(3) == 0
                            ? editor.set(random.nextInt(300), y, random.nextInt(4))
                            : editor.setRun(0, random.nextBoolean() ? 299 : 255, y, random.nextInt(2)))
                    .build();

            assertThat(grid.isPlain())
                    .isEqualTo(IntStream.range(0, 600).allMatch(node -> grid.terrain(grid.cell(node)) <= Grid.FREE));
        }
    }

    @Test
    void aStrokeAcrossTheLargestMapCopiesLittleOfIt() {
        Grid before = Grid.filled(4096, 4096, Grid.FREE);

        Grid drawn = Shapes.line(before, new Cell(0, 0), new Cell(4095, 4095), Grid.WALL);

        assertThat(drawn.bytesBeyond(before)).isLessThan(4096 * 4096 / 10);
    }

    @Test
    void noWallCoversAnEnd() {
        Scenario open = Maps.typed("S.", ".G");

        assertThat(Edits.redraw(open, Grid.filled(2, 2, Grid.WALL))).isEqualTo(Maps.typed("S#", "#G"));
    }

    @Test
    void resizingBringsAnEndThatIsCutOffBackOntoTheMap() {
        assertThat(Edits.resize(Maps.typed("S.#G"), 3, 2)).isEqualTo(Maps.typed("S.G", "..."));
    }

    private static Set<Cell> regionOf(Grid grid, Cell first) {
        Set<Cell> region = new HashSet<>(Set.of(first));
        for (Deque<Cell> todo = new ArrayDeque<>(region); !todo.isEmpty(); ) {
            Cell cell = todo.pop();
            for (Direction side : List.of(Direction.N, Direction.E, Direction.S, Direction.W)) {
                Cell next = cell.step(side);
                if (grid.contains(next) && grid.terrain(next) == grid.terrain(first) && region.add(next)) {
                    todo.push(next);
                }
            }
        }
        return region;
    }
}
