package org.starstep.lesson.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.starstep.scenario.Scenario;
import org.starstep.search.Query;
import org.starstep.search.TieBreak;

/** Does A* with a list and a pencil, and perhaps with one mistake. It takes only the edges and h from the engine. */
final class Pupil {
    private final Scenario scenario;
    private final Query query;
    private final Map<Integer, Long> g = new HashMap<>();

    /** In the order in which their g was set. */
    private final List<Integer> open = new ArrayList<>();

    private final Set<Integer> closed = new HashSet<>();

    Pupil(Scenario scenario) {
        this.scenario = scenario;
        query = scenario.record().query();
    }

    /** The nodes taken, with the goal. Ties go by a rule, or by chance if there are dice. */
    List<Integer> order(@Nullable Mistake mistake, TieBreak ties, @Nullable Random dice) {
        g.clear();
        open.clear();
        closed.clear();
        g.put(query.start(), 0L);
        open.add(query.start());
        List<Integer> order = new ArrayList<>();
        while (!open.isEmpty() && !order.contains(query.goal())) {
            boolean stops = mistake == Mistake.STOPS_EARLY && open.contains(query.goal());
            Integer node = stops ? Integer.valueOf(query.goal()) : pick(mistake, ties, dice);
            order.add(node);
            open.remove(node);
            closed.add(node);
            boolean reopens = query.reopen() && mistake != Mistake.NO_REOPENING && mistake != Mistake.IGNORES_G;
            query.graph().successors(node, (next, cost) -> {
                long through = g(node) + cost;
                if (through < g(next) && (reopens || !closed.contains(next))) {
                    g.put(next, through);
                    open.remove((Integer) next);
                    open.add(next);
                }
            });
        }
        return order;
    }

    private long g(int node) {
        return g.getOrDefault(node, Long.MAX_VALUE);
    }

    private Integer pick(@Nullable Mistake mistake, TieBreak ties, @Nullable Random dice) {
        ToLongFunction<Integer> f = node -> (mistake == Mistake.IGNORES_G ? 0 : g(node))
                + (mistake == Mistake.IGNORES_H ? 0 : query.heuristic().estimate(node));
        long least = open.stream().mapToLong(f).min().orElseThrow();
        List<Integer> tied =
                open.stream().filter(node -> f.applyAsLong(node) == least).toList();
        if (dice != null) {
            return tied.get(dice.nextInt(tied.size()));
        }
        ToLongFunction<Integer> rank = node -> switch (ties) {
            case HIGH_G -> -g(node);
            case LOW_G -> g(node);
            case FIFO -> open.indexOf(node);
            case LIFO -> -open.indexOf(node);
            case POSITION -> 0;
        };
        return Collections.min(tied, Comparator.comparingLong(rank).thenComparing(Comparator.naturalOrder()));
    }

    String written(List<Integer> order) {
        return order.stream().map(scenario::name).collect(Collectors.joining(" "));
    }
}
