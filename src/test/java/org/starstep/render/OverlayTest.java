package org.starstep.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.Maps;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Survey;
import org.starstep.trace.Frame;

class OverlayTest {
    private static final Scenario MAP = Maps.typed(
            "moves: 8",
            "heuristic: manhattan",
            "",
            "S.......",
            "...#.#..",
            "..#.....",
            ".#.....#",
            "..#..3.#",
            ".#.#..G#");
    private static final Rectangle BOUNDS = new Rectangle(420, 360);

    private static Layer layer(Overlay overlay, Recording recording) {
        return overlay.layers(List.of(new Survey(recording)), null).get(0);
    }

    private static int[] pixels(Playhead playhead, Layer layer, Palette palette) {
        PixelSurface surface = new PixelSurface(BOUNDS.width, BOUNDS.height);
        Viewport view = new Viewport(Extent.of(playhead.recording().scenario()), Camera.FIT, BOUNDS, 1, false);
        MapPainter.paint(surface, view, MapPicture.of(playhead, palette).with(layer));
        return surface.pixels();
    }

    @ParameterizedTest
    @EnumSource(
            value = Overlay.class,
            names = {"NONE", "ONLY_HERE"},
            mode = EnumSource.Mode.EXCLUDE)
    void anOverlayShowsOnTilesAndFromAfarAndHasALegend(Overlay overlay) {
        Scenario large = MAP.withMap(Grid.filled(500, 400, Grid.FREE), new Cell(100, 100), new Cell(300, 250));
        for (Scenario map : List.of(MAP, large)) {
            Recording recording = (overlay == Overlay.MUST_EXPAND ? map.with("heuristic", "octile") : map).record();
            Playhead playhead = new Playhead(recording, recording.steps() / 2);
            Layer layer = layer(overlay, recording);
            Palette palette = Theme.PRINT.palette();

            assertThat(layer.legend()).isNotEmpty();
            assertThat(Arrays.equals(pixels(playhead, layer, palette), pixels(playhead, Layer.NONE, palette)))
                    .isFalse();
        }
    }

    @Test
    void theMarkedCellsAreThoseThatTheAuditCounts() {
        Recording recording = MAP.record();
        Frame frame = recording.frameAt(1);
        for (Overlay overlay : List.of(Overlay.OVERESTIMATES, Overlay.H_ERROR)) {
            Layer layer = layer(overlay, recording);

            assertThat(IntStream.range(0, 48).filter(node -> Stain.HATCH.equals(layer.stain(node, frame))))
                    .hasSize(MAP.audit().overestimatedNodes());
        }
    }

    @Test
    void mustAndMayAreClaimedOnlyForAConsistentHeuristic() {
        assertThat(layer(Overlay.MUST_EXPAND, MAP.record()).legend())
                .singleElement()
                .asString()
                .contains("only for a consistent h");
        assertThat(layer(
                                Overlay.MUST_EXPAND,
                                Maps.typed("heuristic: zero", "", "S.G.").record())
                        .legend())
                .containsExactly("A* must expand 2: g* + h < C*", "may expand 1: = C*", "never: > C*");
    }

    @ParameterizedTest
    @EnumSource(Overlay.class)
    void anOverlayBearsAMapWithoutAPathOrAMove(Overlay overlay) {
        for (Scenario map : List.of(Maps.typed("S#G"), Maps.typed("start: 0,0", "goal: 0,0", "", "."))) {
            Recording recording = map.record();

            assertThat(pixels(new Playhead(recording, 9), layer(overlay, recording), Theme.DARK.palette()))
                    .contains(Theme.DARK.palette().background());
        }
    }

    @Test
    void aReopenedCellIsMarkedFromThatStepOn() {
        Recording recording = Maps.typed("heuristic: manhattan * (x % 2)", "", "#.....", "#.#...", "...##G", "S.....")
                .record();
        Palette palette = Theme.LIGHT.palette();
        for (int step = 1; step <= recording.steps(); step++) {
            Playhead playhead = new Playhead(recording, step);

            assertThat(IntStream.of(pixels(playhead, Layer.NONE, palette))
                            .anyMatch(pixel -> pixel == palette.warning()))
                    .isEqualTo(playhead.frame().reopened() > 0);
        }
        assertThat(recording.result().counters().reopened()).isOne();
    }
}
