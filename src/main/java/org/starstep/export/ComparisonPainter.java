package org.starstep.export;

import java.awt.Rectangle;
import java.util.List;
import org.starstep.explain.ComparisonTable;
import org.starstep.explain.Prose;
import org.starstep.render.Palette;
import org.starstep.render.Surface;

/** Paints the table of a comparison, with as many of its measures as there is room for. */
record ComparisonPainter(Surface surface, Rectangle box, double scale, Palette palette, ComparisonTable table) {
    private static final double LABEL_SHARE = 0.26;

    // In points.
    private static final double TEXT = 19;
    private static final double HEAD = 38;
    private static final double LEAST_ROW = 27;
    private static final double MOST_ROW = 34;

    void paint() {
        double top = box.y + HEAD * scale;
        int rows = Math.min(table.measures().size(), (int) ((box.getMaxY() - top) / (LEAST_ROW * scale)));
        if (rows < 1) {
            return;
        }
        paintRow("", table.names(), box.y, HEAD * scale - 2 * scale, 0.84 * TEXT, palette.mutedText());
        int edge = (int) Math.max(1, Math.round(scale));
        surface.fill(new Rectangle(box.x, (int) top - edge, box.width, edge), palette.line());
        double height = Math.min(MOST_ROW * scale, (box.getMaxY() - top) / rows);
        for (int row = 0; row < rows; row++) {
            ComparisonTable.Measure measure = table.measures().get(row);
            paintRow(measure.label(), measure.values(), top + row * height, height, TEXT, palette.text());
        }
    }

    private void paintRow(String label, List<String> values, double top, double height, double points, int colour) {
        double labelWidth = LABEL_SHARE * box.width;
        double width = (box.width - labelWidth) / values.size();
        Paragraph name = Paragraph.fitted(Prose.of("{}", label), points * scale, labelWidth, height);
        name.draw(surface, box.x, top + height - name.height(), colour);
        for (int column = 0; column < values.size(); column++) {
            Paragraph value =
                    Paragraph.fitted(Prose.of("{}", values.get(column)), points * scale, width - 6 * scale, height);
            value.draw(
                    surface,
                    box.x + labelWidth + (column + 1) * width - value.width(),
                    top + height - value.height(),
                    colour);
        }
    }
}
