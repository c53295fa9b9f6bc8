package org.starstep.analysis;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.graph.Interruption;
import org.starstep.search.Heuristic;

/**
 * Whether a heuristic is admissible and consistent on one graph with one goal, with the worst case of each.
 *
 * @param goalEstimate h at the goal, which consistency needs to be 0
 * @param comparedNodes the nodes that can reach the goal; 0 for a consistent heuristic, which needs no comparing
 * @param worstNode where h exceeds h* the most; of several, the first
 * @param worstMove where h falls the most beyond the move's cost; of several, the first
 */
public record Audit(
        long goalEstimate,
        int comparedNodes,
        int overestimatedNodes,
        long inconsistentMoves,
        @Nullable Overestimate worstNode,
        @Nullable Drop worstMove) {
    /** The rounded √2 is off by 2.6 parts in 10¹⁰, and by twice that where a formula divides by it or squares it. */
    private static final long ROUNDING_SHARE = 1_800_000_000L;

    private static final long MOST_ROUNDING = Cost.ONE / 100_000;
    private static final int BETWEEN_CHECKS = 0xFFF;

    /** The audit that finds no fault. */
    public static final Audit FLAWLESS = new Audit(0, 0, 0, 0, null, null);

    /** The three verdicts, from best to worst. */
    public enum Grade {
        CONSISTENT,
        ADMISSIBLE,
        OVERESTIMATES
    }

    /** A node whose estimate is above its true cost. */
    public record Overestimate(int node, long h, long trueCost) {}

    /** A move along which the estimate falls by more than the move costs. */
    public record Drop(int from, int to, long fromH, long toH, long cost) {}

    /**
     * Looks at every move, and then, unless that has proved the heuristic consistent and so admissible, at every node.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static Audit of(Graph graph, int goal, Heuristic heuristic, Supplier<TrueDistances> truth) {
        long[] h = new long[graph.nodeCount()];
        Arrays.setAll(h, heuristic::estimate);
        MoveCheck moves = new MoveCheck(h);
        for (int node = 0; node < h.length; node++) {
            if ((node & BETWEEN_CHECKS) == 0) {
                Interruption.check();
            }
            moves.from = node;
            graph.successors(node, moves);
        }
        if (moves.count == 0 && !exceeds(h[goal], 0)) {
            return FLAWLESS;
        }
        TrueDistances distances = truth.get();
        int compared = 0;
        int overestimated = 0;
        Overestimate worst = null;
        for (int node = 0; node < h.length; node++) {
            long trueCost = distances.from(node);
            compared += trueCost == Cost.INFINITE ? 0 : 1;
            if (exceeds(h[node], trueCost)) {
                overestimated++;
                if (worst == null || h[node] - trueCost > worst.h - worst.trueCost) {
                    worst = new Overestimate(node, h[node], trueCost);
                }
            }
        }
        return new Audit(exceeds(h[goal], 0) ? h[goal] : 0, compared, overestimated, moves.count, worst, moves.worst);
    }

    /** Whether an estimate is above a bound on paper, and not just through the rounding of square roots. */
    public static boolean exceeds(long h, long bound) {
        return h > bound && h - bound > Math.min(2 + h / ROUNDING_SHARE, MOST_ROUNDING);
    }

    public boolean admissible() {
        return overestimatedNodes == 0;
    }

    public boolean consistent() {
        return inconsistentMoves == 0 && goalEstimate == 0;
    }

    public Grade grade() {
        return consistent() ? Grade.CONSISTENT : admissible() ? Grade.ADMISSIBLE : Grade.OVERESTIMATES;
    }

    private static final class MoveCheck implements Graph.EdgeVisitor {
        private final long[] h;
        private int from;
        private long count;
        private long worstExcess;
        private @Nullable Drop worst;

        MoveCheck(long[] h) {
            this.h = h;
        }

        @Override
        public void edge(int to, long cost) {
            if (exceeds(h[from], cost + h[to])) {
                count++;
                if (h[from] - cost - h[to] > worstExcess) {
                    worstExcess = h[from] - cost - h[to];
                    worst = new Drop(from, to, h[from], h[to], cost);
                }
            }
        }
    }
}
