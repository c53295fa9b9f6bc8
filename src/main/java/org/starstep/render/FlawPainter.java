package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import org.starstep.explain.PathQuality;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;

/** Paints what a poor heuristic does to a search: cells that were reopened, and a path that is not the shortest. */
record FlawPainter(Surface surface, Viewport view, MapPicture picture) {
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

    void paintReopened() {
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

    /** It stands on the map itself, so that no picture shows a longer path without saying so. */
    void paintExcess() {
        Playhead playhead = picture.playhead();
        if (playhead == null
                || !playhead.showsOutcome()
                || playhead.recording().result().excess() == 0) {
            return;
        }
        Tag tag = new Tag(PathQuality.brief(playhead.recording().result()) + " than the shortest", 13.5 * view.scale());
        Cell goal = picture.scenario().goal();
        Rectangle2D size = tag.around(0, 0);
        Rectangle map = view.visibleMap();
        Rectangle bounds = map.width > size.getWidth() ? map : view.bounds();
        double clear = Math.max(0.5 * view.cellSize(), 12 * view.scale()) + 0.6 * size.getHeight();
        double below = view.centreY(goal) + clear;
        double y = below + size.getMaxY() <= map.getMaxY() ? below : view.centreY(goal) - clear;
        Rectangle2D box = tag.around(
                within(view.centreX(goal), bounds.x + size.getMaxX(), bounds.getMaxX() - size.getMaxX()),
                within(y, bounds.y + size.getMaxY(), bounds.getMaxY() - size.getMaxY()));
        tag.paint(surface, box, picture.palette().warning(), picture.palette().surface());
    }

    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
