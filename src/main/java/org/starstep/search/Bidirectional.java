package org.starstep.search;

import java.util.Arrays;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;

/**
 * Bidirectional A* (Pohl, 1971). Each step expands a node of the smaller open set, and while they are alike they take
 * turns. The search ends when the best meeting costs no more than the least f of either side, since every other path
 * passes an open node of both. That path is a shortest one if both heuristics are consistent.
 */
public final class Bidirectional extends Stepped {
    private final Query query;
    private final Heuristic toStart;
    private final Frontier forward;
    private final Frontier backward;
    private long best = Cost.INFINITE;
    private int meeting = Graph.NO_NODE;
    private int maxOpen;
    private boolean forwards;

    /** Takes over both frontiers. */
    public Bidirectional(Query query, Heuristic toStart, Frontier forward, Frontier backward) {
        this.query = query;
        this.toStart = toStart;
        this.forward = forward;
        this.backward = backward;
        forward.reset(query);
        backward.reset(query.reversed(toStart));
        forward.publishTo((change, node, g, parent) -> {
            listener().on(change, node, g, parent);
            meet(node);
        });
        backward.publishTo((change, node, g, parent) -> {
            listener().on(Channel.BACKWARD, change, node, g, parent);
            meet(node);
        });
    }

    private void meet(int node) {
        long through = forward.g(node) + backward.g(node);
        if (through < best) {
            best = through;
            meeting = node;
            listener().set(Channel.MEETING, node, best);
        }
    }

    @Override
    protected void begin() {
        forward.openStart(query.start());
        backward.openStart(query.goal());
        maxOpen = 2;
    }

    @Override
    protected void advance() {
        int ahead = forward.best();
        int behind = backward.best();
        if (best <= Math.max(f(forward, ahead, query.heuristic()), f(backward, behind, toStart))) {
            if (meeting == Graph.NO_NODE) {
                end(Outcome.NO_PATH);
            } else {
                announce(joined(), query.graph());
            }
        } else if (forward.expanded() + backward.expanded() >= query.maxExpansions()) {
            end(Outcome.LIMIT);
        } else {
            forwards = goesForwards(forward.size(), backward.size(), forwards);
            Frontier side = forwards ? forward : backward;
            int node = forwards ? ahead : behind;
            side.take(node);
            side.expand(node);
            maxOpen = Math.max(maxOpen, forward.size() + backward.size());
        }
    }

    /** Which side goes next, by the sizes of the open sets and the side that went last. */
    public static boolean goesForwards(int forwardOpen, int backwardOpen, boolean wentForwards) {
        return forwardOpen == backwardOpen ? !wentForwards : forwardOpen < backwardOpen;
    }

    private static long f(Frontier side, int node, Heuristic heuristic) {
        return node == Graph.NO_NODE ? Cost.INFINITE : side.g(node) + heuristic.estimate(node);
    }

    private int[] joined() {
        int[] first = forward.pathTo(meeting);
        int[] second = backward.pathTo(meeting);
        int[] path = Arrays.copyOf(first, first.length + second.length - 1);
        for (int i = 0; i < second.length; i++) {
            path[path.length - 1 - i] = second[i];
        }
        return path;
    }

    @Override
    public Counters counters() {
        Counters one = forward.counters(0);
        Counters other = backward.counters(0);
        return new Counters(
                one.expanded() + other.expanded(),
                one.inserted() + other.inserted(),
                one.relaxed() + other.relaxed(),
                one.reopened() + other.reopened(),
                one.openOps() + other.openOps(),
                maxOpen,
                steps());
    }
}
