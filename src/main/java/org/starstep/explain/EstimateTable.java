package org.starstep.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.starstep.analysis.Leeway;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;
import org.starstep.scenario.Survey;

/** Each node's h against its h*, with the values of h that would be admissible and consistent there. */
public final class EstimateTable {
    public static final List<String> COLUMNS = List.of("Node", "h", "h*", "Admissible", "Consistent");

    /**
     * One node.
     *
     * @param consistent empty if its neighbours leave it no consistent value
     */
    public record Row(int node, String name, long h, Leeway admissible, Optional<Leeway> consistent) {
        public boolean isAdmissible() {
            return admissible.contains(h);
        }

        public boolean isConsistent() {
            return consistent.filter(range -> range.contains(h)).isPresent();
        }

        /** The texts under the {@link #COLUMNS}. */
        public List<String> cells() {
            return List.of(
                    name,
                    Cost.format(h),
                    Words.cost(admissible.most()),
                    brief(admissible),
                    consistent.map(Row::brief).orElse("none"));
        }

        /** One sentence on each property. */
        public List<Prose> sentences() {
            return List.of(
                    admissible.most() == Cost.INFINITE
                            ? Prose.of("Admissible for any _h_: the goal cannot be reached")
                            : Prose.of("Admissible for {}", inequality(admissible)),
                    consistent
                            .map(range -> Prose.of("Consistent on its edges for {}", inequality(range)))
                            .orElse(Prose.of("No _h_ here is consistent with all its neighbours")));
        }

        private static String brief(Leeway range) {
            if (range.most() == Cost.INFINITE) {
                return range.least() == 0 ? "any" : "≥ " + Cost.format(range.least());
            }
            return range.least() == range.most()
                    ? Cost.format(range.least())
                    : Cost.format(range.least()) + "–" + Cost.format(range.most());
        }

        private static Prose inequality(Leeway range) {
            if (range.most() == Cost.INFINITE) {
                return Prose.of("_h_ ≥ {}", Cost.format(range.least()));
            }
            return range.least() == range.most()
                    ? Prose.of("_h_ = {}", Cost.format(range.least()))
                    : Prose.of("{} ≤ _h_ ≤ {}", Cost.format(range.least()), Cost.format(range.most()));
        }
    }

    private final Recording recording;
    private final TrueDistances truth;

    /** That of a scenario's heuristic, whichever algorithm it names. */
    public static EstimateTable of(Scenario scenario) {
        return new EstimateTable(new Survey(scenario.with(Settings.ALGORITHM, Algorithm.ASTAR)
                .with(Settings.MAX_EXPANSIONS, 1L)
                .record()));
    }

    /** It sweeps the graph for the true costs, which an interrupt cancels. */
    public EstimateTable(Survey survey) {
        recording = survey.recording();
        truth = survey.toGoal();
    }

    public Recording recording() {
        return recording;
    }

    public Stream<Row> rows() {
        return IntStream.range(0, size()).mapToObj(this::row);
    }

    public int size() {
        return recording.graph().nodeCount();
    }

    public Row row(int node) {
        return new Row(
                node,
                recording.name(node),
                recording.h(node),
                Leeway.admissible(node, truth),
                Leeway.consistent(node, recording.graph(), recording.query().goal(), recording::h));
    }
}
