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
public final class DStarLite extends Incremental {
    private final Senses senses;
    private final IntFunction<Heuristic> towards;

    /** This round's walk: each node with the cost up to it. */
    private final Edges walk = new Edges();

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
        super("D* Lite", query, backwards(query, senses, query.start(), towards));
        this.senses = senses;
        this.towards = towards;
    }

    private Query backwardsTo(int robot) {
        return backwards(query, senses, robot, towards);
    }

    private static Query backwards(Query query, Senses senses, int robot, IntFunction<Heuristic> towards) {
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
        super.replan(next, touchedNodes);
        stop = Graph.NO_NODE;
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
        if (plan == null) {
            super.advance();
        } else {
            move(plan);
        }
    }

    @Override
    void planned() {
        plan = estimates.showPath(false);
        planIndex = 0;
        endIfThere(plan);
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
}
