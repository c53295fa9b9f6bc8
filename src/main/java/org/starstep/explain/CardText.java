package org.starstep.explain;

import java.util.List;
import org.starstep.graph.Cost;

/** The line of values under the name of a node. */
public final class CardText {
    private CardText() {}

    /** Such as "3 + 5 = 8" or, in brief, "f 8". A node that has not been reached shows its h. */
    public static Prose of(Playhead at, int node, boolean full) {
        Reading reading = at.guide().reading(at, node);
        if (reading == null) {
            return at.recording().algorithm().usesHeuristic()
                    ? named("h", Prose.of("{}", Cost.format(at.recording().h(node))))
                    : Prose.EMPTY;
        }
        return of(at.guide().columns(), reading, full);
    }

    static Prose of(List<String> columns, Reading reading, boolean full) {
        Prose main = Prose.strong(Words.cost(reading.middle()));
        if (!full || columns.get(0).isEmpty() || reading.first() == Reading.BLANK) {
            return named(columns.get(2), main);
        }
        if (isSum(columns)) {
            return Prose.of("{} + {} = {}", Words.cost(reading.first()), Words.cost(reading.second()), main);
        }
        Prose first = named(columns.get(0), Prose.of("{}", Words.cost(reading.first())));
        Prose second = columns.get(1).isEmpty()
                ? named(columns.get(2), main)
                : named(columns.get(1), Prose.of("{}", Words.cost(reading.second())));
        return Prose.of("{} · {}", first, second);
    }

    /** What the full line means, if it does not name its own values. */
    public static Prose key(Playhead at) {
        return isSum(at.guide().columns()) ? Prose.of("_g_ + _h_ = _f_") : Prose.EMPTY;
    }

    private static boolean isSum(List<String> columns) {
        return columns.equals(List.of("g", "h", "f"));
    }

    private static Prose named(String name, Prose value) {
        return Prose.of("{} {}", Prose.variable(name), value);
    }
}
