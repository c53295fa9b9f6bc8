package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import org.starstep.explain.Playhead;

/** Marks the cells that were reopened. */
record ReopeningPainter(Surface surface, Viewport view, MapPicture picture) {
    /** A folded corner, which leaves the rest of a tile to its values. */
    record Fold(int side, double scale, int colour) {
        void draw(Surface surface) {
            draw(surface, Tile.outline(0, 0, side, scale, 0));
        }

        void draw(Surface surface, RoundRectangle2D tile) {
            double leg = Math.max(0.27 * side, Math.min(0.62 * side, 12 * scale));
            Path2D corner = new Path2D.Double();
            corner.moveTo(tile.getX(), tile.getY());
            corner.lineTo(tile.getX() + leg, tile.getY());
            corner.lineTo(tile.getX(), tile.getY() + leg);
            Area fold = new Area(corner);
            fold.intersect(new Area(tile));
            surface.fill(fold, colour);
        }
    }

    void paint() {
        Playhead playhead = picture.playhead();
        if (playhead == null
                || !view.hasTiles()
                || !playhead.recording().reopenings().any()) {
            return;
        }
        Fold fold =
                new Fold((int) view.cellSize(), view.scale(), picture.palette().warning());
        int width = picture.scenario().grid().width();
        Rectangle cells = view.visibleCells();
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                if (playhead.recording().reopenings().includes(y * width + x, playhead.frame())) {
                    surface.stamp(fold, (int) view.x(x), (int) view.y(y), fold.side, fold::draw);
                }
            }
        }
    }
}
