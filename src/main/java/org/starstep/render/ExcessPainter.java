package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import org.starstep.explain.PathQuality;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;

/** Tags the goal on the map itself, so that no picture shows a longer path without saying so. */
record ExcessPainter(Surface surface, Viewport view, MapPicture picture) {
    void paint() {
        Playhead playhead = picture.playhead();
        if (playhead == null
                || !playhead.showsOutcome()
                || playhead.recording().result().excess() == 0
                || view.visibleMap().isEmpty()) {
            return;
        }
        Tag tag = new Tag(PathQuality.brief(playhead.recording().result()) + " than the shortest", 13.5 * view.scale());
        Rectangle2D box = picture.scenario().isGraph() ? underCard(tag) : besideCell(tag);
        tag.paint(surface, box, picture.palette().warning(), picture.palette().surface());
    }

    private Rectangle2D underCard(Tag tag) {
        Rectangle2D goal = GraphSketch.of(picture.scenario().graphBoard(), view, picture.values())
                .card(picture.scenario().board().goalNode());
        Rectangle2D size = tag.around(0, 0);
        Rectangle map = view.visibleMap();
        return tag.around(
                within(goal.getCenterX(), map.x + size.getMaxX(), map.getMaxX() - size.getMaxX()),
                within(goal.getMaxY() + 1.4 * size.getMaxY(), map.y, map.getMaxY()));
    }

    /** Below the goal, or above it where the map ends. */
    private Rectangle2D besideCell(Tag tag) {
        Cell goal = picture.scenario().goal();
        Rectangle2D size = tag.around(0, 0);
        Rectangle map = view.visibleMap();
        Rectangle bounds = map.width > size.getWidth() ? map : view.bounds();
        double clear = Math.max(0.5 * view.cellSize(), 12 * view.scale()) + 0.6 * size.getHeight();
        double below = view.centreY(goal) + clear;
        double y = below + size.getMaxY() <= map.getMaxY() ? below : view.centreY(goal) - clear;
        return tag.around(
                within(view.centreX(goal), bounds.x + size.getMaxX(), bounds.getMaxX() - size.getMaxX()),
                within(y, bounds.y + size.getMaxY(), bounds.getMaxY() - size.getMaxY()));
    }

    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
