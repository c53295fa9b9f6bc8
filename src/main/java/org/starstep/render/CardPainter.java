package org.starstep.render;

import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.CardText;
import org.starstep.explain.Mark;
import org.starstep.explain.Playhead;
import org.starstep.explain.Probe;
import org.starstep.explain.Prose;
import org.starstep.explain.Verdict;
import org.starstep.graph.Graph;

/** Paints the nodes of a named graph as cards with their name and values, and the tags that hang on them. */
record CardPainter(Surface surface, GraphSketch sketch, MapPicture picture, double scale) {
    // In ems.
    private static final double ARC = 1.1;
    private static final double EDGE = 0.085;
    private static final double TAG = 0.6;

    void paintCard(int node) {
        Palette palette = picture.palette();
        Rectangle2D box = sketch.card(node);
        double type = sketch.type();
        CellLook look = CellLook.of(picture, node);
        Stain stain = picture.stain(node, look);
        int plain = look.fill(palette, 1);
        int colour = stain == null ? plain : stain.fill(palette, plain);
        RoundRectangle2D card = rounded(box, 0, type);
        surface.fill(card, colour);
        if (stain != null && stain.kind() == Stain.Kind.HATCH) {
            stain.draw(surface, card, palette, colour, scale, true);
        } else if (stain != null && !stain.isMove()) {
            double side = 0.95 * type;
            RoundRectangle2D corner =
                    new RoundRectangle2D.Double(box.getMaxX() - 1.1 * side, box.getY() + 0.1 * side, side, side, 0, 0);
            stain.draw(surface, corner, palette, colour, scale, false);
        }
        Playhead playhead = picture.playhead();
        if (playhead != null && playhead.recording().reopenings().includes(node, playhead.frame())) {
            new ReopeningPainter.Fold((int) (3 * type), scale, palette.warning()).draw(surface, card);
        }
        paintRim(surface, box, look, type, palette);
        paintText(node, box, look == CellLook.CURRENT ? palette.onCurrent() : palette.text());
    }

    static RoundRectangle2D rounded(Rectangle2D box, double out, double type) {
        double arc = ARC * type + 2 * out;
        return new RoundRectangle2D.Double(
                box.getX() - out, box.getY() - out, box.getWidth() + 2 * out, box.getHeight() + 2 * out, arc, arc);
    }

    static void paintRim(Surface surface, Rectangle2D box, CellLook look, double type, Palette palette) {
        double width = Math.max(1, EDGE * type);
        int colour = switch (look) {
            case OPEN -> palette.openEdge();
            case CLOSED -> Palette.mix(palette.closed(), EdgeLooks.treeColour(palette), 0.6);
            case PATH -> palette.pathLine();
            case CURRENT -> palette.current();
            case FREE, WALL -> Palette.mix(palette.line(), palette.mutedText(), 0.45);
        };
        surface.stroke(rounded(box, -width / 2, type), colour, width, look == CellLook.OPEN ? 5.2 * width : 0);
    }

    private void paintText(int node, Rectangle2D box, int colour) {
        CardDetail detail = Objects.requireNonNull(sketch.detail());
        double type = sketch.type();
        Prose values = detail == CardDetail.NAME ? Prose.EMPTY : values(node, detail == CardDetail.FULL);
        String name = CardDetail.shortened(picture.scenario().name(node));
        double rise = values.equals(Prose.EMPTY) ? 0 : 0.52 * type;
        surface.centredText(name, box.getCenterX(), box.getCenterY() - rise, Face.BOLD, type, colour);
        double ems = Face.width(values, 1);
        if (ems > 0) {
            double size = Math.min(detail.valueSize * type, (box.getWidth() - 0.5 * type) / ems);
            surface.prose(
                    values,
                    box.getCenterX() - ems * size / 2,
                    box.getCenterY() + 0.62 * type + size * Face.CAP_HEIGHT / 2,
                    size,
                    colour);
        }
    }

    private Prose values(int node, boolean full) {
        Playhead playhead = picture.playhead();
        if (playhead == null) {
            return Prose.EMPTY;
        }
        if (!picture.layer().isHeat()) {
            return CardText.of(playhead, node, full);
        }
        String label = picture.layer().label(node, playhead.frame());
        return label.isEmpty() ? Prose.EMPTY : Prose.strong(label);
    }

    /** Paints the rings, the names of the two ends, and some marks. */
    void paintTags(List<Mark> marks) {
        Palette palette = picture.palette();
        Playhead playhead = picture.playhead();
        Probe probe = playhead == null ? null : playhead.beat().probe();
        ring(picture.pointed(), palette.accent());
        ring(probe == null ? null : probe.node(), palette.accent());
        for (GraphSketch.End end : sketch.ends()) {
            int colour = end.equals(sketch.ends().get(0)) ? palette.text() : palette.pathLine();
            end.tag().paint(surface, end.box(), colour, palette.surface());
        }
        if (playhead == null) {
            return;
        }
        int current = playhead.beat().current();
        if (!sketch.hasCards() && current != Graph.NO_NODE) {
            surface.fill(rounded(sketch.card(current), -2 * scale, 10 * scale), palette.current());
        }
        for (Mark mark : marks) {
            String text = mark.text().isEmpty() ? mark.kind().label() : mark.text();
            tag(mark.nodes()[0], text, Pen.of(mark.kind(), palette).colour());
        }
        Verdict verdict = probe == null ? null : probe.verdict();
        if (probe != null && verdict != null) {
            tag(probe.node(), verdict.label(), verdict.relaxes() ? palette.accent() : palette.mutedText());
        }
    }

    private void ring(@Nullable Integer node, int colour) {
        if (node != null) {
            double width = Math.max(2 * scale, 0.13 * sketch.type());
            surface.stroke(rounded(sketch.card(node), width, Math.max(sketch.type(), 12 * scale)), colour, width, 0);
        }
    }

    /** Hangs words on the bottom of a card. */
    private void tag(int node, String text, int colour) {
        Rectangle2D card = sketch.card(node);
        Tag tag = new Tag(text, Math.max(11.5 * scale, TAG * sketch.type()));
        double y = card.getMaxY() + 0.5 * tag.size();
        tag.paint(
                surface,
                tag.around(card.getCenterX(), y),
                colour,
                picture.palette().surface());
    }
}
