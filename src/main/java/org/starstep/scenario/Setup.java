package org.starstep.scenario;

import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;
import org.starstep.gridsearch.Hierarchy;
import org.starstep.gridsearch.JumpScanner;
import org.starstep.search.Heuristic;
import org.starstep.search.Query;

/**
 * All that one round of a scenario is searched with. None of it changes, so any thread may read it.
 *
 * @param scenario the map and the ends as they are in this round
 * @param backward the weighted estimate from the start to a node; zero unless the algorithm searches backwards
 * @param provenAdmissible whether the weighted heuristic is known, without an audit, not to overestimate
 */
record Setup(
        Scenario scenario,
        Graph graph,
        Query query,
        Heuristic backward,
        boolean provenAdmissible,
        @Nullable JumpScanner scanner,
        @Nullable Hierarchy hierarchy) {
    Settings settings() {
        return scenario.settings();
    }

    Algorithm algorithm() {
        return settings().algorithm();
    }
}
