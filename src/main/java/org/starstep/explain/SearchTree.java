package org.starstep.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.starstep.graph.Graph;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Recording;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;
import org.starstep.trace.Write;

/**
 * A search as textbooks draw it: a tree with an entry for each time that a node got a g, under the entry of the node that
 * gave it. A node that is improved appears again, and its old entry is outdated. Each pass of IDA*, and each round of
 * changes, has a tree of its own.
 */
public final class SearchTree {
    /** No screen has room for more. */
    public static final int MOST_ENTRIES = 150;

    private static final int MOST_STEPS = 5000;
    private static final int NEVER = Integer.MAX_VALUE;

    /** What an entry is at one moment. */
    public enum State {
        NOT_YET,
        OPEN,
        CURRENT,
        EXPANDED,
        PATH,
        /** Its node got a smaller g before it could be expanded. */
        OUTDATED
    }

    /** One way to a node. */
    public static final class Entry {
        private final Write write;
        private final List<Entry> children = new ArrayList<>();
        private int expandedAt = NEVER;
        private int replacedAt = NEVER;

        private Entry(Write write) {
            this.write = write;
        }

        public int node() {
            return write.node();
        }

        public List<Entry> children() {
            return children;
        }

        /** Its values when it was made. */
        public Prose values(Playhead at, boolean full) {
            long h = at.recording().h(write.channel(), write.node());
            return at.recording().algorithm().usesHeuristic()
                    ? at.recording().algorithm() == Algorithm.GREEDY
                            ? CardText.of(List.of("", "", "h"), new Reading(0, 0, h), false)
                            : CardText.of(List.of("g", "h", "f"), new Reading(write.g(), h, write.g() + h), full)
                    : CardText.of(List.of("", "", "g"), new Reading(0, 0, write.g()), false);
        }

        public State state(Playhead at) {
            Frame frame = at.frame();
            int now = frame.time();
            if (write.index() >= now) {
                return State.NOT_YET;
            }
            if (replacedAt < now) {
                return expandedAt < now ? State.EXPANDED : State.OUTDATED;
            }
            if (node() == at.beat().current() && at.guide().channel(at, node()) == write.channel()) {
                return State.CURRENT;
            }
            return frame.status(node()) == Status.PATH ? State.PATH : expandedAt < now ? State.EXPANDED : State.OPEN;
        }
    }

    /** The trees that grow at the same time: one, or one from each end. */
    public static final class Forest {
        private final List<Entry> roots = new ArrayList<>();
        private final int since;
        private int size;
        private int fullAt = NEVER;

        private Forest(int since) {
            this.since = since;
        }

        public List<Entry> roots() {
            return roots;
        }

        /** Whether the search has by now outgrown what is kept of it. */
        public boolean isCutShort(Playhead at) {
            return fullAt < at.frame().time();
        }
    }

    private record Place(Channel channel, int node) {}

    private final List<Forest> forests = new ArrayList<>();
    private final Map<Place, Entry> latest = new HashMap<>();

    /** The tree of a recording's round. */
    public SearchTree(Recording recording) {
        forests.add(new Forest(0));
        int end = (int) Math.min(recording.steps(), recording.lastStep());
        int last = Math.min(end, recording.firstStep() + MOST_STEPS);
        for (int step = recording.firstStep(); step <= last; step++) {
            recording.trace().writesOf(step).forEach(this::take);
        }
        if (last < end) {
            newest().fullAt = Math.min(newest().fullAt, recording.trace().timeAfter(last));
        }
    }

    private Forest newest() {
        return forests.get(forests.size() - 1);
    }

    private void take(Write write) {
        if (write.channel() != Channel.MAIN && write.channel() != Channel.BACKWARD) {
            return;
        }
        Entry known = latest.get(new Place(write.channel(), write.node()));
        Change change = write.change();
        if (change == Change.CLOSED && known != null) {
            known.expandedAt = Math.min(known.expandedAt, write.index());
        } else if (change == Change.OPENED || change == Change.IMPROVED || change == Change.REOPENED) {
            if (known != null && write.parent() == Graph.NO_NODE) {
                latest.clear();
                forests.add(new Forest(write.index()));
            } else if (known != null) {
                known.replacedAt = Math.min(known.replacedAt, write.index());
            }
            add(write);
        }
    }

    private void add(Write write) {
        Forest forest = newest();
        if (forest.size++ >= MOST_ENTRIES) {
            forest.fullAt = Math.min(forest.fullAt, write.index());
            return;
        }
        Entry entry = new Entry(write);
        Entry parent = latest.get(new Place(write.channel(), write.parent()));
        (parent == null ? forest.roots : parent.children).add(entry);
        latest.put(new Place(write.channel(), write.node()), entry);
    }

    /** The trees that are growing at a playhead, whole. */
    public Forest at(Playhead playhead) {
        Forest growing = forests.get(0);
        for (Forest forest : forests) {
            growing = forest.since < playhead.frame().time() ? forest : growing;
        }
        return growing;
    }
}
