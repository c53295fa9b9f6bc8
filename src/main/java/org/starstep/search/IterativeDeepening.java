package org.starstep.search;

import java.util.Arrays;
import java.util.BitSet;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;

/**
 * IDA* (Korf, 1985): depth-first passes under a rising bound on f. It remembers only the path that it is on, which
 * stands in for the open set in the counters. The path is a shortest one if the heuristic is admissible, but a node is
 * expanded once for every way to it within the bound, in every pass.
 *
 * <p>A step goes on to the next node that is within the bound, and expands it.
 */
public final class IterativeDeepening extends Stepped {
    private final Query query;
    private final BitSet onPath = new BitSet();

    /** The path: each node with its g. */
    private final Edges stack = new Edges();

    /** The edges that leave the nodes of the path. Those of the node at a depth end where those of the next begin. */
    private final Edges edges = new Edges();

    private int[] firstEdge = new int[16];
    private int[] nextEdge = new int[16];

    /** Kept only for listeners; the search never reads it. */
    private int[] visits = {};

    private boolean atRoot;
    private long bound;
    private long nextBound;
    private long expanded;
    private long pushed;
    private long popped;
    private long passes;
    private int deepest;

    public IterativeDeepening(Query query) {
        this.query = query;
    }

    @Override
    protected void begin() {
        visits = new int[listener() == SearchListener.NONE ? 0 : query.graph().nodeCount()];
        beginPass(query.heuristic().estimate(query.start()));
    }

    private void beginPass(long newBound) {
        passes++;
        bound = newBound;
        nextBound = Cost.INFINITE;
        listener().set(Channel.BOUND, Graph.NO_NODE, bound);
        listener().set(Channel.NEXT_BOUND, Graph.NO_NODE, nextBound);
        push(query.start(), 0);
        atRoot = true;
    }

    @Override
    protected void advance() {
        if (!atRoot && !descend()) {
            if (nextBound == Cost.INFINITE) {
                end(Outcome.NO_PATH);
            } else {
                Stage.RAISE_BOUND.announce(listener());
                beginPass(nextBound);
            }
            return;
        }
        atRoot = false;
        int top = stack.size() - 1;
        int node = stack.target(top);
        if (node != query.goal() && expanded >= query.maxExpansions()) {
            end(Outcome.LIMIT);
            return;
        }
        listener().on(Change.CURRENT, node, stack.cost(top), nodeAt(top - 1));
        if (node == query.goal()) {
            announce(stack.targets(), query.graph());
            return;
        }
        expanded++;
        listener().on(Change.CLOSED, node, stack.cost(top), nodeAt(top - 1));
        if (visits.length > 0) {
            listener().set(Channel.VISITS, node, ++visits[node]);
        }
        query.graph().successors(node, edges);
    }

    /** Pushes the next node within the bound, backing up as far as it must. Returns false if the pass is over. */
    private boolean descend() {
        while (stack.size() > 0) {
            int top = stack.size() - 1;
            if (nextEdge[top] == edges.size()) {
                pop(top);
                continue;
            }
            int edge = nextEdge[top]++;
            int target = edges.target(edge);
            if (!onPath.get(target)) {
                long g = stack.cost(top) + edges.cost(edge);
                long f = g + query.heuristic().estimate(target);
                if (f <= bound) {
                    push(target, g);
                    return true;
                }
                cutOff(target, f);
            }
        }
        return false;
    }

    private void cutOff(int node, long f) {
        listener().set(Channel.CUT_OFF, node, f);
        if (f < nextBound) {
            nextBound = f;
            listener().set(Channel.NEXT_BOUND, node, f);
        }
    }

    private void push(int node, long g) {
        int depth = stack.size();
        if (depth == firstEdge.length) {
            firstEdge = Arrays.copyOf(firstEdge, 2 * depth);
            nextEdge = Arrays.copyOf(nextEdge, 2 * depth);
        }
        firstEdge[depth] = edges.size();
        nextEdge[depth] = edges.size();
        stack.edge(node, g);
        onPath.set(node);
        pushed++;
        listener().on(Change.OPENED, node, g, nodeAt(depth - 1));
        listener().set(Channel.TOP, node, stack.size());
        if (depth == deepest) {
            listener().set(Channel.DEEPEST, node, ++deepest);
        }
    }

    private void pop(int top) {
        int node = stack.target(top);
        onPath.clear(node);
        edges.truncate(firstEdge[top]);
        stack.truncate(top);
        popped++;
        listener().set(Channel.TOP, nodeAt(top - 1), top);
        listener().on(Change.FORGOTTEN, node, Cost.INFINITE, Graph.NO_NODE);
    }

    private int nodeAt(int depth) {
        return depth < 0 ? Graph.NO_NODE : stack.target(depth);
    }

    @Override
    public Counters counters() {
        return new Counters(expanded, pushed, pushed - passes, 0, pushed + popped, deepest, steps());
    }
}
