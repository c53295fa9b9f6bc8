package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.starstep.grid.Grid;

/** Paints the key to the colours, under the map. */
public record LegendPainter(Surface surface, Viewport view, MapPicture picture) {
    private static final int SAMPLE_TERRAIN = 5;

    // In points.
    private static final double TEXT = 14.5;
    private static final double SWATCH = 17;
    private static final double AFTER_SWATCH = 7;
    private static final double BETWEEN = 20;

    void paint() {
        Rectangle map = view.visibleMap();
        paint(view.bounds(), map.getCenterX(), map.getMaxY() + 27 * view.scale(), view.scale());
    }

    /** Paints it around a point, as nearly as it fits between the sides of some bounds. */
    public void paint(Rectangle bounds, double centreX, double y, double wantedScale) {
        List<CellLook> looks = new ArrayList<>(
                List.of(CellLook.OPEN, CellLook.CLOSED, CellLook.CURRENT, CellLook.PATH, CellLook.WALL));
        if (!picture.scenario().grid().isPlain()) {
            looks.add(CellLook.FREE);
        }
        double points = looks.stream().mapToDouble(LegendPainter::width).sum() - BETWEEN;
        double scale = Math.min(wantedScale, 0.96 * bounds.width / points);
        double slack = bounds.width - points * scale;
        double x = bounds.x + Math.max(0.1 * slack, Math.min(0.9 * slack, centreX - bounds.x - points * scale / 2));
        for (CellLook look : looks) {
            paintSwatch(look, x, y, scale);
            double baseline = y + TEXT * scale * Face.CAP_HEIGHT / 2;
            int colour = picture.palette().cellDetail();
            surface.text(
                    label(look), x + (SWATCH + AFTER_SWATCH) * scale, baseline, Face.REGULAR, TEXT * scale, colour);
            x += width(look) * scale;
        }
    }

    private static String label(CellLook look) {
        return look == CellLook.FREE ? "Terrain cost" : look.label;
    }

    private static double width(CellLook look) {
        return SWATCH + AFTER_SWATCH + Face.REGULAR.width(label(look), TEXT) + BETWEEN;
    }

    private void paintSwatch(CellLook look, double x, double y, double scale) {
        Palette palette = picture.palette();
        int terrain = look == CellLook.FREE ? SAMPLE_TERRAIN : Grid.FREE;
        double side = SWATCH * scale;
        RoundRectangle2D swatch = new RoundRectangle2D.Double(x, y - side / 2, side, side, 7 * scale, 7 * scale);
        surface.fill(swatch, view.hasTiles() ? look.fill(palette, terrain) : look.dot(palette, terrain));
        if (view.hasTiles() && look == CellLook.OPEN) {
            surface.stroke(swatch, palette.openEdge(), 1.3 * scale, 5.16 * scale);
        } else if (look == CellLook.PATH) {
            surface.stroke(
                    new Line2D.Double(x + 2 * scale, y, x + side - 2 * scale, y), palette.pathLine(), 3.5 * scale, 0);
        }
    }
}
