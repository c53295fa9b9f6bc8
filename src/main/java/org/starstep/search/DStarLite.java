package org.starstep.search;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Graph;

/**
 * D* Lite (Koenig and Likhachev, 2002): LPA* from the goal towards a robot, which then walks the plan, one move for each
 * step. Whenever it learns that the world is different, the plan is repaired from where it stands. Keys that are already
 * queued stay as they are; an offset on the new ones makes up for the robot's moves.
 *
 * <p>Each plan is a shortest path in what the robot believes, if the heuristic is consistent.
 */
public final class DStarLite extends Stepped implements Replanner {
    private final Estimates estimates;
    private final Senses senses;
    private final IntFunction<Heuristic> towards;

    /** This round's walk: each node with the cost up to it. */
    private final Edges walk = new Edges();

    private Query query;
    private int @Nullable [] touched;

    /** Null while it is being made. */
    private int @Nullable [] plan;

    private int planIndex;
    private int stop = Graph.NO_NODE;
    private int arrivalsLeft;
    private boolean planIsSure;

    /**
     * Throws an {@link IllegalArgumentException}, with a message for the user, if an edge costs nothing.
     *
     * @param towards gives the estimate of the cost from a node, where the robot stands, to any other
     */
    public DStarLite(Query query, Senses senses, IntFunction<Heuristic> towards) {
        Estimates.requirePositiveCosts(query.graph(), "D* Lite");
        this.query = query;
        this.senses = senses;
        this.towards = towards;
        estimates = new Estimates(backwardsTo(query.start()), this::listener);
    }

    private Query backwardsTo(int robot) {
        return new Query(
                senses.belief().reversed(),
                query.goal(),
                robot,
                towards.apply(robot),
                TieBreak.LOW_G,
                true,
                query.maxExpansions());
    }

    /** Ends this round once the robot has a plan and has come to a node so many times, for another round to follow. */
    public void stopAt(int node, int arrivals) {
        stop = node;
        arrivalsLeft = arrivals;
    }

    @Override
    public void replan(Query next, int[] touchedNodes) {
        Estimates.requirePositiveCosts(next.graph(), "D* Lite");
        query = next;
        touched = touchedNodes.clone();
        stop = Graph.NO_NODE;
        estimates.restartCounters();
        resume();
    }

    @Override
    protected void begin() {
        walk.truncate(0);
        plan = null;
        int[] edited = {};
        if (touched != null) {
            Stage.REPAIR.announce(listener());
            edited = senses.change(query.graph(), touched, listener());
        }
        int[] seen = arrive(query.start(), 0);
        planIsSure = senses.belief().equals(query.graph());
        if (touched == null) {
            estimates.openRoot();
        } else {
            estimates.change(
                    backwardsTo(query.start()),
                    IntStream.concat(IntStream.of(edited), IntStream.of(seen)).toArray());
        }
    }

    private int[] arrive(int node, long walked) {
        walk.edge(node, walked);
        arrivalsLeft -= node == stop ? 1 : 0;
        listener().set(Channel.ROBOT, node, walked);
        return senses.look(node, listener());
    }

    @Override
    protected void advance() {
        if (plan != null) {
            move(plan);
            return;
        }
        int node = estimates.next();
        if (node != Graph.NO_NODE && estimates.atLimit()) {
            end(Outcome.LIMIT);
        } else if (node != Graph.NO_NODE) {
            estimates.expand(node);
        } else if (estimates.reachesTarget()) {
            Stage.PLAN.announce(listener());
            plan = estimates.showPath(false);
            planIndex = 0;
            endIfThere(plan);
        } else {
            end(Outcome.NO_PATH);
        }
    }

    private void move(int[] along) {
        Stage.WALK.announce(listener());
        int from = along[planIndex++];
        int to = along[planIndex];
        int[] surprises = arrive(to, walk.cost(walk.size() - 1) + query.graph().cost(from, to));
        if (surprises.length > 0) {
            estimates.change(backwardsTo(to), surprises);
            plan = null;
        }
        if (plan != null || to == query.goal()) {
            endIfThere(along);
        }
    }

    private void endIfThere(int[] along) {
        if (along[planIndex] == query.goal()) {
            end(walk.targets());
        } else if (along[planIndex] == stop && arrivalsLeft <= 0) {
            if (planIsSure) {
                end(along);
            } else {
                end(Outcome.INTERRUPTED);
            }
        }
    }

    @Override
    public Counters counters() {
        return estimates.counters(steps());
    }
}
