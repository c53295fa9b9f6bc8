package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/** Paints a map and its search, in layers. The window and every export go through here. */
public final class MapPainter {
    private MapPainter() {}

    public static void paint(Surface surface, Viewport view, MapPicture picture) {
        surface.fill(view.bounds(), picture.palette().background());
        paintMap(surface, view, picture, picture.palette().background());
        new ExcessPainter(surface, view, picture).paint();
    }

    /** Without the background, and without the word on a longer path, which a pane has in its heading. */
    static void paintMap(Surface surface, Viewport view, MapPicture picture, int ground) {
        if (!picture.scenario().isGraph()) {
            paintGrid(surface, view, picture);
            return;
        }
        new GraphPainter(surface, view, picture).paint(ground);
        if (view.hasLegend()) {
            new LegendPainter(surface, view, picture).paint();
        }
    }

    private static void paintGrid(Surface surface, Viewport view, MapPicture picture) {
        Rectangle map = view.visibleMap();
        if (map.isEmpty()) {
            return;
        }
        CellDetail detail = CellDetail.of(view, picture);
        GuidePainter guided = new GuidePainter(surface, view, picture, detail);
        if (!view.hasTiles()) {
            double edge = view.scale();
            surface.fill(
                    new Rectangle2D.Double(map.x - edge, map.y - edge, map.width + 2 * edge, map.height + 2 * edge),
                    picture.palette().line());
        }
        surface.clipped(map, () -> {
            if (view.hasTiles()) {
                new TilePainter(surface, view, picture, detail).paint();
            } else {
                surface.raster(map, new CellRaster(view, picture));
            }
            new ReopeningPainter(surface, view, picture).paint();
            picture.layer().paintBetween(surface, view, picture);
            guided.paintUnder();
            new PathPainter(surface, view, picture, detail).paint();
            picture.layer().paintOver(surface, view, picture);
        });
        MarkPainter marks = new MarkPainter(surface, view, picture, detail);
        marks.paintRings();
        surface.clipped(map, new ValuePainter(surface, view, picture, detail)::paint);
        if (view.hasRulers()) {
            new RulerPainter(surface, view, picture.palette()).paint();
        }
        if (view.hasLegend()) {
            new LegendPainter(surface, view, picture).paint();
        }
        marks.paintMarkers();
        guided.paintOver();
    }
}
