package org.starstep.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;

/** The algorithms that need no grid, on directed graphs with loops and edges that cost nothing. */
class AnyGraphTest {
    private static final long NONE = Cost.INFINITE;

    private static Graph graph(long[][] costs, boolean backwards) {
        return new Graph() {
            @Override
            public int nodeCount() {
                return costs.length;
            }

            @Override
            public void successors(int node, EdgeVisitor visitor) {
                for (int other = 0; other < costs.length; other++) {
                    long cost = backwards ? costs[other][node] : costs[node][other];
                    if (cost != NONE) {
                        visitor.edge(other, cost);
                    }
                }
            }

            @Override
            public Graph reversed() {
                return graph(costs, !backwards);
            }
        };
    }

    /** Floyd and Warshall's. */
    private static long[][] distances(long[][] costs) {
        long[][] least = Stream.of(costs).map(long[]::clone).toArray(long[][]::new);
        for (int via = 0; via < costs.length; via++) {
            least[via][via] = 0;
            for (long[] from : least) {
                for (int to = 0; to < costs.length; to++) {
                    from[to] = Math.min(from[to], from[via] + least[via][to]);
                }
            }
        }
        return least;
    }

    @Property(seed = "31", tries = 1500)
    void eachFindsALegalPathAndThoseThatPromiseItTheShortest(@ForAll long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int size = 1 + random.nextInt(8);
        int cheapest = random.nextInt(2);
        long[][] costs = new long[size][size];
        Stream.of(costs)
                .forEach(row -> Arrays.setAll(
                        row, to -> random.nextInt(3) > 0 ? NONE : (cheapest + random.nextInt(4)) * Cost.ONE));
        long[][] least = distances(costs);
        int start = random.nextInt(size);
        int goal = random.nextInt(size);
        Graph graph = graph(costs, false);
        // Half the true cost, with a ceiling, is consistent.
        Heuristic toGoal = node -> Math.min(least[node][goal], 99 * Cost.ONE) / 2;
        IntFunction<Heuristic> from = origin -> node -> Math.min(least[origin][node], 99 * Cost.ONE) / 2;
        Query query = new Query(graph, start, goal, toGoal, TieBreak.values()[random.nextInt(5)], true, 1_000_000);
        List<Search> exact = new ArrayList<>(List.of(
                new Bidirectional(query, from.apply(start), new Frontier(graph), new Frontier(graph)),
                new IterativeDeepening(query)));
        if (graph.hasFreeEdge()) {
            assertThatThrownBy(() -> new LifelongPlanning(query)).hasMessageContaining("more than 0");
            assertThatThrownBy(() -> new DStarLite(query, Senses.allSeeing(graph), from))
                    .hasMessageContaining("more than 0");
        } else {
            exact.addAll(List.of(new LifelongPlanning(query), new DStarLite(query, Senses.allSeeing(graph), from)));
        }
        List<Search> all = new ArrayList<>(exact);
        all.addAll(List.of(
                new Greedy(query, new Frontier(graph)),
                Uninformed.breadthFirst(query, new Frontier(graph)),
                Uninformed.depthFirst(query, new Frontier(graph))));

        for (Search search : all) {
            boolean found = search.finish() == Outcome.FOUND;
            int[] path = search.path();
            assertThat(found).isEqualTo(least[start][goal] != NONE);
            if (found) {
                assertThat(path).startsWith(start).endsWith(goal).doesNotHaveDuplicates();
                assertThat(IntStream.range(1, path.length)).allMatch(i -> costs[path[i - 1]][path[i]] != NONE);
                assertThat(!exact.contains(search) || graph.cost(path) == least[start][goal])
                        .isTrue();
            }
        }
    }
}
