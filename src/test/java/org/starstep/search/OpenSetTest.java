package org.starstep.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;

class OpenSetTest {
    private static final int NODES = 400;

    /** The spreads send keys to the stack, the buckets and the heap, and make them tie. */
    @Property(seed = "3")
    void takesNodesInTheOrderOfASortedSet(@ForAll long seed) {
        Random random = new Random(seed);
        long unit = new long[] {1, 1 << 20, Cost.ONE / 7, Cost.ONE, 30 * Cost.ONE}[random.nextInt(5)];
        long[] f = new long[NODES];
        long[] rank = new long[NODES];
        TreeSet<Integer> reference = new TreeSet<>(Comparator.<Integer>comparingLong(node -> f[node])
                .thenComparingLong(node -> rank[node])
                .thenComparing(node -> node));
        OpenSet open = new OpenSet(NODES);
        long lastTaken = 0;
        for (int operation = 0; operation < 2_000; operation++) {
            int node = random.nextInt(NODES);
            long key = Math.max(0, lastTaken + unit * (random.nextInt(12) - (random.nextInt(20) == 0 ? 6 : 0)));
            if (random.nextInt(5) < 2) {
                int best = open.peek();
                assertThat(best).isEqualTo(reference.isEmpty() ? Graph.NO_NODE : reference.pollFirst());
                if (best != Graph.NO_NODE) {
                    open.pop(best);
                    lastTaken = f[best];
                }
            } else if (!reference.contains(node) || key < f[node]) {
                reference.remove(node);
                f[node] = key;
                rank[node] = random.nextInt(7) - 3;
                reference.add(node);
                open.put(node, key, rank[node]);
            }
        }
    }
}
