package org.starstep.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.Maps;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.io.Gallery;
import org.starstep.scenario.Scenario;

class PainterTest {
    private static final Rectangle SIZE = new Rectangle(640, 480);
    private static final Palette LIGHT = Theme.LIGHT.palette();

    private static PixelSurface paint(Viewport view, Playhead playhead) {
        PixelSurface surface = new PixelSurface(SIZE.width, SIZE.height);
        MapPainter.paint(surface, view, MapPicture.of(playhead, LIGHT));
        return surface;
    }

    @Test
    void aWallOneCellThickShowsWhereAPixelCoversManyCells() {
        Grid grid = Grid.of(4096, 4096, (x, y) -> x == 2001 ? Grid.WALL : Grid.FREE);
        Scenario scenario = Scenario.of(grid, new Cell(0, 0), new Cell(1, 0));
        Viewport view = new Viewport(Extent.of(grid), Camera.FIT, SIZE, 1, true);

        PixelSurface picture = paint(view, new Playhead(scenario.record(), 1));

        int y = (int) view.y(3000);
        assertThat(contrast(picture.image().getRGB((int) view.x(2001.5), y), LIGHT.surface()))
                .isGreaterThan(1.8);
        assertThat(picture.image().getRGB((int) view.x(1000), y)).isEqualTo(LIGHT.surface());
    }

    @Test
    void asCellsShrinkGAndHGoFirstAndThenFAndTheArrows() {
        MapPicture picture = MapPicture.of(new Playhead(Gallery.walkthrough().record(), 5), LIGHT);
        Grid grid = picture.scenario().grid();

        CellDetail large = CellDetail.of(Viewport.bare(Extent.of(grid), new Rectangle(500, 500), 1), picture);
        CellDetail medium = CellDetail.of(Viewport.bare(Extent.of(grid), new Rectangle(220, 220), 1), picture);
        CellDetail small = CellDetail.of(Viewport.bare(Extent.of(grid), new Rectangle(100, 100), 1), picture);

        assertThat(large.ghSize()).isPositive();
        assertThat(medium).matches(detail -> detail.ghSize() == 0 && detail.hasValues() && detail.arrows());
        assertThat(small).matches(detail -> !detail.hasValues() && !detail.arrows());
    }

    @Property(seed = "10", tries = 40)
    void aStepLooksTheSameHoweverItWasReachedAndFromAnyCamera(@ForAll long seed) {
        Scenario scenario = Maps.random(seed);
        Random random = new Random(seed);
        Camera camera = new Camera(Math.pow(30, random.nextDouble()) / 20, random.nextDouble(), random.nextDouble());
        Viewport view = new Viewport(Extent.of(scenario.grid()), camera, SIZE, 1 + random.nextInt(3) / 2.0, true);
        Playhead rewound = new Playhead(scenario.record(), Integer.MAX_VALUE);
        int step = 1 + random.nextInt(rewound.step());

        rewound.seek(step);

        assertThat(paint(view, rewound).pixels())
                .isEqualTo(paint(view, new Playhead(scenario.record(), step)).pixels());
    }

    @Property(seed = "11")
    void zoomingKeepsThePointUnderThePointer(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = Grid.filled(10 + random.nextInt(2000), 10 + random.nextInt(2000), Grid.FREE);
        Viewport before = new Viewport(Extent.of(grid), Camera.FIT, SIZE, 1, true);
        double column = random.nextDouble() * grid.width();
        double row = random.nextDouble() * grid.height();

        Camera zoomed = before.zoomed(1 + 4 * random.nextDouble(), before.x(column), before.y(row));

        Viewport after = new Viewport(Extent.of(grid), zoomed, SIZE, 1, true);
        assertThat(after.x(column)).isCloseTo(before.x(column), within(3.5));
        assertThat(after.y(row)).isCloseTo(before.y(row), within(3.5));
    }

    @ParameterizedTest
    @EnumSource
    void allTextHasAContrastOfAtLeastFourAndAHalf(Theme theme) {
        Palette palette = theme.palette();
        for (int ground : new int[] {palette.background(), palette.surface(), palette.accentTint()}) {
            for (int ink : new int[] {palette.text(), palette.mutedText(), palette.accent(), palette.warning()}) {
                assertThat(contrast(ink, ground)).isGreaterThanOrEqualTo(4.5);
            }
        }
        for (int terrain = Grid.FREE; terrain <= Grid.MAX_TERRAIN; terrain++) {
            assertThat(contrast(palette.text(), palette.ground(terrain))).isGreaterThanOrEqualTo(4.5);
            for (CellLook look : new CellLook[] {CellLook.OPEN, CellLook.CLOSED, CellLook.PATH}) {
                assertThat(contrast(palette.cellDetail(), look.fill(palette, terrain)))
                        .as("%s on terrain %d", look, terrain)
                        .isGreaterThanOrEqualTo(4.5);
            }
        }
        assertThat(contrast(palette.onCurrent(), palette.current())).isGreaterThanOrEqualTo(4.5);
        assertThat(contrast(palette.surface(), palette.pathLine())).isGreaterThanOrEqualTo(4.5);
    }

    /** The ratio of relative luminances, as WCAG 2 defines it. */
    private static double contrast(int first, int second) {
        double a = luminance(first) + 0.05;
        double b = luminance(second) + 0.05;
        return Math.max(a / b, b / a);
    }

    private static double luminance(int colour) {
        double[] weights = {0.0722, 0.7152, 0.2126};
        double sum = 0;
        for (int channel = 0; channel < weights.length; channel++) {
            double value = ((colour >> (8 * channel)) & 0xFF) / 255.0;
            sum += weights[channel] * (value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
        }
        return sum;
    }
}
