package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;

/** The legend's entries for an overlay, and for reopened cells. */
final class OverlayKey {
    private static final double RAMP_POINTS = 160;

    private OverlayKey() {}

    static List<LegendRow.Entry> entries(Viewport view, MapPicture picture) {
        Palette palette = picture.palette();
        List<Layer.Key> keys = picture.layer().keys();
        List<LegendRow.Entry> entries = new ArrayList<>();
        if (picture.layer().isHeat()) {
            // The first two keys are the ends of the scale.
            int hottest = Objects.requireNonNull(keys.get(1).stain()).level();
            entries.add(new LegendRow.Entry(
                    keys.get(0).label(),
                    RAMP_POINTS,
                    (surface, box, scale) -> drawRamp(surface, box, palette, hottest),
                    keys.get(1).label()));
            keys = keys.subList(2, keys.size());
        }
        for (Layer.Key key : keys) {
            Stain stain = key.stain();
            entries.add(
                    stain == null
                            ? new LegendRow.Entry(Prose.EMPTY, 0, (surface, box, scale) -> {}, key.label())
                            : new LegendRow.Entry(
                                    (surface, box, scale) -> draw(surface, box, scale, stain, view, palette),
                                    key.label()));
        }
        return entries;
    }

    static Optional<LegendRow.Entry> reopened(Viewport view, MapPicture picture) {
        Playhead playhead = picture.playhead();
        if (playhead == null
                || !playhead.recording().reopenings().any()
                || (!view.hasTiles() && picture.layer().stains())) {
            return Optional.empty();
        }
        Palette palette = picture.palette();
        LegendRow.Swatch swatch = (surface, box, scale) -> {
            surface.fill(box, view.hasTiles() ? palette.closed() : Stain.FAULT.dot(palette, palette.closedDot()));
            if (view.hasTiles()) {
                new ReopeningPainter.Fold((int) box.getWidth(), scale, palette.warning()).draw(surface, box);
            }
        };
        return Optional.of(new LegendRow.Entry(swatch, Prose.of("Reopened")));
    }

    private static void drawRamp(Surface surface, RoundRectangle2D box, Palette palette, int hottest) {
        Rectangle all = box.getBounds();
        for (int level = 0; level <= hottest; level++) {
            int left = all.width * level / (hottest + 1);
            surface.fill(
                    new Rectangle(all.x + left, all.y, all.width - left, all.height),
                    Stain.heat(level).fill(palette, 0));
        }
    }

    private static void draw(
            Surface surface, RoundRectangle2D box, double scale, Stain stain, Viewport view, Palette palette) {
        if (stain.kind() == Stain.Kind.LINE) {
            double y = box.getCenterY();
            surface.stroke(
                    new Line2D.Double(box.getX(), y, box.getMaxX(), y),
                    palette.accent(),
                    (1.6 + 2 * stain.level()) * scale,
                    0);
            return;
        }
        boolean shaped = view.hasTiles() || stain.equals(Stain.HATCH);
        surface.fill(box, shaped ? stain.fill(palette, palette.surface()) : stain.dot(palette, palette.surface()));
        surface.stroke(box, palette.line(), scale, 0);
        if (stain.isMove() && Stain.showsMoves(view.cellSize(), view.scale())) {
            MovePainter.Move move = new MovePainter.Move(1, 0, (int) box.getWidth(), scale, stain, palette);
            surface.stamp(move, (int) Math.round(box.getX()), (int) Math.round(box.getY()), move.side(), move::draw);
        } else if (shaped) {
            stain.draw(surface, box, palette, palette.surface(), scale, false);
        }
    }
}
