package org.starstep.grid.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.grid.Cell;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.io.GridText;
import org.starstep.scenario.Scenario;

class GeneratorTest {
    private static Grid grid(Generator generator, int width, int height, long seed) {
        return generator
                .generate(width, height, seed, generator.defaultDensity())
                .grid();
    }

    private static long count(Grid grid, Predicate<Cell> test) {
        return IntStream.range(0, grid.width() * grid.height())
                .mapToObj(grid::cell)
                .filter(test)
                .count();
    }

    /** Notes name the seed of a map that was handed out, so these must never change. */
    @ParameterizedTest
    @CsvSource({
        "RANDOM, 3b16ab9d",
        "DEPTH_FIRST, 051cf61d",
        "PRIM, 378e5698",
        "LOOPS, 992d0163",
        "DIVISION, 364bac17",
        "ROOMS, 82e18001",
        "CAVES, a8cd4a8e",
        "TERRAIN, f66d82c4"
    })
    void aSeedAlwaysGivesTheSameMap(Generator generator, String checksum) {
        Layout layout = generator.generate(40, 25, 7, generator.defaultDensity());
        CRC32 crc = new CRC32();
        IntStream.range(0, 25).forEach(y -> crc.update(new String(GridText.row(layout.grid(), y)).getBytes(UTF_8)));
        assertThat(String.format("%08x", crc.getValue())).isEqualTo(checksum);
    }

    @ParameterizedTest
    @EnumSource(Generator.class)
    void theEndsAreConnectedAtEverySizeAndDensity(Generator generator) {
        int[] sides = {1, 2, 3, 4, 5, 10, 11, 32};
        for (int width : sides) {
            for (int height : sides) {
                for (double density : new double[] {0, 0.5, 1}) {
                    Layout layout = generator.generate(width, height, 31L * width + height, density);
                    assertThat(List.of(layout.grid().width(), layout.grid().height()))
                            .containsExactly(width, height);
                    assertThat(Scenario.of(layout.grid(), layout.start(), layout.goal())
                                    .solve()
                                    .path())
                            .hasSizeGreaterThanOrEqualTo(Math.min(2, width * height));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DEPTH_FIRST", "PRIM", "DIVISION"})
    void aPerfectMazeIsATree(Generator generator) {
        for (int side : new int[] {21, 22, 601}) {
            Grid grid = grid(generator, side, side - 6, side);
            long free = count(grid, grid::isFree);
            assertThat(passages(grid)).isEqualTo(free - 1);
            assertThat(reachable(grid)).isEqualTo(free);
        }
    }

    private static long passages(Grid grid) {
        return Stream.of(Direction.E, Direction.S)
                .mapToLong(way -> count(grid, cell -> grid.isFree(cell) && grid.isFree(cell.step(way))))
                .sum();
    }

    private static long reachable(Grid grid) {
        Cell first = new Regions(grid).firstOfLargest().orElseThrow();
        // A search for a goal beyond a wall expands all that it can reach.
        Grid wider = Grid.of(
                grid.width() + 2, grid.height(), (x, y) -> x < grid.width() ? grid.terrain(x, y) : x - grid.width());
        return Scenario.of(wider, first, new Cell(grid.width() + 1, 0))
                .solve()
                .counters()
                .expanded();
    }

    @Test
    void loopsHaveLoopsAndRoomsAreAllJoined() {
        Grid loops = grid(Generator.LOOPS, 41, 41, 1);
        assertThat(passages(loops)).isGreaterThan(count(loops, loops::isFree));
        Grid rooms = grid(Generator.ROOMS, 200, 120, 1);
        assertThat(reachable(rooms)).isEqualTo(count(rooms, rooms::isFree));
    }

    @ParameterizedTest
    @EnumSource(names = {"RANDOM", "TERRAIN"})
    void theDensityIsAShareOfTheCells(Generator generator) {
        Grid grid = generator.generate(100, 100, 1, 0.3).grid();
        assertThat(count(grid, cell -> grid.terrain(cell) != Grid.FREE)).isBetween(2800L, 3200L);
    }

    @Test
    void neighbouringSeedsDifferFromTheFirstCell() {
        long walls = IntStream.range(0, 200)
                .filter(seed -> grid(Generator.RANDOM, 9, 9, seed).terrain(0, 0) == Grid.WALL)
                .count();
        assertThat(walls).isBetween(30L, 70L);
    }

    @ParameterizedTest
    @EnumSource(Generator.class)
    void generatingCanBeCancelled(Generator generator) {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> grid(generator, 4096, 4096, 1)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
