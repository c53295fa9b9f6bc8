package org.starstep.render;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Probe;
import org.starstep.explain.Verdict;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.scenario.Scenario;

/** Paints what marks single cells and keeps its size at any zoom: the ends, the current cell, rings and tags. */
public final class MarkPainter {
    /** The radius in points of the start and the goal on a map seen from afar. They can be dragged by all of it. */
    public static final double END_RADIUS = 10;

    private final Surface surface;
    private final Viewport view;
    private final MapPicture picture;
    private final CellDetail detail;
    private final Palette palette;
    private final double scale;

    MarkPainter(Surface surface, Viewport view, MapPicture picture, CellDetail detail) {
        this.surface = surface;
        this.view = view;
        this.picture = picture;
        this.detail = detail;
        palette = picture.palette();
        scale = view.scale();
    }

    /** The rings lie under the values and arrows. */
    void paintRings() {
        Probe probe = probe();
        surface.clipped(reach(), () -> {
            Integer pointed = picture.pointed();
            paintRing(pointed == null ? null : picture.scenario().grid().cell(pointed), palette.accent(), 0);
            paintRing(picture.cursor(), palette.text(), 7 * scale);
            paintRing(probe == null ? null : picture.scenario().grid().cell(probe.node()), palette.accent(), 0);
        });
    }

    /** The ends, the current cell and the tag lie over everything. */
    void paintMarkers() {
        Scenario scenario = picture.scenario();
        Playhead playhead = picture.playhead();
        surface.clipped(reach(), () -> {
            boolean shared = scenario.start().equals(scenario.goal());
            paintEnd(scenario.start(), "S", palette.text(), shared ? -1 : 0);
            paintEnd(scenario.goal(), "G", palette.pathLine(), shared ? 1 : 0);
            if (playhead != null && playhead.beat().current() != Graph.NO_NODE && !view.hasTiles()) {
                Cell current = scenario.grid().cell(playhead.beat().current());
                paintDisc(current, view.centreX(current), view.centreY(current), 5 * scale, palette.current());
            }
        });
        Probe probe = probe();
        if (probe != null) {
            paintTag(scenario.grid(), probe);
        }
    }

    private @Nullable Probe probe() {
        Playhead playhead = picture.playhead();
        return playhead == null ? null : playhead.beat().probe();
    }

    /** A mark on a cell at the map's edge may stand out beyond it. */
    private Rectangle reach() {
        Rectangle reach = view.visibleMap();
        int margin = (int) Math.ceil((END_RADIUS + 3) * scale);
        reach.grow(margin, margin);
        return reach;
    }

    /** An end sits in the corner of a cell that shows values, and else in its middle. */
    private void paintEnd(Cell cell, String letter, int colour, int side) {
        double size = view.cellSize();
        double radius = Math.max(END_RADIUS * scale, size * 0.3);
        double x = view.centreX(cell) + side * radius * 0.9;
        double y = view.centreY(cell);
        if (detail.hasValues()) {
            radius = Math.max(7 * scale, size * (detail.stacked() ? 0.1 : 0.115));
            double inset = size * (detail.ghSize() > 0 ? 0.185 : 0.13);
            x = view.x(cell.x()) + inset + (side > 0 ? 2.2 * radius : 0);
            y = view.y(cell.y()) + inset;
        }
        if (paintDisc(cell, x, y, radius, colour)) {
            surface.centredText(letter, x, y, Face.BOLD, radius * 1.2, palette.surface());
        }
    }

    private boolean paintDisc(Cell cell, double x, double y, double radius, int colour) {
        if (!inView(cell)) {
            return false;
        }
        surface.fill(disc(x, y, radius + 1.5 * scale), palette.surface());
        surface.fill(disc(x, y, radius), colour);
        return true;
    }

    private void paintRing(@Nullable Cell cell, int colour, double dash) {
        if (cell == null || !inView(cell)) {
            return;
        }
        double width = Math.max(2 * scale, Math.min(view.cellSize() / 30, 4 * scale));
        Shape ring = view.hasTiles()
                ? Tile.outline(view.x(cell.x()), view.y(cell.y()), view.cellSize(), scale, -width / 4)
                : disc(view.centreX(cell), view.centreY(cell), 6 * scale);
        // The pale edge keeps the ring visible on a wall.
        surface.stroke(ring, palette.surface(), width + 1.5 * scale, 0);
        surface.stroke(ring, colour, width, dash);
    }

    private void paintTag(Grid grid, Probe probe) {
        Cell cell = grid.cell(probe.node());
        Verdict verdict = probe.verdict();
        if (verdict == null || !inView(cell)) {
            return;
        }
        double size = Math.max(12 * scale, Math.min(view.cellSize() * 0.14, 20 * scale));
        Tag tag = new Tag(verdict.label(), size);
        Rectangle2D box = tag.around(view.centreX(cell), view.y(cell.y()) - (detail.ghSize() > 0 ? 0 : 1.28 * size));
        tag.paint(surface, box, verdict.relaxes() ? palette.accent() : palette.mutedText(), palette.surface());
    }

    private boolean inView(Cell cell) {
        return view.visibleCells().contains(cell.x(), cell.y());
    }

    static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
