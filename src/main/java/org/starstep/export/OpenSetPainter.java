package org.starstep.export;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import org.starstep.explain.Guide;
import org.starstep.explain.Listing;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.graph.Cost;
import org.starstep.render.Face;
import org.starstep.render.Palette;
import org.starstep.render.Surface;
import org.starstep.scenario.Scenario;

/** Paints the open set as a table, in the order in which it will be taken, as far as there is room. */
record OpenSetPainter(Surface surface, Rectangle box, double scale, Palette palette, Playhead playhead) {
    /** On a larger map the names and values are long, and the parents give way to them. */
    private static final int LONGEST_WITH_PARENTS = 5;

    private static final int LARGEST_WITH_PARENTS = 100;

    // Where each column ends, as a share of the width.
    private static final double[] WITH_PARENTS = {0.21, 0.38, 0.555, 0.735, 1};
    private static final double[] WITHOUT_PARENTS = {0.34, 0.56, 0.78, 1};
    private static final double[] WITH_LONG_KEYS = {0.24, 0.41, 0.58, 1};
    private static final int F_COLUMN = 3;

    // In points.
    private static final double TEXT = 20;
    private static final double SMALL_TEXT = 16;
    private static final double HEAD = 58;
    private static final double LEAST_ROW = 30;
    private static final double INSET = 10;

    void paint() {
        double room = box.height - HEAD * scale;
        int rows = (int) (room / (LEAST_ROW * scale));
        if (rows < 1) {
            return;
        }
        paintHead();
        Listing order = playhead.guide().open(playhead);
        double height = room / rows;
        int shown = order.size() > rows ? rows - 1 : order.size();
        double top = box.y + HEAD * scale;
        for (int place = 0; place < shown; place++) {
            double y = top + place * height;
            if (place == 0 && !order.firstMark().isEmpty()) {
                paintNextMark(y, height);
            }
            paintRow(playhead.guide().row(playhead, order.get(place), "none"), y + height / 2, TEXT, palette.text());
        }
        if (order.size() == 0 || shown < order.size()) {
            String note = order.size() == 0 ? "empty" : Captions.more(order.size() - shown);
            double baseline = baseline(top + (shown + 0.5) * height, SMALL_TEXT * scale);
            surface.text(note, box.x + INSET * scale, baseline, Face.REGULAR, SMALL_TEXT * scale, palette.mutedText());
        }
    }

    private void paintHead() {
        Guide guide = playhead.guide();
        List<String> names = guide.columns();
        surface.text(
                guide.openName(),
                box.x,
                baseline(box.y + 12 * scale, TEXT * scale),
                Face.BOLD,
                TEXT * scale,
                palette.text());
        Prose rule = guide.order(playhead.recording().scenario().settings());
        Paragraph order = new Paragraph(rule, SMALL_TEXT * scale, box.width);
        order.draw(
                surface, box.getMaxX() - order.width(), box.y + 13.5 * scale - order.height() / 2, palette.mutedText());
        paintRow(
                List.of(
                        Words.capitalised(playhead.recording().scenario().noun()),
                        names.get(0),
                        names.get(1),
                        names.get(2),
                        "Parent"),
                box.y + 42 * scale,
                SMALL_TEXT,
                palette.mutedText());
        int edge = (int) Math.max(1, Math.round(scale));
        surface.fill(new Rectangle(box.x, box.y + (int) ((HEAD - 2) * scale) - edge, box.width, edge), palette.line());
    }

    /** The next to be taken looks like an open cell, edge and all, so that it stands out without colour too. */
    private void paintNextMark(double y, double height) {
        Shape row =
                new RoundRectangle2D.Double(box.x, y + scale, box.width, height - 2 * scale, 10 * scale, 10 * scale);
        surface.fill(row, palette.open());
        surface.stroke(row, palette.openEdge(), 1.2 * scale, 8 * scale);
    }

    private void paintRow(List<String> cells, double middle, double points, int colour) {
        Scenario map = playhead.recording().scenario();
        boolean roomy = map.isGraph()
                ? Cost.format(playhead.recording().h(map.board().startNode())).length() <= LONGEST_WITH_PARENTS
                : Math.max(map.grid().width(), map.grid().height()) <= LARGEST_WITH_PARENTS;
        double[] ends = playhead.guide().hasLongKeys() ? WITH_LONG_KEYS : roomy ? WITH_PARENTS : WITHOUT_PARENTS;
        double left = box.x + INSET * scale;
        double width = box.width - 2 * INSET * scale;
        for (int column = 0; column < ends.length; column++) {
            String text = cells.get(column);
            Face face = column > 0
                            && column <= F_COLUMN
                            && playhead.guide().columns().contains(text)
                    ? Face.ITALIC
                    : column == F_COLUMN ? Face.BOLD : Face.REGULAR;
            double room = width * (column == 0 ? ends[0] : ends[column] - ends[column - 1] - 0.03);
            double size = Math.min(points * scale, room / face.width(text, 1));
            double x = column == 0 ? left : left + width * ends[column] - face.width(text, size);
            surface.text(text, x, baseline(middle, points * scale), face, size, colour);
        }
    }

    private static double baseline(double middle, double size) {
        return Math.round(middle + size * Face.CAP_HEIGHT / 2);
    }
}
