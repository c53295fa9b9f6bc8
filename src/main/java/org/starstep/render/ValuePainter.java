package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.explain.Reading;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.graph.Graph;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.trace.Status;

/** Paints the values, such as f, g and h, on the cells that have been reached, and the arrows to their parents. */
record ValuePainter(Surface surface, Viewport view, MapPicture picture, CellDetail detail) {
    void paint() {
        Playhead playhead = picture.playhead();
        if (playhead == null || !(detail.hasValues() || detail.arrows())) {
            return;
        }
        Rectangle cells = view.visibleCells();
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                Cell cell = new Cell(x, y);
                if (detail.hasValues()) {
                    paintValues(playhead, cell);
                }
                if (detail.arrows()) {
                    paintArrow(playhead, cell);
                }
            }
        }
    }

    private void paintValues(Playhead playhead, Cell cell) {
        Grid grid = picture.scenario().grid();
        int node = grid.node(cell);
        CellLook look = CellLook.of(picture, cell.x(), cell.y());
        Reading reading = picture.layer().isHeat() ? null : playhead.guide().reading(playhead, node);
        String shown = middle(playhead, node, reading);
        if (look == CellLook.WALL) {
            return;
        }
        if (shown.isEmpty()) {
            paintLoneH(cell, playhead.recording().h(node));
            return;
        }
        Palette palette = picture.palette();
        int backing = backing(cell, look);
        int strong = look == CellLook.CURRENT ? palette.onCurrent() : palette.text();

        RoundRectangle2D tile = Tile.outline(view.x(cell.x()), view.y(cell.y()), view.cellSize(), view.scale(), 0);
        double side = tile.getWidth();
        double middle = tile.getCenterX();
        double fY = tile.getY()
                + side
                        * (detail.ghSize() == 0 || reading == null || !reading.hasSmallNumbers()
                                ? 0.5
                                : detail.stacked() ? 0.39 : 0.46);
        boolean isNote = reading == null && !picture.layer().isHeat();
        Label f = new Label(
                "", shown, isNote ? Face.REGULAR : Face.BOLD, detail.fSize() * (isNote ? 0.8 : 1), 0.86 * side);
        f.paint(surface, middle - f.width() / 2, fY, strong, backing);
        if (detail.ghSize() > 0 && reading != null) {
            paintSmall(playhead, reading, tile, look, backing);
        }
    }

    private void paintSmall(Playhead playhead, Reading reading, RoundRectangle2D tile, CellLook look, int backing) {
        Palette palette = picture.palette();
        int quiet = look == CellLook.CURRENT ? palette.onCurrent() : palette.cellDetail();
        double side = tile.getWidth();
        double middle = tile.getCenterX();
        double room = side * (detail.stacked() ? 0.8 : 0.43);
        Label gLabel = small(playhead.guide().columns().get(0), reading.first(), room);
        Label hLabel = small(playhead.guide().columns().get(1), reading.second(), room);
        if (detail.stacked()) {
            double left = middle - Math.max(gLabel.width(), hLabel.width()) / 2;
            gLabel.paint(surface, left, tile.getY() + side * 0.62, quiet, backing);
            hLabel.paint(surface, left, tile.getY() + side * 0.8, quiet, backing);
        } else {
            double y = tile.getY() + side * 0.81;
            gLabel.paint(surface, tile.getX() + side * 0.09, y, quiet, backing);
            hLabel.paint(surface, tile.getMaxX() - side * 0.09 - hLabel.width(), y, quiet, backing);
        }
    }

    /** On a cell that has not been reached, for an overlay that is about h. */
    private void paintLoneH(Cell cell, long h) {
        if (detail.ghSize() > 0
                && picture.layer().showsEveryH()
                && !picture.layer().isHeat()) {
            RoundRectangle2D tile = Tile.outline(view.x(cell.x()), view.y(cell.y()), view.cellSize(), view.scale(), 0);
            Label label = new Label("h", Cost.format(h), Face.REGULAR, detail.ghSize(), 0.8 * tile.getWidth());
            label.paint(
                    surface,
                    tile.getMaxX() - tile.getWidth() * 0.09 - label.width(),
                    tile.getY() + tile.getWidth() * 0.81,
                    picture.palette().cellDetail(),
                    backing(cell, CellLook.FREE));
        }
    }

    private String middle(Playhead playhead, int node, @Nullable Reading reading) {
        if (picture.layer().isHeat()) {
            return picture.layer().label(node, playhead.frame());
        }
        return reading == null ? playhead.guide().note(playhead, node) : Words.cost(reading.middle());
    }

    private Label small(String name, long value, double room) {
        return new Label(name, Words.cost(value), Face.REGULAR, detail.ghSize(), room);
    }

    /** A line may run through a cell, and must pass behind its text. Where none can, this is transparent. */
    private int backing(Cell cell, CellLook look) {
        Grid grid = picture.scenario().grid();
        Stain stain = picture.stain(grid.node(cell), look);
        int plain = look.fill(picture.palette(), Math.max(Grid.FREE, grid.terrain(cell)));
        if (stain != null) {
            return stain.fill(picture.palette(), plain);
        }
        Playhead playhead = Objects.requireNonNull(picture.playhead());
        boolean marked = !playhead.guide().legend(playhead.recording()).isEmpty();
        return marked || look == CellLook.PATH || picture.pointed() != null || look == CellLook.FREE ? plain : 0;
    }

    private void paintArrow(Playhead playhead, Cell cell) {
        Grid grid = picture.scenario().grid();
        int parent = playhead.frame().parent(playhead.guide().channel(playhead, grid.node(cell)), grid.node(cell));
        if (parent == Graph.NO_NODE) {
            return;
        }
        int dx = grid.cell(parent).x() - cell.x();
        int dy = grid.cell(parent).y() - cell.y();
        if (Math.max(Math.abs(dx), Math.abs(dy)) > 1) {
            return;
        }
        int side = 2 * (int) Math.round(Math.max(5 * view.scale(), view.cellSize() * 0.088)) + 2;
        boolean onPath = playhead.frame().status(grid.node(cell)) == Status.PATH;
        Palette palette = picture.palette();
        Arrow arrow = onPath
                ? new Arrow(dx, dy, side, palette.pathLine(), palette.surface())
                : new Arrow(dx, dy, side, palette.surface(), palette.cellDetail());
        surface.stamp(
                arrow,
                (int) Math.round(view.x(cell.x() + 0.5 + dx / 2.0) - side / 2.0),
                (int) Math.round(view.y(cell.y() + 0.5 + dy / 2.0) - side / 2.0),
                side,
                arrow::draw);
    }

    /** A value, after its italic letter if it has one, and made smaller if it is longer than its room. */
    private static final class Label {

        private final String letter;
        private final String value;
        private final Face face;
        private final double size;
        private final double ems;

        Label(String letter, String value, Face face, double wanted, double room) {
            this.letter = letter;
            this.value = value;
            this.face = face;
            ems = advance(letter) + face.width(value, 1);
            size = Math.min(wanted, Math.floor(room / ems));
        }

        /** The room for a name, in units of the font's size. */
        private static double advance(String name) {
            return name.isEmpty() ? 0 : 0.9 + 0.42 * (name.length() - 1);
        }

        double width() {
            return ems * size;
        }

        void paint(Surface surface, double x, double middleY, int colour, int backing) {
            if (value.isEmpty()) {
                return;
            }
            if (backing != 0) {
                double pad = size * 0.16;
                surface.fill(
                        new Rectangle(
                                (int) (x - pad),
                                (int) Math.round(middleY - size * 0.54),
                                (int) Math.ceil(width() + 2 * pad),
                                (int) Math.round(size * 1.08)),
                        backing);
            }
            double baseline = Math.round(middleY + size * Face.CAP_HEIGHT / 2);
            if (!letter.isEmpty()) {
                surface.text(letter, x, baseline, Face.ITALIC, size, colour);
            }
            surface.text(value, x + advance(letter) * size, baseline, face, size, colour);
        }
    }

    /** A chevron on a disc, which sits on the border between a cell and its parent. */
    private record Arrow(int dx, int dy, int side, int disc, int chevron) {
        void draw(Surface surface) {
            double radius = side / 2.0 - 1;
            surface.fill(new Ellipse2D.Double(1, 1, 2 * radius, 2 * radius), disc);
            Path2D shape = new Path2D.Double();
            // A chevron that is turned by 45 degrees looks like a corner, so a diagonal one gets a shaft.
            boolean diagonal = dx != 0 && dy != 0;
            double tip = (diagonal ? 0.58 : 0.3) * radius;
            shape.moveTo(tip - 0.5 * radius, -0.48 * radius);
            shape.lineTo(tip, 0);
            shape.lineTo(tip - 0.5 * radius, 0.48 * radius);
            if (diagonal) {
                shape.moveTo(tip, 0);
                shape.lineTo(-tip, 0);
            }
            AffineTransform place = AffineTransform.getTranslateInstance(side / 2.0, side / 2.0);
            place.rotate(dx, dy);
            surface.stroke(place.createTransformedShape(shape), chevron, Math.max(1.3, radius * 0.21), 0);
        }
    }
}
