package org.starstep.scenario;

import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.analysis.Audit;
import org.starstep.analysis.TrueDistances;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.grid.GridGraph;
import org.starstep.grid.MoveRules;
import org.starstep.gridsearch.Hierarchy;
import org.starstep.gridsearch.JumpScanner;
import org.starstep.gridsearch.Sensor;
import org.starstep.search.AStar;
import org.starstep.search.Counters;
import org.starstep.search.Frontier;
import org.starstep.search.Heuristic;
import org.starstep.search.Query;
import org.starstep.search.Senses;
import org.starstep.search.TieBreak;

/** What a runner keeps from one search to the next: the graph, its memory, and whatever was prepared for the map. */
final class Workbench {
    private @Nullable Graph graph;
    private @Nullable GridGraph cells;
    private @Nullable Frontier frontier;
    private @Nullable Frontier secondFrontier;
    private @Nullable JumpScanner scanner;
    private @Nullable Hierarchy hierarchy;
    private @Nullable Setup latest;
    private @Nullable GraphBoard audited;
    private boolean tableIsAdmissible;
    private final Estimator forward = new Estimator(false);
    private final Estimator backward = new Estimator(true);

    /** A bench with what was prepared here, but with memory of its own. */
    Workbench sibling() {
        Workbench sibling = new Workbench();
        sibling.cells = cells;
        sibling.scanner = scanner;
        sibling.hierarchy = hierarchy;
        return sibling;
    }

    Setup setUp(Scenario scenario) {
        Settings settings = scenario.settings().inForce();
        Algorithm algorithm = settings.algorithm();
        settings.check();
        Graph map = graphOf(scenario);
        int start = scenario.board().startNode();
        int goal = scenario.board().goalNode();
        if (settings.hasSensor() && settings.heuristic().dependsOnWalls()) {
            throw new IllegalArgumentException("A robot with a sensor cannot use the perfect heuristic, which knows"
                    + " the whole map. Choose another heuristic, or set sensor-range to all.");
        }
        Heuristic heuristic = algorithm.usesHeuristic() ? forward.towards(goal, scenario, settings) : Heuristic.ZERO;
        Query query = new Query(
                map,
                start,
                goal,
                heuristic,
                settings.get(Settings.TIE_BREAK),
                settings.get(Settings.REOPEN),
                settings.get(Settings.MAX_EXPANSIONS));
        latest = new Setup(
                scenario,
                map,
                query,
                algorithm.searchesBackwards() ? backward.towards(start, scenario, settings) : Heuristic.ZERO,
                settings.isAlwaysConsistent()
                        || forward.isWithinSafeDistance(settings)
                        || hasSafeTable(scenario, settings),
                algorithm == Algorithm.JPS ? scannerOf(cells()) : null,
                algorithm == Algorithm.HPA ? hierarchyOf(cells(), settings.get(Settings.CLUSTER_SIZE)) : null);
        return latest;
    }

    /** One audit of a graph's table spares every search on it a second one, to tell whether its path is the shortest. */
    @SuppressWarnings("ReferenceEquality") // Comparing two large graphs takes as long as the audit.
    private boolean hasSafeTable(Scenario scenario, Settings settings) {
        if (settings.heuristic() != NamedHeuristic.TABLE
                || !settings.algorithm().usesHeuristic()
                || settings.get(Settings.WEIGHT) > Cost.ONE) {
            return false;
        }
        GraphBoard board = scenario.graphBoard();
        if (audited == null || audited.graph() != board.graph() || audited.goalNode() != board.goalNode()) {
            tableIsAdmissible = Audit.of(graph(), board.goalNode(), board.graph()::h, forward)
                    .admissible();
            audited = board;
        }
        return tableIsAdmissible;
    }

    /** The estimate from a robot that has walked to a node of the latest setup. */
    Heuristic towardsRobot(int node) {
        Setup setup = Objects.requireNonNull(latest);
        Scenario scenario = setup.scenario();
        return node == setup.query().start() ? setup.backward() : backward.towards(node, scenario, setup.settings());
    }

    Senses senses(Setup setup) {
        return setup.settings().hasSensor()
                ? new Sensor(cells(), setup.settings().get(Settings.SENSOR_RANGE))
                : Senses.allSeeing(setup.graph());
    }

    Audit audit(Scenario scenario) {
        Settings settings = scenario.settings().with(Settings.ALGORITHM, Algorithm.ASTAR);
        settings.check();
        Graph map = graphOf(scenario);
        int goal = scenario.board().goalNode();
        return Audit.of(map, goal, forward.towards(goal, scenario, settings), forward);
    }

    /** Whether the heuristics of the latest setup are good enough for its algorithm's promise. */
    boolean keepsPromise(Setup setup) {
        if (setup.settings().isAlwaysConsistent()) {
            return true;
        }
        Query query = setup.query();
        Supplier<Audit> ahead = () -> Audit.of(query.graph(), query.goal(), query.heuristic(), forward);
        Supplier<Audit> behind = () -> Audit.of(query.graph().reversed(), query.start(), setup.backward(), backward);
        return switch (setup.algorithm()) {
            case IDA -> setup.provenAdmissible() || ahead.get().admissible();
            case JPS, LPA -> ahead.get().consistent();
            case DSTAR_LITE -> behind.get().consistent();
            case BIDIRECTIONAL -> ahead.get().consistent() && behind.get().consistent();
            case ASTAR, DIJKSTRA, BFS, DFS, GREEDY, HPA -> true;
        };
    }

    /** The cost of a shortest path in the latest setup. It takes over the frontier. */
    long shortestCost(Setup setup) {
        Query query = setup.query();
        if (forward.distances != null && setup.algorithm().usesHeuristic()) {
            return forward.distances.from(query.start());
        }
        return setup.graph().cost(shortestPath(setup));
    }

    /** For a setup that has a path. It takes over the frontier. */
    int[] shortestPath(Setup setup) {
        Heuristic safe = setup.scenario().isGraph()
                ? Heuristic.ZERO
                : setup.settings().safeHeuristic().towards(setup.scenario().goal(), cells(), forward);
        plainSearch(setup.query(), safe, TieBreak.HIGH_G);
        return frontier().pathTo(setup.query().goal());
    }

    /** The work of A* under the same heuristic. It takes over the frontier. */
    Counters baseline(Setup setup) {
        Query query = setup.query();
        return plainSearch(query, query.heuristic(), query.tieBreak());
    }

    private Counters plainSearch(Query query, Heuristic heuristic, TieBreak tieBreak) {
        long limit = Math.max(query.maxExpansions(), Settings.MAX_EXPANSIONS.defaultValue());
        AStar search = new AStar(
                new Query(query.graph(), query.start(), query.goal(), heuristic, tieBreak, true, limit), frontier());
        search.finish();
        return search.counters();
    }

    private Graph graphOf(Scenario scenario) {
        graph = scenario.isGraph() ? scenario.graph().moves() : cellsOf(scenario);
        return graph;
    }

    GridGraph cellsOf(Scenario scenario) {
        MoveRules rules = scenario.settings().moveRules();
        if (cells == null || !cells.rules().equals(rules) || !cells.grid().equals(scenario.grid())) {
            cells = new GridGraph(scenario.grid(), rules);
        }
        return cells;
    }

    private Graph graph() {
        return Objects.requireNonNull(graph);
    }

    private GridGraph cells() {
        return Objects.requireNonNull(cells);
    }

    Frontier frontier() {
        frontier = fitting(frontier, graph().nodeCount());
        return frontier;
    }

    Frontier secondFrontier(int nodeCount) {
        secondFrontier = fitting(secondFrontier, nodeCount);
        return secondFrontier;
    }

    private static Frontier fitting(@Nullable Frontier kept, int nodeCount) {
        return kept != null && kept.nodeCount() == nodeCount ? kept : new Frontier(nodeCount);
    }

    private JumpScanner scannerOf(GridGraph map) {
        if (scanner == null || !scanner.map().equals(map)) {
            scanner = new JumpScanner(map);
        }
        return scanner;
    }

    private Hierarchy hierarchyOf(GridGraph map, int size) {
        if (hierarchy == null || !hierarchy.map().equals(map) || hierarchy.size() != size) {
            hierarchy = new Hierarchy(map, size, hierarchy);
        }
        return hierarchy;
    }

    /** Makes the heuristics of one direction, and sweeps the true distances to the last target when they are asked for. */
    private final class Estimator implements Supplier<TrueDistances> {
        private final boolean reversed;
        private int target;
        private @Nullable TrueDistances distances;
        private @Nullable FormulaTable table;

        Estimator(boolean reversed) {
            this.reversed = reversed;
        }

        /** The weight's own limit keeps every distance on a grid in range, so only the other heuristics are checked. */
        Heuristic towards(int node, Scenario scenario, Settings settings) {
            target = node;
            distances = null;
            long weight = settings.get(Settings.WEIGHT);
            HeuristicChoice choice = settings.heuristic();
            if (scenario.isGraph()) {
                Heuristic plain = ((NamedHeuristic) choice).towards(node, scenario.graphBoard(), reversed, this);
                if (weight > Cost.ONE) {
                    int count = graph().nodeCount();
                    checkRange(
                            IntStream.range(0, count)
                                    .mapToLong(plain::estimate)
                                    .max()
                                    .orElse(0),
                            settings);
                }
                return plain.weighted(weight);
            }
            Cell end = scenario.grid().cell(node);
            if (choice instanceof Formula formula) {
                table = new FormulaTable(formula, cells(), end, this, table);
                table.check(scenario.withSettings(settings));
                return table.weighted(weight);
            }
            if (choice == NamedHeuristic.PERFECT) {
                checkRange(get().largest(), settings);
            }
            return ((NamedHeuristic) choice).towards(end, cells(), this).weighted(weight);
        }

        private static void checkRange(long largest, Settings settings) {
            long weight = settings.get(Settings.WEIGHT);
            if (Cost.toDouble(largest) * Cost.toDouble(weight) > FormulaEvaluator.MAX_ESTIMATE) {
                throw new IllegalArgumentException("With weight " + Cost.format(weight) + ", the "
                        + Settings.HEURISTIC.format(settings.heuristic())
                        + " heuristic passes 1,000,000,000 on this map. Use a smaller weight.");
            }
        }

        boolean isWithinSafeDistance(Settings settings) {
            return settings.heuristic() instanceof Formula
                    && table != null
                    && table.isWithinSafeDistance()
                    && settings.get(Settings.WEIGHT) <= Cost.ONE;
        }

        @Override
        public TrueDistances get() {
            if (distances == null) {
                distances = new TrueDistances(reversed ? graph().reversed() : graph(), target, frontier());
            }
            return distances;
        }
    }
}
