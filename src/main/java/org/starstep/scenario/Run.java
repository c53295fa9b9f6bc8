package org.starstep.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.starstep.graph.Cost;
import org.starstep.graph.Interruption;
import org.starstep.grid.Cell;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.search.Counters;
import org.starstep.search.DStarLite;
import org.starstep.search.Outcome;
import org.starstep.search.Replanner;
import org.starstep.search.Search;
import org.starstep.search.SearchListener;

/** A search of a scenario in progress, through all its rounds, in terms of cells and ordinary numbers. */
public final class Run {
    private final List<Round> rounds;
    private final Workbench bench;
    private final List<Result> results = new ArrayList<>();
    private SearchListener listener = SearchListener.NONE;
    private Setup setup;
    private Search search;
    private int round;
    private boolean afresh = true;

    Run(Scenario scenario, Workbench bench) {
        this.bench = bench;
        rounds = scenario.rounds();
        setup = bench.setUp(scenario);
        search = setup.algorithm().start(setup, bench);
        haltRobot();
    }

    /** Adds a listener, which hears the events of all later steps. */
    public Run subscribe(Consumer<Event> consumer) {
        listen(new SearchListener() {
            @Override
            public void on(Change change, int node, long g, int parent) {
                on(Channel.MAIN, change, node, g, parent);
            }

            @Override
            public void on(Channel channel, Change change, int node, long value, int parent) {
                consumer.accept(Event.of(setup, channel, change, node, value));
            }
        });
        return this;
    }

    void listen(SearchListener added) {
        listener = listener.andThen(added);
        search.subscribe(added);
    }

    /** Takes the next step. Returns false, and does nothing, if the last round had already ended. */
    public boolean step() {
        return search.step() || (nextRound() && search.step());
    }

    /** The round of the latest step: 0 for the first search, and then one for each change. */
    public int round() {
        return round;
    }

    /** Those of the present round. */
    public Counters counters() {
        return results.size() > round ? results.get(round).counters() : search.counters();
    }

    /**
     * Takes the remaining steps, if there are any.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Result finish() {
        do {
            finishRound();
        } while (nextRound());
        return results.get(0).withReplans(results.subList(1, results.size()));
    }

    Setup setup() {
        return setup;
    }

    /** Whether the present round makes no use of the one before. */
    boolean isAfresh() {
        return afresh;
    }

    Result finishRound() {
        if (results.size() == round) {
            results.add(conclude());
        }
        return results.get(round);
    }

    boolean nextRound() {
        if (round == rounds.size()) {
            return false;
        }
        finishRound();
        Interruption.check();
        Round change = rounds.get(round++);
        Setup before = setup;
        setup = bench.setUp(change.applyTo(before.scenario()));
        if (search instanceof Replanner replanner && keepsHeuristic(before.scenario(), setup.scenario())) {
            afresh = false;
            replanner.replan(setup.query(), change.touched(setup.scenario().grid()));
        } else {
            afresh = true;
            search = setup.algorithm().start(setup, bench);
            if (listener != SearchListener.NONE) {
                search.subscribe(listener);
            }
        }
        haltRobot();
        return true;
    }

    /** D* Lite makes up for a start that moves, if the heuristic is a distance. Any other change of h spoils the keys. */
    private static boolean keepsHeuristic(Scenario before, Scenario after) {
        Settings settings = after.settings();
        HeuristicChoice heuristic = settings.heuristic();
        boolean startMayMove = settings.algorithm() == Algorithm.DSTAR_LITE
                && (settings.hasSensor() || (heuristic instanceof NamedHeuristic && !heuristic.dependsOnWalls()));
        return before.goal().equals(after.goal())
                && (startMayMove || before.start().equals(after.start()))
                && (!heuristic.dependsOnWalls() || before.grid().equals(after.grid()));
    }

    /** A robot walks as far as the start of the next round. */
    private void haltRobot() {
        if (search instanceof DStarLite robot && round < rounds.size()) {
            Round next = rounds.get(round);
            Cell stop = next.start().orElse(setup.scenario().start());
            robot.stopAt(setup.scenario().grid().node(stop), Math.max(1, next.arrivals()));
        }
    }

    private Result conclude() {
        Outcome outcome = search.finish();
        int[] path = search.path();
        // The goal's g can exceed this sum: a cell on the path may have been reopened and not yet expanded again.
        long cost = outcome == Outcome.FOUND ? setup.graph().cost(path) : Cost.INFINITE;
        // A second search takes over the frontier, so the counters are read first.
        Counters counters = search.counters();
        long shortest = outcome == Outcome.FOUND && !isSurelyShortest() ? bench.shortestCost(setup) : cost;
        return new Result(outcome, new Route(setup.scenario(), path), cost, shortest, counters, caveat(), List.of());
    }

    /** An admissible heuristic is enough only if closed nodes are reopened. */
    private boolean isSurelyShortest() {
        Settings settings = setup.settings();
        return switch (setup.algorithm().promise()) {
            case SHORTEST -> true;
            case SHORTEST_IF_ADMISSIBLE ->
                settings.isAlwaysConsistent()
                        || (setup.provenAdmissible() && setup.query().reopen());
            case SHORTEST_IF_CONSISTENT -> settings.isAlwaysConsistent() && !settings.hasSensor();
            case FEWEST_MOVES, NEAR_SHORTEST, A_PATH -> false;
        };
    }

    private String caveat() {
        if (bench.keepsPromise(setup)) {
            return "";
        }
        Algorithm algorithm = setup.algorithm();
        return algorithm.noun() + " promises a shortest path only with "
                + (algorithm == Algorithm.IDA ? "an admissible" : "a consistent")
                + " heuristic. This one is not, so the promise is off.";
    }
}
