package org.starstep.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.starstep.graph.Graph;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;
import org.starstep.trace.Trace;
import org.starstep.trace.Write;

/**
 * The rows of a table. It may have millions, so a row is worked out only when it is read, which must be before its
 * playhead moves.
 *
 * @param firstMark what is special about the first row, or nothing
 */
public record Listing(int size, IntFunction<Entry> entries, String firstMark) {
    public static final Listing NONE = new Listing(0, row -> new Entry(Channel.MAIN, row, 0, Graph.NO_NODE), "");

    /** A node as the search of one channel has it. */
    public record Entry(Channel channel, int node, long g, int parent) {
        public static Entry of(Frame frame, Channel channel, int node) {
            return new Entry(channel, node, frame.value(channel, node), frame.parent(channel, node));
        }
    }

    public Entry get(int row) {
        return entries.apply(row);
    }

    static Listing open(Playhead at, OpenOrder order) {
        return open(at, order.size(), row -> Entry.of(at.frame(), Channel.MAIN, order.node(row)));
    }

    static Listing open(Playhead at, int size, IntFunction<Entry> entries) {
        boolean taken = size > 0 && entries.apply(0).node == at.beat().current() && !at.atEndOfStep();
        return new Listing(size, entries, taken ? "taken" : at.willExpand() ? "next" : "");
    }

    /** The closed set of a search that expands a node in each step after its first few. */
    static Listing closed(Playhead at, int stepsBefore) {
        Frame frame = at.frame();
        int latestStep = at.recording().firstStep() - 1 + stepsBefore + frame.expanded();
        IntUnaryOperator stepAt = frame.reopened() == 0
                ? row -> latestStep - row
                : new StepsBack(latestStep, step -> frame.closedIn(frame.trace().current(step), step));
        return new Listing(
                frame.expanded() - frame.reopened(),
                row -> Entry.of(frame, Channel.MAIN, frame.trace().current(stepAt.applyAsInt(row))),
                "");
    }

    /** Every expansion of this round so far, as it was then. */
    static Listing expansions(Playhead at) {
        Trace trace = at.frame().trace();
        int now = at.frame().time();
        StepsBack steps = new StepsBack(
                at.step(),
                step -> trace.closing(step).filter(write -> write.index() < now).isPresent());
        return new Listing(
                at.frame().expanded(),
                row -> {
                    Write write = trace.closing(steps.applyAsInt(row)).orElseThrow();
                    return new Entry(write.channel(), write.node(), write.g(), write.parent());
                },
                "");
    }

    /** Walks back through the steps, past those that are not wanted. */
    private static final class StepsBack implements IntUnaryOperator {
        private final IntPredicate wanted;
        private final List<Integer> found = new ArrayList<>();
        private int step;

        StepsBack(int latestStep, IntPredicate wanted) {
            this.wanted = wanted;
            step = latestStep;
        }

        @Override
        public int applyAsInt(int row) {
            for (; found.size() <= row; step--) {
                if (wanted.test(step)) {
                    found.add(step);
                }
            }
            return found.get(row);
        }
    }
}
