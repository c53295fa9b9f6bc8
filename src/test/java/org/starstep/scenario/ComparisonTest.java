package org.starstep.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.starstep.Maps;
import org.starstep.explain.PaneNames;
import org.starstep.grid.Cell;
import org.starstep.search.Change;

class ComparisonTest {
    private static Set<Cell> expanded(Scenario map) {
        Set<Cell> cells = new HashSet<>();
        map.begin()
                .subscribe(event -> {
                    if (event.change() == Change.CLOSED) {
                        cells.add(event.cell());
                    }
                })
                .finish();
        return cells;
    }

    @Property(tries = 150, seed = "58")
    void eachPaneIsItsOwnSearchAndKnowsWhatOnlyItExpands(@ForAll long seed, @ForAll Matchup matchup) {
        Assume.that(matchup.suits(Settings.DEFAULTS));
        Scenario map = Maps.random(seed);
        List<Settings> panes = matchup.panes(map.settings());

        Comparison comparison = Comparison.record(map, panes);

        for (int pane = 0; pane < panes.size(); pane++) {
            int own = pane;
            Scenario alone = map.withSettings(panes.get(pane));
            Set<Cell> only = expanded(alone);
            IntStream.range(0, panes.size())
                    .filter(other -> other != own)
                    .forEach(other -> only.removeAll(expanded(map.withSettings(panes.get(other)))));
            assertThat(comparison.recordings().get(pane).result()).isEqualTo(alone.solve());
            assertThat(comparison.expandedOnlyBy(pane)).isEqualTo(only.size());
            assertThat(only)
                    .allMatch(
                            cell -> comparison.isExpandedOnlyBy(own, map.grid().node(cell), Integer.MAX_VALUE));
        }
    }

    @Test
    void panesAreNamedByWhatSetsThemApart() {
        assertThat(new PaneNames(Matchup.DIJKSTRA.panes(Settings.DEFAULTS)).titles())
                .containsExactly("A* · Manhattan", "Dijkstra");
        assertThat(new PaneNames(Matchup.REOPENING.panes(Settings.DEFAULTS)).names())
                .containsExactly("Reopening", "No reopening");
        assertThat(new PaneNames(List.of(Settings.DEFAULTS, Settings.DEFAULTS)).names())
                .containsExactly("A* #1", "A* #2");
    }

    @Test
    void aRefusalNamesItsSeries() {
        List<Settings> panes = List.of(Settings.DEFAULTS, Series.parse("heuristic=0-1", Settings.DEFAULTS));

        assertThatThrownBy(() -> Comparison.record(Maps.typed("S.G"), panes))
                .hasMessageStartingWith("Series 2: The formula is negative");
    }
}
