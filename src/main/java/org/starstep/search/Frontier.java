package org.starstep.search;

import java.util.Arrays;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;

/**
 * The state of a best-first search: each node's g and parent, the open set and the counters. Every change to it is
 * published as an event. One frontier serves one search after another, so that a short search on a large graph costs
 * only what it touches.
 */
public final class Frontier {
    private static final int BLOCK_BITS = 7;
    private static final Change[] OPENED_OR_IMPROVED = {Change.OPENED, Change.IMPROVED};

    private final long[] g;
    private final int[] parent;
    private final OpenSet open;
    private final Graph.Relaxer relaxer = this::relax;

    private Graph graph = Graph.EMPTY;
    private Heuristic heuristic = Heuristic.ZERO;
    private TieBreak tieBreak = TieBreak.HIGH_G;
    private boolean reopen;
    private SearchListener listener = SearchListener.NONE;

    /** The blocks of nodes that must be cleared for the next search. */
    private final boolean[] reachedBlocks;

    private long expanded;
    private long taken;
    private long inserted;
    private long relaxed;
    private long reopened;
    private int maxOpen;

    /** Makes room for searches on this graph, and on any other that it {@link #fits}. */
    public Frontier(Graph graph) {
        this(graph.nodeCount());
    }

    public Frontier(int nodeCount) {
        g = new long[nodeCount];
        parent = new int[g.length];
        open = new OpenSet(g.length);
        reachedBlocks = new boolean[(g.length >> BLOCK_BITS) + 1];
        Arrays.fill(g, Cost.INFINITE);
    }

    public boolean fits(Graph other) {
        return other.nodeCount() == g.length;
    }

    /** The cheapest known cost from the start, or {@link Cost#INFINITE} for a node that was not reached. */
    public long g(int node) {
        return g[node];
    }

    /** The node from which a reached node has its g. */
    public int parent(int node) {
        return parent[node];
    }

    public int nodeCount() {
        return g.length;
    }

    void reset(Query query) {
        if (!fits(query.graph())) {
            throw new IllegalArgumentException("The frontier was made for a graph of another size.");
        }
        graph = query.graph();
        heuristic = query.heuristic();
        tieBreak = query.tieBreak();
        reopen = query.reopen();
        listener = SearchListener.NONE;
        clearReached();
        expanded = 0;
        taken = 0;
        inserted = 0;
        relaxed = 0;
        reopened = 0;
        maxOpen = 0;
    }

    private void clearReached() {
        open.clear();
        for (int block = 0; block < reachedBlocks.length; block++) {
            if (reachedBlocks[block]) {
                reachedBlocks[block] = false;
                int first = block << BLOCK_BITS;
                int end = Math.min(first + (1 << BLOCK_BITS), g.length);
                Arrays.fill(g, first, end, Cost.INFINITE);
                open.forget(first, end);
            }
        }
    }

    void publishTo(SearchListener all) {
        listener = all;
    }

    void openStart(int start) {
        // The start gets its g like any node, but that does not count as a relaxation.
        relaxed--;
        relax(start, 0, Graph.NO_NODE);
        noteSize();
    }

    /** The open node that goes next, or {@link Graph#NO_NODE}. */
    int best() {
        return open.peek();
    }

    /** Takes the node that {@link #best} has just returned. */
    void take(int node) {
        open.pop(node);
        noteTaken(node);
    }

    void takeOutOfTurn(int node) {
        open.remove(node);
        noteTaken(node);
    }

    private void noteTaken(int node) {
        taken++;
        listener.on(Change.CURRENT, node, g[node], parent[node]);
    }

    /** Closes a node that was taken, and relaxes each neighbour whose g would become strictly smaller. */
    void expand(int node) {
        close(node);
        graph.cheaperSuccessors(node, g, relaxer);
    }

    /** Closes a node that was taken, for a search that finds its successors itself. */
    public void close(int node) {
        expanded++;
        listener.on(Change.CLOSED, node, g[node], parent[node]);
    }

    public boolean isClosed(int node) {
        return open.wasTaken(node);
    }

    /** Relaxes a node if its g would become strictly smaller. */
    public void offer(int node, long newG, int from) {
        if (newG < g[node]) {
            relax(node, newG, from);
        }
    }

    /** Unlike {@link #place}, it works out the key after the event, which measures about 5% faster. */
    private void relax(int node, long newG, int from) {
        if (reach(node, newG, from)) {
            open.put(node, newG + heuristic.estimate(node), tieBreak.rank(newG, ++relaxed));
        }
    }

    /** Gives a node its g and parent, and puts it in the open set under a key. */
    void place(int node, long newG, int from, long key) {
        if (reach(node, newG, from)) {
            open.put(node, key, tieBreak.rank(newG, ++relaxed));
        }
    }

    /** Gives a node its g and parent, unless it is closed and must stay so. The caller then queues it. */
    private boolean reach(int node, long newG, int from) {
        // Whether the node is new or open cannot be predicted, so it is a number and not a branch.
        int wasOpen = open.count(node);
        Change change = OPENED_OR_IMPROVED[wasOpen];
        if (open.wasTaken(node)) {
            if (!reopen) {
                return false;
            }
            change = Change.REOPENED;
            reopened++;
        }
        inserted += 1 - wasOpen;
        reachedBlocks[node >> BLOCK_BITS] = true;
        g[node] = newG;
        parent[node] = from;
        listener.on(change, node, newG, from);
        return true;
    }

    /** The chain of parents from the start to a reached node. */
    public int[] pathTo(int goal) {
        int length = 0;
        for (int node = goal; node != Graph.NO_NODE; node = parent[node]) {
            length++;
        }
        int[] path = new int[length];
        for (int node = goal; node != Graph.NO_NODE; node = parent[node]) {
            path[--length] = node;
        }

        return path;
    }

    int size() {
        return (int) (inserted - taken);
    }

    void noteSize() {
        maxOpen = Math.max(maxOpen, size());
    }

    long expanded() {
        return expanded;
    }

    Counters counters(long steps) {
        // The start is inserted; every relaxation is an insertion or a decrease-key.
        long openOps = Math.min(inserted, 1) + relaxed + taken;
        return new Counters(expanded, inserted, relaxed, reopened, openOps, maxOpen, steps);
    }
}
