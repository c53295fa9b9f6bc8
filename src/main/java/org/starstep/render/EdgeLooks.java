package org.starstep.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.starstep.explain.Mark;
import org.starstep.explain.Playhead;
import org.starstep.explain.Probe;
import org.starstep.graph.Edge;
import org.starstep.graph.Graph;
import org.starstep.graph.NamedGraph;
import org.starstep.grid.Box;
import org.starstep.scenario.Algorithm;
import org.starstep.search.Channel;
import org.starstep.trace.Frame;
import org.starstep.trace.Status;

/** What each edge of a named graph is to the search at one moment: part of its tree, of its path, of a mark, or nothing. */
final class EdgeLooks {
    // Widths in ems.
    static final double THIN = 0.075;
    static final double TREE = 0.17;
    private static final double BOLD = 0.26;

    /**
     * How an edge is drawn.
     *
     * @param rank of two looks, the higher is drawn on top, and wins an edge that both claim
     * @param arrowTo the end that gets an arrowhead even on a two-way edge, or {@link Graph#NO_NODE}
     */
    record Look(int rank, int colour, double width, boolean dashed, int textColour, int arrowTo) {}

    /** A way through several nodes. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Line(int[] nodes, Look look) {}

    private final MapPicture picture;
    private final Palette palette;
    private final NamedGraph graph;
    private final List<Line> lines = new ArrayList<>();
    private final List<Mark> tags = new ArrayList<>();
    private final Map<Long, Look> claimed = new HashMap<>();

    EdgeLooks(MapPicture picture) {
        this.picture = picture;
        palette = picture.palette();
        graph = picture.scenario().graph();
        Playhead playhead = picture.playhead();
        if (playhead != null) {
            follow(playhead);
        }
    }

    static int treeColour(Palette palette) {
        return palette.equals(Theme.PRINT.palette())
                ? palette.mutedText()
                : palette.equals(Theme.DARK.palette()) ? 0xFF6FA8EC : 0xFF2F6DB8;
    }

    private void follow(Playhead playhead) {
        for (Mark mark : playhead.guide().marks(playhead, new Box(0, 0, 1, 1))) {
            if (mark.kind().form() == Mark.Form.LINE) {
                Pen pen = Pen.of(mark.kind(), palette);
                add(mark.nodes(), pen.colour(), pen.dashed() ? TREE : BOLD, pen.dashed());
            } else {
                tags.add(mark);
            }
        }
        if (playhead.showsOutcome()) {
            add(playhead.recording().result().route().nodes().toArray(), palette.pathLine(), BOLD, false);
        }
        Integer pointed = picture.pointed();
        if (pointed != null && playhead.frame().status(pointed) != Status.PATH) {
            int[] way =
                    playhead.frame().pathTo(playhead.guide().channel(playhead, pointed), pointed, graph.nodeCount());
            add(way, palette.accent(), TREE, false);
        }
        Probe probe = playhead.beat().probe();
        int current = playhead.beat().current();
        if (probe != null && current != Graph.NO_NODE) {
            add(new int[] {current, probe.node()}, palette.accent(), BOLD, false);
        }
    }

    private void add(int[] nodes, int colour, double width, boolean dashed) {
        Look look = new Look(2 + lines.size(), colour, width, dashed, colour, Graph.NO_NODE);
        lines.add(new Line(nodes, look));
        for (int i = 1; i < nodes.length; i++) {
            claimed.put(move(nodes[i - 1], nodes[i]), look);
        }
    }

    private static long move(int from, int to) {
        return ((long) from << 32) | to;
    }

    List<Line> lines() {
        return lines;
    }

    /** The marks that lie on single nodes. */
    List<Mark> tags() {
        return tags;
    }

    Look of(int index) {
        Edge edge = graph.edges().get(index);
        Look forth = along(edge, edge.from(), edge.to());
        Look back = edge.twoWay() ? along(edge, edge.to(), edge.from()) : forth;
        return back.rank > forth.rank ? back : forth;
    }

    private Look along(Edge edge, int from, int to) {
        Playhead playhead = picture.playhead();
        // Of parallel edges, only the cheapest is ever taken.
        if (playhead == null || from == to || graph.moves().cost(from, to) != edge.cost()) {
            return plain();
        }
        Stain stain = picture.layer().stain(from, to);
        if (Stain.FAULT.equals(stain)) {
            return new Look(Integer.MAX_VALUE, palette.warning(), BOLD, true, palette.warning(), to);
        }
        Look line = claimed.get(move(from, to));
        if (line != null) {
            return line;
        }
        if (stain != null) {
            return new Look(2, palette.pathLine(), TREE, true, palette.pathLine(), Graph.NO_NODE);
        }
        return picture.arrows() && isInTree(playhead, from, to)
                ? new Look(1, treeColour(palette), TREE, false, palette.text(), Graph.NO_NODE)
                : plain();
    }

    /** A search from the goal has each node's parent ahead of it. */
    private static boolean isInTree(Playhead playhead, int from, int to) {
        Frame frame = playhead.frame();
        if (playhead.recording().algorithm() == Algorithm.DSTAR_LITE) {
            return frame.parent(from) == to;
        }
        return frame.parent(to) == from
                || (frame.trace().has(Channel.BACKWARD) && frame.parent(Channel.BACKWARD, from) == to);
    }

    private Look plain() {
        int colour = Palette.mix(palette.background(), palette.mutedText(), 0.75);
        return new Look(0, colour, THIN, false, palette.cellDetail(), Graph.NO_NODE);
    }
}
