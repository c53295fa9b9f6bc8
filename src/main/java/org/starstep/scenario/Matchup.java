package org.starstep.scenario;

import java.util.List;

/** The comparisons that can be had by name. Each changes one setting, and keeps the others. */
public enum Matchup {
    DIJKSTRA("A* and Dijkstra", "algorithm", "astar", "dijkstra"),
    DISTANCES("The four distances", "heuristic", "manhattan", "octile", "euclidean", "chebyshev"),
    GRAPH_HEURISTICS("The heuristics of a graph", "heuristic", "table", "euclidean", "zero", "perfect"),
    TIE_BREAKS("The tie-breaks", "tie-break", "high-g", "low-g", "fifo", "lifo"),
    WEIGHTS("Weights 0, 1, 2 and 5", "weight", "0", "1", "2", "5"),
    REOPENING("With and without reopening", "reopen", "yes", "no");

    private final String label;
    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
    private final List<String> values;

    Matchup(String label, String key, String... values) {
        this.label = label;
        this.key = key;
        this.values = List.of(values);
    }

    public String label() {
        return label;
    }

    /** Whether it suits the kind of map that some settings are for. */
    public boolean suits(Settings base) {
        return this != (base.isForGraph() ? DISTANCES : GRAPH_HEURISTICS);
    }

    /** The settings of each pane. They are about A*, whichever algorithm the base has. */
    public List<Settings> panes(Settings base) {
        Settings astar = base.with(Settings.ALGORITHM, Settings.ALGORITHM.defaultValue());
        return values.stream()
                .map(value -> astar.withText(Series.setting(key), value))
                .toList();
    }
}
