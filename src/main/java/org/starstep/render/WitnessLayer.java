package org.starstep.render;

import java.awt.geom.RoundRectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.scenario.Survey;
import org.starstep.scenario.Witness;
import org.starstep.trace.Frame;

/** Shows the proof of optimality: one shortest path, and the open node on it whose f bounds that of the next one taken. */
final class WitnessLayer extends Layer {
    private static final double LEAST_SIDE = 12;

    private final Witness witness;

    private WitnessLayer(Witness witness) {
        super(List.of(
                new Key(Stain.ROUTE, Prose.of("A shortest path")),
                new Key(Stain.DOT, Prose.of("Witness: open, with _g_ = _g_*"))));
        this.witness = witness;
    }

    static Layer of(Survey survey) {
        if (!Witness.suits(survey.recording())) {
            return Layers.remark("The proof is about A* and Dijkstra’s algorithm");
        }
        Witness witness = new Witness(survey);
        return witness.hasPath() ? new WitnessLayer(witness) : Layers.remark("There is no path");
    }

    @Override
    @Nullable
    Stain stain(int node, Frame frame) {
        return witness.holdsAt(node, frame) ? Stain.DOT : witness.next(node) == Graph.NO_NODE ? null : Stain.ROUTE;
    }

    @Override
    @Nullable
    Stain stain(int from, int to) {
        return witness.next(from) == to ? Stain.ROUTE : null;
    }

    @Override
    void paintBetween(Surface surface, Viewport view, MapPicture picture) {
        new MovePainter(surface, view, picture)
                .paint(
                        (node, next) -> {
                            if (witness.next(node) != Graph.NO_NODE) {
                                next.accept(witness.next(node));
                            }
                        },
                        Stain.ROUTE);
    }

    @Override
    void paintOver(Surface surface, Viewport view, MapPicture picture) {
        Playhead playhead = picture.playhead();
        int node = playhead == null ? Graph.NO_NODE : witness.first(playhead.frame());
        if (playhead == null || !witness.holdsAt(node, playhead.frame())) {
            return;
        }
        Cell cell = picture.scenario().grid().cell(node);
        double side = Math.max(0.93 * view.cellSize(), LEAST_SIDE * view.scale());
        surface.stroke(
                new RoundRectangle2D.Double(
                        view.centreX(cell) - side / 2, view.centreY(cell) - side / 2, side, side, side / 5, side / 5),
                picture.palette().accent(),
                Math.max(2 * view.scale(), side / 14),
                0);
    }
}
