package org.starstep.analysis;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntConsumer;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.graph.Interruption;

/** All shortest paths from a start to a goal: the nodes that lie on one, and their number. */
public final class ShortestPaths {
    private static final int BETWEEN_CHECKS = 0xFFF;

    private final Graph graph;
    private final TrueDistances toGoal;
    private final int goal;
    private final BitSet nodes = new BitSet();
    private final Optional<BigInteger> count;

    /** Throws a {@link java.util.concurrent.CancellationException} if the thread is interrupted. */
    public ShortestPaths(Graph graph, int start, int goal, TrueDistances toGoal) {
        this.graph = graph;
        this.toGoal = toGoal;
        this.goal = goal;
        count = toGoal.from(start) == Cost.INFINITE ? Optional.of(BigInteger.ZERO) : countFrom(start, collect(start));
    }

    public boolean includes(int node) {
        return nodes.get(node);
    }

    /** Empty if there is no end to them, because they can go round a cycle that costs nothing. */
    public Optional<BigInteger> count() {
        return count;
    }

    /** Visits the nodes to which a shortest path goes on from one of its nodes. */
    public void forEachNext(int node, IntConsumer next) {
        if (node != goal) {
            graph.successors(node, (target, cost) -> {
                if (toGoal.from(node) == cost + toGoal.from(target)) {
                    next.accept(target);
                }
            });
        }
    }

    /** Finds the nodes, and for each the number of moves by which shortest paths enter it. */
    private int[] collect(int start) {
        int[] waysIn = new int[graph.nodeCount()];
        nodes.set(start);
        Queue<Integer> queue = new ArrayDeque<>(List.of(start));
        drain(
                queue,
                node -> forEachNext(node, target -> {
                    waysIn[target]++;
                    if (!nodes.get(target)) {
                        nodes.set(target);
                        queue.add(target);
                    }
                }));
        return waysIn;
    }

    /** A count can have thousands of digits, so a node's is dropped as soon as it has been passed on. */
    private Optional<BigInteger> countFrom(int start, int[] waysIn) {
        Map<Integer, BigInteger> counts = new HashMap<>(Map.of(start, BigInteger.ONE));
        Queue<Integer> ready = new ArrayDeque<>(waysIn[start] == 0 ? List.of(start) : List.of());
        drain(ready, node -> {
            BigInteger paths = Objects.requireNonNull(node == goal ? counts.get(node) : counts.remove(node));
            forEachNext(node, target -> {
                counts.merge(target, paths, BigInteger::add);
                if (--waysIn[target] == 0) {
                    ready.add(target);
                }
            });
        });
        return Optional.ofNullable(waysIn[goal] == 0 ? counts.get(goal) : null);
    }

    private static void drain(Queue<Integer> queue, IntConsumer visit) {
        for (int visits = 0; !queue.isEmpty(); visits++) {
            if ((visits & BETWEEN_CHECKS) == 0) {
                Interruption.check();
            }
            visit.accept(queue.remove());
        }
    }
}
