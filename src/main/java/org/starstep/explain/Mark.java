package org.starstep.explain;

import org.starstep.grid.Box;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;
import org.starstep.trace.Write;

/**
 * Something that an algorithm draws over the map.
 *
 * @param nodes the points of a line, two opposite corners of a box, or one node
 * @param text of a tag; else empty
 */
@SuppressWarnings("ArrayRecordComponent") // A line may have a million points, and marks are never compared.
public record Mark(Kind kind, int[] nodes, String text) {
    /** How a mark lies on its nodes. */
    public enum Form {
        LINE,
        BOX,
        SPOT,
        TAG
    }

    /** What a mark means. */
    public enum Kind {
        CHEAPEST(Form.LINE, "Cheapest"),
        STACK(Form.LINE, "Stack"),
        CUT_OFF(Form.TAG, "Cut off"),
        BEST(Form.LINE, "Best so far"),
        MEETING(Form.TAG, "Meeting"),
        RAY(Form.LINE, "Ray"),
        /** From a node to a parent that is not beside it. */
        LEAP(Form.LINE, "To parent"),
        FORCED(Form.SPOT, "Forced"),
        CLUSTER(Form.BOX, "Cluster"),
        REBUILT(Form.BOX, "Rebuilt"),
        ENTRANCE(Form.SPOT, "Entrance"),
        EDGE(Form.LINE, "Abstract edge"),
        ROUTE(Form.LINE, "Refined"),
        PLAN(Form.LINE, "Plan"),
        TRAIL(Form.LINE, "Walked"),
        RANGE(Form.BOX, "Sensor"),
        ROBOT(Form.SPOT, "Robot"),
        EDIT(Form.SPOT, "Edited");

        private final Form form;
        private final String label;

        Kind(Form form, String label) {
            this.form = form;
            this.label = label;
        }

        public Form form() {
            return form;
        }

        public String label() {
            return label;
        }
    }

    /** A line is drawn through no more of its last nodes than this. */
    static final int LONGEST_LINE = 30_000;

    Mark(Kind kind, int... nodes) {
        this(kind, nodes, "");
    }

    static Mark tag(Kind kind, int node, String text) {
        return new Mark(kind, new int[] {node}, text);
    }

    static Mark box(Kind kind, Box box, int mapWidth) {
        return new Mark(kind, box.y() * mapWidth + box.x(), (box.bottom() - 1) * mapWidth + box.right() - 1);
    }

    /** The line through the nodes that a channel of the run has named since some time. */
    static Mark history(Kind kind, Frame frame, Channel channel, int since) {
        return new Mark(
                kind,
                frame.history(channel, 0, LONGEST_LINE).stream()
                        .filter(write -> write.index() >= since && write.change() == Change.SET)
                        .mapToInt(Write::node)
                        .toArray());
    }
}
