package org.starstep.lab;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.render.Face;
import org.starstep.render.Palette;
import org.starstep.render.Surface;

/** The key above a chart: each series with its fitted law, in as many rows as they need. */
final class ChartLegend {
    // In points.
    private static final double TEXT = 14;
    private static final double ROW = 22;
    private static final double SYMBOL = 20;
    private static final double BETWEEN = 24;
    static final double DASH = 9;

    /** An entry without a curve is that of the expected slope. */
    private record Entry(@Nullable Curve curve, String name, String law) {
        double width() {
            return SYMBOL + Face.SEMIBOLD.width(name, TEXT) + Face.REGULAR.width(law, TEXT);
        }
    }

    private final List<List<Entry>> rows = new ArrayList<>();
    private final double scale;

    ChartLegend(Chart chart, double width, double wantedScale) {
        List<Entry> entries = new ArrayList<>();
        for (Curve curve : chart.results.curves()) {
            entries.add(new Entry(curve, curve.name(), "  " + chart.law(curve)));
        }
        Double expected = chart.results.experiment().expected();
        if (expected != null && chart.expectedLine().isPresent()) {
            entries.add(new Entry(null, "", "Expected slope " + Numbers.of(expected)));
        }
        double widest = entries.stream().mapToDouble(Entry::width).max().orElseThrow();
        scale = Math.min((entries.size() > 6 ? 0.8 : 1) * wantedScale, width / widest);
        double x = Double.POSITIVE_INFINITY;
        for (Entry entry : entries) {
            if ((x + entry.width()) * scale > width) {
                rows.add(new ArrayList<>());
                x = 0;
            }
            rows.get(rows.size() - 1).add(entry);
            x += entry.width() + BETWEEN;
        }
    }

    double height() {
        return rows.size() * ROW * scale;
    }

    void paint(Surface surface, Palette palette, double left, double top) {
        double size = TEXT * scale;
        double y = top + ROW * scale / 2;
        for (List<Entry> row : rows) {
            double x = left;
            for (Entry entry : row) {
                if (entry.curve == null) {
                    surface.stroke(
                            new Line2D.Double(x, y, x + 15 * scale, y), palette.mutedText(), 1.5 * scale, DASH * scale);
                } else {
                    new Marker(entry.curve.index(), palette).draw(surface, x + 7 * scale, y, 5.5 * scale);
                }
                double baseline = y + size * Face.CAP_HEIGHT / 2;
                double start = x + SYMBOL * scale;
                surface.text(entry.name, start, baseline, Face.SEMIBOLD, size, palette.text());
                start += Face.SEMIBOLD.width(entry.name, size);
                surface.text(entry.law, start, baseline, Face.REGULAR, size, palette.mutedText());
                x += (entry.width() + BETWEEN) * scale;
            }
            y += ROW * scale;
        }
    }
}
