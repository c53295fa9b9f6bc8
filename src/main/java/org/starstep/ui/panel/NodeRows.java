package org.starstep.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.starstep.explain.Playhead;
import org.starstep.trace.Frame;
import org.starstep.trace.OpenOrder;

/**
 * The nodes of a table. It may have millions of rows, so a row's node is worked out only when it is shown.
 *
 * @param firstMark what is special about the first row, or nothing
 */
record NodeRows(int size, IntUnaryOperator nodeAt, String firstMark) {
    static final NodeRows NONE = new NodeRows(0, row -> row, "");

    /** The open set, in the order in which it will be taken. */
    static NodeRows open(Playhead playhead) {
        OpenOrder order = playhead.openOrder();
        boolean taken = order.size() > 0 && order.node(0) == playhead.beat().current();
        return new NodeRows(order.size(), order::node, taken ? "taken" : playhead.atEnd() ? "" : "next");
    }

    /** The closed set, the latest first. */
    static NodeRows closed(Playhead playhead) {
        Frame frame = playhead.frame();
        // Expansion n is step n + 1.
        int latestStep = frame.expanded() + 1;
        IntUnaryOperator nodeAt = frame.reopened() == 0
                ? row -> frame.trace().current(latestStep - row)
                : new StillClosed(frame, latestStep);
        return new NodeRows(frame.expanded() - frame.reopened(), nodeAt, "");
    }

    /** Walks back through the expansions, past those whose node was reopened afterwards. */
    private static final class StillClosed implements IntUnaryOperator {
        private final Frame frame;
        private final List<Integer> found = new ArrayList<>();
        private int step;

        StillClosed(Frame frame, int latestStep) {
            this.frame = frame;
            step = latestStep;
        }

        @Override
        public int applyAsInt(int row) {
            for (; found.size() <= row; step--) {
                int node = frame.trace().current(step);
                if (frame.closedIn(node, step)) {
                    found.add(node);
                }
            }
            return found.get(row);
        }
    }
}
