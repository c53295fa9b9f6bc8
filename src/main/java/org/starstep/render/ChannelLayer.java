package org.starstep.render;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.graph.Cost;
import org.starstep.grid.Grid;
import org.starstep.scenario.Recording;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;
import org.starstep.trace.Trace;

/**
 * What a trace's further channels say of each cell: that it belongs to a backward search, how often it was visited,
 * that the robot has not seen it, or that it is kept from an earlier round.
 */
final class ChannelLayer extends Layer {
    /** The colour of visits climbs this many levels whenever they double. */
    private static final int LEVELS_PER_DOUBLING = 2;

    private final Playhead playhead;
    private final boolean backward;
    private final boolean visits;
    private final boolean fog;

    /** What was closed before this time is kept from an earlier round. */
    private final int keptBefore;

    private ChannelLayer(Playhead playhead, List<Key> keys) {
        super(keys);
        this.playhead = playhead;
        Recording recording = playhead.recording();
        Trace trace = recording.trace();
        backward = trace.has(Channel.BACKWARD);
        visits = trace.has(Channel.VISITS);
        fog = trace.has(Channel.KNOWN);
        keptBefore = recording.isAfresh() ? 0 : trace.timeAfter(recording.firstStep());
    }

    static Layer of(@Nullable Playhead playhead) {
        if (playhead == null) {
            return NONE;
        }
        Trace trace = playhead.recording().trace();
        List<Key> keys = new ArrayList<>();
        if (trace.has(Channel.BACKWARD)) {
            keys.add(new Key(Stain.BACKWARD, Prose.of("Backward")));
        }
        if (trace.has(Channel.VISITS)) {
            keys.add(new Key(Stain.heat(4 * LEVELS_PER_DOUBLING), Prose.of("Visits")));
        }
        if (trace.has(Channel.KNOWN)) {
            keys.add(new Key(Stain.GHOST, Prose.of("Unseen wall")));
        }
        if (!playhead.recording().isAfresh()) {
            keys.add(new Key(Stain.KEPT, Prose.of("Kept")));
        }
        return keys.isEmpty() ? NONE : new ChannelLayer(playhead, keys);
    }

    /** Whether the search takes a cell to be free ground, whatever it is. */
    static boolean isUnseen(Frame frame, int node) {
        return frame.trace().has(Channel.KNOWN) && frame.value(Channel.KNOWN, node) != 1;
    }

    @Override
    @Nullable
    Stain stain(int node, Frame frame) {
        Status status = frame.status(node);
        if (fog && isUnseen(frame, node)) {
            Grid grid = playhead.recording().scenario().grid();
            return grid.terrain(node % grid.width(), node / grid.width()) == Grid.WALL ? Stain.GHOST : Stain.FOG;
        }
        if (backward && playhead.guide().channel(playhead, node) == Channel.BACKWARD) {
            return Stain.BACKWARD;
        }
        if (visits && status == Status.UNSEEN && frame.value(Channel.VISITS, node) != Cost.INFINITE) {
            double doublings = Math.log((double) frame.value(Channel.VISITS, node)) / Math.log(2);
            return Stain.heat((int) Math.min(Stain.HOTTEST, LEVELS_PER_DOUBLING * doublings));
        }
        return status == Status.CLOSED && frame.changedAt(node) < keptBefore ? Stain.KEPT : null;
    }
}
