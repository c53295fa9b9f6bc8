package org.starstep.render;

import java.awt.Rectangle;
import java.awt.geom.RoundRectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.starstep.explain.Prose;

/** One line of a legend. It is made smaller if it is longer than its room. */
record LegendRow(List<Entry> entries) {
    /** The share of its room that a line may take. */
    private static final double FULL = 0.96;

    // In points.
    static final double SWATCH = 17;
    static final double HEIGHT = 27;
    private static final double TEXT = 14.5;
    private static final double AFTER_SWATCH = 7;
    private static final double BETWEEN = 20;

    /** Draws a sample in a box, at some pixels for each point. */
    @FunctionalInterface
    interface Swatch {
        void draw(Surface surface, RoundRectangle2D box, double scale);
    }

    /** Words, after a swatch that is some points wide; 0 for none. */
    record Entry(Prose before, double swatchWidth, Swatch swatch, Prose label) {
        Entry(Swatch swatch, Prose label) {
            this(Prose.EMPTY, SWATCH, swatch, label);
        }

        private double lead() {
            return before.spans().isEmpty() ? 0 : Face.width(before, TEXT) + AFTER_SWATCH;
        }

        private double labelStart() {
            return lead() + (swatchWidth == 0 ? 0 : swatchWidth + AFTER_SWATCH);
        }

        private double width() {
            return labelStart() + Face.width(label, TEXT) + BETWEEN;
        }
    }

    /** The entries of several panes, each label once. */
    static LegendRow merged(Stream<Entry> entries) {
        Map<Prose, Entry> byLabel = new LinkedHashMap<>();
        entries.forEach(entry -> byLabel.putIfAbsent(entry.label, entry));
        return new LegendRow(List.copyOf(byLabel.values()));
    }

    /** Paints it with an overlay's key: after it where there is room, and else under it. */
    void paintWith(
            LegendRow key, Surface surface, Palette palette, Rectangle bounds, double centreX, double y, double scale) {
        LegendRow both = new LegendRow(
                Stream.concat(entries.stream(), key.entries.stream()).toList());
        if (key.entries.size() == 1
                && key.entries.get(0).swatchWidth == SWATCH
                && both.points() * scale <= FULL * bounds.width) {
            both.paint(surface, palette, bounds, centreX, y, scale);
        } else {
            paint(surface, palette, bounds, centreX, y, scale);
            key.paint(surface, palette, bounds, centreX, y + HEIGHT * scale, scale);
        }
    }

    private double points() {
        return entries.stream().mapToDouble(Entry::width).sum() - BETWEEN;
    }

    /** Paints it around a point, as nearly as it fits between the sides of some bounds. */
    private void paint(
            Surface surface, Palette palette, Rectangle bounds, double centreX, double y, double wantedScale) {
        double points = points();
        double scale = Math.min(wantedScale, FULL * bounds.width / points);
        double slack = bounds.width - points * scale;
        double x = bounds.x + Math.max(0.1 * slack, Math.min(0.9 * slack, centreX - bounds.x - points * scale / 2));
        double baseline = y + TEXT * scale * Face.CAP_HEIGHT / 2;
        double side = SWATCH * scale;
        for (Entry entry : entries) {
            surface.prose(entry.before, x, baseline, TEXT * scale, palette.cellDetail());
            RoundRectangle2D box = new RoundRectangle2D.Double(
                    x + entry.lead() * scale, y - side / 2, entry.swatchWidth * scale, side, 7 * scale, 7 * scale);
            entry.swatch.draw(surface, box, scale);
            surface.prose(entry.label, x + entry.labelStart() * scale, baseline, TEXT * scale, palette.cellDetail());
            x += entry.width() * scale;
        }
    }
}
