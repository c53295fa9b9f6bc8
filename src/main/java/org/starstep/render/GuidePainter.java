package org.starstep.render;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.starstep.explain.Mark;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.grid.Box;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** Paints the marks that an algorithm's guide asks for. It knows their kinds, and nothing of the algorithm. */
final class GuidePainter {
    /** A longer line is thinned out to what can be seen of it. */
    private static final int LONGEST_WHOLE = 64;

    private final Surface surface;
    private final Viewport view;
    private final MapPicture picture;
    private final CellDetail detail;
    private final Grid grid;
    private final Map<Mark.Kind, List<Mark>> marks = new LinkedHashMap<>();

    GuidePainter(Surface surface, Viewport view, MapPicture picture, CellDetail detail) {
        this.surface = surface;
        this.view = view;
        this.picture = picture;
        this.detail = detail;
        grid = picture.scenario().grid();
        Playhead playhead = picture.playhead();
        Rectangle cells = view.visibleCells();
        if (playhead != null && !cells.isEmpty()) {
            for (Mark mark : playhead.guide().marks(playhead, new Box(cells.x, cells.y, cells.width, cells.height))) {
                marks.computeIfAbsent(mark.kind(), kind -> new ArrayList<>()).add(mark);
            }
        }
    }

    /** The legend's entries for the marks of a picture. */
    static List<LegendRow.Entry> legend(MapPicture picture) {
        Playhead playhead = picture.playhead();
        if (playhead == null) {
            return List.of();
        }
        return playhead.guide().legend(playhead.recording()).stream()
                .map(kind -> new LegendRow.Entry(
                        (surface, box, scale) -> paintSample(surface, kind, box, scale, picture.palette()),
                        Prose.of("{}", kind.label())))
                .toList();
    }

    private static void paintSample(
            Surface surface, Mark.Kind kind, RoundRectangle2D box, double scale, Palette palette) {
        Pen pen = Pen.of(kind, palette);
        double y = box.getCenterY();
        if (kind.form() == Mark.Form.LINE) {
            pen.stroke(surface, new Line2D.Double(box.getX(), y, box.getMaxX(), y), 0, 1.2 * scale);
        } else if (kind == Mark.Kind.ROBOT) {
            paintRobot(surface, box.getCenterX(), y, 0.5 * box.getWidth(), palette);
        } else if (kind == Mark.Kind.ENTRANCE) {
            surface.fill(MarkPainter.disc(box.getCenterX(), y, 4 * scale), pen.colour());
        } else if (kind.form() == Mark.Form.TAG) {
            double height = 0.6 * box.getHeight();
            surface.fill(
                    new RoundRectangle2D.Double(box.getX(), y - height / 2, box.getWidth(), height, height, height),
                    pen.colour());
        } else {
            pen.stroke(surface, box, 0, scale);
        }
    }

    /** Lines and boxes lie under the values. */
    void paintUnder() {
        marks.forEach((kind, all) -> {
            Pen pen = Pen.of(kind, picture.palette());
            Path2D shape = new Path2D.Float();
            if (kind == Mark.Kind.ENTRANCE) {
                int side = 2 * (int) Math.ceil(Math.max(1.6 * view.scale(), 0.14 * view.cellSize()));
                Dot dot = new Dot(side, pen.colour());
                all.stream()
                        .map(this::cell)
                        .forEach(cell -> surface.stamp(
                                dot,
                                (int) Math.round(view.centreX(cell) - side / 2.0),
                                (int) Math.round(view.centreY(cell) - side / 2.0),
                                side,
                                dot::draw));
            } else if (kind.form() == Mark.Form.BOX) {
                all.forEach(mark -> paintBox(mark, pen));
            } else if (kind != Mark.Kind.ROBOT && kind.form() != Mark.Form.TAG) {
                all.forEach(mark -> shape.append(kind.form() == Mark.Form.LINE ? line(mark) : ring(cell(mark)), false));
                pen.stroke(surface, shape, view.cellSize(), view.scale());
            }
        });
    }

    /** Tags and the robot lie over everything. */
    void paintOver() {
        marks.forEach((kind, all) -> {
            for (Mark mark : kind == Mark.Kind.ROBOT || kind.form() == Mark.Form.TAG ? all : List.<Mark>of()) {
                Cell cell = cell(mark);
                if (!view.visibleCells().contains(cell.x(), cell.y())) {
                    continue;
                }
                if (kind == Mark.Kind.ROBOT) {
                    double radius = Math.max((MarkPainter.END_RADIUS + 1) * view.scale(), 0.34 * view.cellSize());
                    paintRobot(surface, view.centreX(cell), view.centreY(cell), radius, picture.palette());
                } else {
                    paintTag(mark, cell);
                }
            }
        });
    }

    private Cell cell(Mark mark) {
        return grid.cell(mark.nodes()[0]);
    }

    private Shape line(Mark mark) {
        int[] nodes = mark.nodes();
        if (nodes.length > LONGEST_WHOLE) {
            return new PathPainter(surface, view, picture, detail)
                    .line(IntStream.of(nodes).mapToObj(grid::cell).toList());
        }
        Path2D line = new Path2D.Float();
        for (int i = 0; i < nodes.length && nodes.length > 1; i++) {
            Cell cell = grid.cell(nodes[i]);
            if (i == 0) {
                line.moveTo(view.centreX(cell), view.centreY(cell));
            } else {
                line.lineTo(view.centreX(cell), view.centreY(cell));
            }
        }
        return line;
    }

    private Shape ring(Cell cell) {
        return view.hasTiles()
                ? Tile.outline(view.x(cell.x()), view.y(cell.y()), view.cellSize(), view.scale(), 0.5 * view.scale())
                : MarkPainter.disc(view.centreX(cell), view.centreY(cell), 3 * view.scale());
    }

    /** Plain edges are rectangles of whole pixels, which are sharp, and quick by the thousand. */
    private void paintBox(Mark mark, Pen pen) {
        Cell last = grid.cell(mark.nodes()[1]);
        int left = (int) view.x(cell(mark).x());
        int top = (int) view.y(cell(mark).y());
        Rectangle box = new Rectangle(left, top, (int) view.x(last.x() + 1) - left, (int) view.y(last.y() + 1) - top);
        if (pen.dashed()) {
            pen.stroke(surface, box, view.cellSize(), view.scale());
            return;
        }
        int edge =
                (int) Math.round(pen.width(view.cellSize(), view.scale()) + (view.hasTiles() ? 0.5 * view.scale() : 0));
        box.translate(-(edge + 1) / 2, -(edge + 1) / 2);
        for (int far = 0; far < 2; far++) {
            surface.fill(new Rectangle(box.x, box.y + far * box.height, box.width + edge, edge), pen.colour());
            surface.fill(new Rectangle(box.x + far * box.width, box.y, edge, box.height + edge), pen.colour());
        }
    }

    /** A tag that has no room in or on its cell is a dot, but for the one meeting. */
    private void paintTag(Mark mark, Cell cell) {
        Palette palette = picture.palette();
        int colour = Pen.of(mark.kind(), palette).colour();
        double size = Math.max(11.5 * view.scale(), Math.min(view.cellSize() * 0.16, 20 * view.scale()));
        Tag tag = new Tag(mark.text(), size);
        double x = view.centreX(cell);
        boolean fits = tag.around(0, 0).getWidth() <= 1.05 * view.cellSize();
        if (mark.kind() == Mark.Kind.MEETING) {
            surface.stroke(ring(cell), colour, Math.max(2 * view.scale(), view.cellSize() / 24), 0);
            tag.paint(
                    surface,
                    tag.around(x, view.y(cell.y()) - (detail.ghSize() > 0 ? 0 : size)),
                    colour,
                    palette.surface());
        } else if (fits) {
            tag.paint(surface, tag.around(x, view.y(cell.y() + 0.2)), colour, palette.surface());
        } else {
            surface.fill(
                    MarkPainter.disc(x, view.y(cell.y() + 0.2), Math.max(2 * view.scale(), 0.13 * view.cellSize())),
                    colour);
        }
    }

    private static void paintRobot(Surface surface, double x, double y, double radius, Palette palette) {
        surface.fill(MarkPainter.disc(x, y, 1.12 * radius), palette.surface());
        surface.fill(MarkPainter.disc(x, y, radius), palette.current());
        surface.fill(
                new RoundRectangle2D.Double(
                        x - 0.62 * radius, y - 0.4 * radius, 1.24 * radius, 0.7 * radius, 0.7 * radius, 0.7 * radius),
                palette.onCurrent());
        for (int side = -1; side <= 1; side += 2) {
            surface.fill(
                    MarkPainter.disc(x + side * 0.27 * radius, y - 0.05 * radius, 0.14 * radius), palette.current());
        }
    }

    private record Dot(int side, int colour) {
        void draw(Surface surface) {
            surface.fill(new Ellipse2D.Double(0, 0, side, side), colour);
        }
    }
}
