package org.starstep.gridsearch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.starstep.Family;
import org.starstep.grid.Box;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.GridGraph;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Edits;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

class HierarchyTest {
    private static GridGraph graph(Scenario scenario) {
        return new GridGraph(scenario.grid(), scenario.settings().moveRules());
    }

    private static List<String> edges(Hierarchy hierarchy) {
        List<String> edges = new ArrayList<>();
        for (int node = 0; node < hierarchy.map().nodeCount(); node++) {
            int from = node;
            hierarchy.clusterOf(from).successors(from, (to, cost) -> edges.add(from + " " + to + " " + cost));
        }
        return edges;
    }

    private static List<Box> rebuiltAfterWall(int x, int y) {
        Scenario open = Edits.blank(30, 30);
        Hierarchy before = new Hierarchy(graph(open), 10, null);
        Scenario edited = open.withGrid(open.grid().with(new Cell(x, y), Grid.WALL));
        return new Hierarchy(graph(edited), 10, before)
                .built().stream().map(Cluster::box).toList();
    }

    @Test
    void anEditRebuildsItsOwnClusterAndAcrossABorderTheNeighbour() {
        assertThat(rebuiltAfterWall(15, 15)).containsExactly(new Box(10, 10, 10, 10));
        assertThat(rebuiltAfterWall(19, 15)).containsExactly(new Box(10, 10, 10, 10), new Box(20, 10, 10, 10));
    }

    @Property(seed = "11", tries = 150)
    void aPatchedHierarchyEqualsOneThatIsBuiltFromNothing(@ForAll long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Scenario scenario = Family.withRounds(Family.safe(Algorithm.HPA, random, 25), random, 6);
        int size = scenario.settings().get(Settings.CLUSTER_SIZE);
        Hierarchy patched = null;
        for (int round = 0; round <= scenario.rounds().size(); round++) {
            GridGraph map = graph(scenario.afterRounds(round));
            patched = new Hierarchy(map, size, patched);

            assertThat(edges(patched)).isEqualTo(edges(new Hierarchy(map, size, null)));
        }
    }
}
