package org.starstep.lesson;

import org.starstep.Maps;
import org.starstep.scenario.Scenario;

/** The family of graphs on which A* reopens exponentially often. */
final class Martelli {
    private Martelli() {}

    /** The member with so many nodes before the goal. */
    static Scenario graph(int k) {
        StringBuilder dot = new StringBuilder("digraph { start=n" + k + "; goal=G;\n");
        for (int i = 2; i <= k; i++) {
            dot.append("n" + i + " [h=" + ((1 << (i - 1)) + 2 * i - 3) + "];\n");
            for (int j = 1; j < i; j++) {
                dot.append("n" + i + " -> n" + j + " [weight=" + ((1 << (i - 2)) + i - (1 << (j - 1)) - j) + "];\n");
            }
        }
        return Maps.typed(dot + "n1 -> G [weight=" + ((1 << (k - 1)) + k - 2) + "]; }");
    }
}
