package org.starstep.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.Maps;
import org.starstep.explain.Playheads;
import org.starstep.render.Overlay;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

class ComparisonExportTest {
    private static final Style SMALL = Style.SLIDE.withSize(new PictureSize(480, 270));

    /** A pane shows whatever its settings give, so every algorithm must bear every overlay. */
    @ParameterizedTest
    @EnumSource(Algorithm.class)
    void anyAlgorithmIsDrawnAndToldBesideAStar(Algorithm algorithm) {
        Scenario map =
                Maps.typed("moves: 8", "heuristic: manhattan", "change: 3,0=#", "", "S....", "..##.", ".#...", "...#G");
        Settings rival = map.settings().with(Settings.ALGORITHM, algorithm);
        Comparison comparison = Comparison.record(map, List.of(map.settings(), rival));
        ExportOptions options = ExportOptions.of(Format.GIF).withStyle(SMALL).withSteps(Steps.all(3));

        for (Exhibit exhibit : List.of(
                Exhibit.of(comparison), Exhibit.of(map.withSettings(rival).record()))) {
            for (Overlay overlay : exhibit.overlays()) {
                Export export = new Export(exhibit.showing(overlay), options);
                assertThat(Arrays.equals(
                                export.preview(1, 160, 90).pixels(),
                                export.preview(2, 160, 90).pixels()))
                        .isFalse();
            }
        }
        Playheads heads = new Playheads(comparison, 1);
        for (int step = 1; step <= comparison.longest().steps(); step++) {
            heads.seek(step);
            assertThat(heads.sentence().toString()).endsWith(".");
        }
        assertThat(heads.sentence().toString()).contains(algorithm.label(), "reached the goal");
    }
}
