package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.starstep.explain.CardText;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.grid.Grid;

/** Paints the key to the colours, under the map. */
public record LegendPainter(Surface surface, Viewport view, MapPicture picture) {
    private static final int SAMPLE_TERRAIN = 5;

    void paint() {
        Rectangle map = view.visibleMap();
        paint(view.bounds(), map.getCenterX(), map.getMaxY() + LegendRow.HEIGHT * view.scale(), view.scale());
    }

    /** Paints it around a point, as nearly as it fits between the sides of some bounds, and an overlay's key under it. */
    public void paint(Rectangle bounds, double centreX, double y, double scale) {
        LegendRow key = new LegendRow(OverlayKey.entries(view, picture));
        new LegendRow(entries()).paintWith(key, surface, picture.palette(), bounds, centreX, y, scale);
    }

    List<LegendRow.Entry> entries() {
        List<CellLook> looks = new ArrayList<>(
                List.of(CellLook.OPEN, CellLook.CLOSED, CellLook.CURRENT, CellLook.PATH, CellLook.WALL));
        if (picture.scenario().isGraph()) {
            looks.remove(CellLook.WALL);
        } else if (!picture.scenario().grid().isPlain()) {
            looks.add(CellLook.FREE);
        }
        if (picture.layer().isHeat()) {
            looks.removeAll(List.of(CellLook.CLOSED, CellLook.FREE));
        }
        Playhead playhead = picture.playhead();
        if (playhead != null && playhead.guide().holdsOnlyItsPath()) {
            looks.removeAll(List.of(CellLook.OPEN, CellLook.CLOSED));
        }
        List<LegendRow.Entry> entries = new ArrayList<>();
        for (CellLook look : looks) {
            entries.add(new LegendRow.Entry(
                    (target, box, scale) -> paintSwatch(look, box, scale),
                    Prose.of("{}", look == CellLook.FREE ? "Terrain cost" : look.label)));
        }
        for (Layer.Key key : picture.channels().keys()) {
            Stain stain = Objects.requireNonNull(key.stain());
            entries.add(new LegendRow.Entry((target, box, scale) -> paintStained(stain, box, scale), key.label()));
        }
        entries.addAll(GuidePainter.legend(picture));
        OverlayKey.reopened(view, picture).ifPresent(entries::add);
        if (picture.scenario().isGraph()) {
            addGraphEntries(entries);
        }
        return entries;
    }

    private void addGraphEntries(List<LegendRow.Entry> entries) {
        if (picture.arrows()) {
            LegendRow.Swatch line = (target, box, scale) -> target.stroke(
                    new Line2D.Double(box.getX(), box.getCenterY(), box.getMaxX(), box.getCenterY()),
                    EdgeLooks.treeColour(picture.palette()),
                    3.5 * scale,
                    0);
            entries.add(new LegendRow.Entry(line, Prose.of("Search tree")));
        }
        Playhead playhead = picture.playhead();
        CardDetail detail = GraphSketch.of(picture.scenario().graphBoard(), view, picture.values())
                .detail();
        if (playhead != null && detail == CardDetail.FULL && !picture.layer().isHeat()) {
            entries.add(new LegendRow.Entry(Prose.EMPTY, 0, (target, box, scale) -> {}, CardText.key(playhead)));
        }
    }

    private void paintStained(Stain stain, RoundRectangle2D swatch, double scale) {
        Palette palette = picture.palette();
        int colour = stain.fill(palette, stain.equals(Stain.GHOST) ? palette.surface() : palette.closed());
        surface.fill(swatch, colour);
        stain.draw(surface, swatch, palette, colour, scale, false);
    }

    private void paintSwatch(CellLook look, RoundRectangle2D swatch, double scale) {
        Palette palette = picture.palette();
        int terrain = look == CellLook.FREE ? SAMPLE_TERRAIN : Grid.FREE;
        surface.fill(swatch, view.hasTiles() ? look.fill(palette, terrain) : look.dot(palette, terrain));
        if (view.hasTiles() && look == CellLook.OPEN) {
            surface.stroke(swatch, palette.openEdge(), 1.3 * scale, 5.16 * scale);
        } else if (look == CellLook.PATH) {
            double y = swatch.getCenterY();
            surface.stroke(
                    new Line2D.Double(swatch.getX() + 2 * scale, y, swatch.getMaxX() - 2 * scale, y),
                    palette.pathLine(),
                    3.5 * scale,
                    0);
        }
    }
}
