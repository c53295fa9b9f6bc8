package org.starstep.search;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;

/**
 * The state that LPA* and D* Lite share. A node's rhs is the cheapest way to it by one move from the g of a neighbour,
 * and its g follows only when it is expanded. Exactly the nodes where the two differ are open, in the order of the key
 * [min(g, rhs) + h + offset; min(g, rhs)].
 *
 * <p>It searches from the start of its query, which for D* Lite is the goal. Every edge must cost more than nothing.
 */
final class Estimates {
    /** Keeps a key within a long. Only a heuristic that promises nothing gets near it. */
    private static final long LARGEST_OFFSET = Cost.INFINITE / 4;

    /**
     * A consistent heuristic expands a node at most twice for one plan, and rounding may add to that. Under another the
     * count can grow exponentially, so from this one on the search goes without a heuristic.
     */
    private static final int MOST_TURNS = 6;

    private final long[] g;
    private final long[] rhs;
    private final long[] keys;
    private final int[] parent;

    /** How often each node has been expanded, counted up from {@link #turnsBefore} as that was at the time. */
    private final int[] turns;

    private final OpenSet open;
    private final Supplier<SearchListener> listener;
    private final Edges out = new Edges();
    private final Edges in = new Edges();

    private Query query;
    private Graph reversed;
    private long offset;
    private int turnsBefore;
    private boolean blind;
    private int[] shown = {};

    /** A node on the way to the target whose g is too low, and which must be expanded before the search may end. */
    private int doubtful = Graph.NO_NODE;

    private int size;
    private long expanded;
    private long inserted;
    private long relaxed;
    private long reopened;
    private long openOps;
    private int maxOpen;

    Estimates(Query query, Supplier<SearchListener> listener) {
        this.query = query;
        this.listener = listener;
        reversed = query.graph().reversed();
        g = new long[query.graph().nodeCount()];
        Arrays.fill(g, Cost.INFINITE);
        rhs = g.clone();
        keys = new long[g.length];
        parent = new int[g.length];
        turns = new int[g.length];
        open = new OpenSet(g.length);
    }

    void openRoot() {
        setRhs(query.start(), 0, Graph.NO_NODE);
    }

    void restartCounters() {
        expanded = 0;
        inserted = 0;
        relaxed = 0;
        reopened = 0;
        openOps = 0;
        maxOpen = size;
    }

    /** Takes in changed edges. If the target has moved, the new heuristic makes up for it with the offset. */
    void change(Query next, int[] touched) {
        for (int node : shown) {
            publish(isOpen(node) ? Change.UPDATED : Change.SETTLED, node);
        }
        shown = new int[0];
        turnsBefore += MOST_TURNS + 2;
        if (next.goal() != query.goal() && !blind) {
            offset = Math.min(LARGEST_OFFSET, offset + query.heuristic().estimate(next.goal()));
            listener.get().set(Channel.KEY_OFFSET, Graph.NO_NODE, offset);
        }
        query = next;
        reversed = next.graph().reversed();
        for (int node : touched) {
            lookAhead(node);
        }
        maxOpen = Math.max(maxOpen, size);
    }

    /** The node to expand, or {@link Graph#NO_NODE} if the cost of the target is known. */
    int next() {
        int target = query.goal();
        while (true) {
            int top = open.peek();
            if (top == Graph.NO_NODE || (!precedes(top, target) && isSound(target))) {
                return Graph.NO_NODE;
            }
            if (keys[top] < key(top)) {
                // Its key dates from before the robot moved.
                enqueue(top);
            } else if (!blind && turns[top] >= turnsBefore + MOST_TURNS) {
                dropHeuristic();
            } else {
                return top;
            }
        }
    }

    private void dropHeuristic() {
        blind = true;
        Stage.DROP_HEURISTIC.announce(listener.get());
        listener.get().set(Channel.KEY_OFFSET, Graph.NO_NODE, 0);
        IntStream.range(0, g.length).filter(this::isOpen).forEach(this::enqueue);
    }

    private boolean precedes(int top, int target) {
        long key = key(target);
        return keys[top] < key || (keys[top] == key && least(top) < least(target));
    }

    /** With a consistent heuristic only the target itself can fail this. With another, it keeps the path whole. */
    private boolean isSound(int target) {
        if (doubtful != Graph.NO_NODE && g[doubtful] < rhs[doubtful]) {
            return false;
        }
        doubtful = target;
        while (doubtful != Graph.NO_NODE && g[doubtful] >= rhs[doubtful]) {
            doubtful = rhs[doubtful] == Cost.INFINITE ? Graph.NO_NODE : parent[doubtful];
        }
        return doubtful == Graph.NO_NODE;
    }

    boolean atLimit() {
        return expanded >= query.maxExpansions();
    }

    /** Expands the node that {@link #next} has just returned. */
    void expand(int node) {
        publish(Change.CURRENT, node);
        open.pop(node);
        size--;
        openOps++;
        expanded++;
        turns[node] = Math.max(turns[node], turnsBefore) + 1;
        boolean cheaper = rhs[node] < g[node];
        g[node] = cheaper ? rhs[node] : Cost.INFINITE;
        publish(Change.CLOSED, node);
        listener.get().set(Channel.SETTLED, node, g[node]);
        if (!cheaper) {
            requeue(node, false, false);
        }
        out.truncate(0);
        query.graph().successors(node, out);
        for (int i = 0; i < out.size(); i++) {
            int target = out.target(i);
            if (cheaper && g[node] + out.cost(i) < rhs[target]) {
                setRhs(target, g[node] + out.cost(i), node);
            } else if (!cheaper && parent[target] == node) {
                lookAhead(target);
            }
        }
        maxOpen = Math.max(maxOpen, size);
    }

    /** Works out a node's rhs from all its predecessors. Of equal ones, the parent stays. */
    private void lookAhead(int node) {
        if (node == query.start()) {
            return;
        }
        long best = Cost.INFINITE;
        int via = Graph.NO_NODE;
        in.truncate(0);
        reversed.successors(node, in);
        for (int i = 0; i < in.size(); i++) {
            int from = in.target(i);
            long through = g[from] + in.cost(i);
            if (from != node && (through < best || (through == best && from == parent[node]))) {
                best = through;
                via = from;
            }
        }
        if (best != rhs[node] || (best != Cost.INFINITE && via != parent[node])) {
            setRhs(node, best, via);
        }
    }

    private void setRhs(int node, long value, int from) {
        boolean wasOpen = isOpen(node);
        boolean lowered = value < rhs[node];
        rhs[node] = value;
        parent[node] = from;
        requeue(node, wasOpen, lowered);
    }

    private void requeue(int node, boolean wasOpen, boolean lowered) {
        if (!isOpen(node)) {
            if (wasOpen) {
                open.remove(node);
                size--;
                openOps++;
            }
            publish(g[node] == Cost.INFINITE ? Change.FORGOTTEN : Change.SETTLED, node);
            return;
        }
        relaxed += lowered && node != query.start() ? 1 : 0;
        if (wasOpen) {
            publish(lowered ? Change.IMPROVED : Change.UPDATED, node);
        } else {
            boolean again = lowered && g[node] != Cost.INFINITE;
            size++;
            inserted++;
            reopened += again ? 1 : 0;
            publish(again ? Change.REOPENED : lowered ? Change.OPENED : Change.QUEUED, node);
        }
        enqueue(node);
    }

    private void enqueue(int node) {
        keys[node] = key(node);
        open.put(node, keys[node], least(node));
        openOps++;
        listener.get().set(Channel.KEY, node, keys[node]);
    }

    boolean reachesTarget() {
        return rhs[query.goal()] != Cost.INFINITE;
    }

    /** Publishes the chain of parents as the path: from the target to the root, or the other way round. */
    int[] showPath(boolean fromRoot) {
        IntStream.Builder chain = IntStream.builder();
        for (int node = query.goal(); node != Graph.NO_NODE; node = parent[node]) {
            chain.add(node);
        }
        int[] nodes = chain.build().toArray();
        shown = new int[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            shown[i] = nodes[fromRoot ? nodes.length - 1 - i : i];
            publish(Change.PATH, shown[i]);
        }
        return shown;
    }

    private boolean isOpen(int node) {
        return g[node] != rhs[node];
    }

    private long least(int node) {
        return Math.min(g[node], rhs[node]);
    }

    private long key(int node) {
        return blind ? least(node) : least(node) + query.heuristic().estimate(node) + offset;
    }

    private void publish(Change change, int node) {
        listener.get().on(change, node, rhs[node], parent[node]);
    }

    Counters counters(long steps) {
        return new Counters(expanded, inserted, relaxed, reopened, openOps, Math.max(maxOpen, size), steps);
    }
}
