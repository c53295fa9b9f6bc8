package org.starstep.lab;

import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.starstep.lab.Chart.Point;
import org.starstep.render.Face;
import org.starstep.render.Palette;
import org.starstep.render.Surface;

/** Paints a chart, for the window and every file, and tells which point lies where. */
public final class ChartPainter {
    // In points.
    private static final double TEXT = 13.5;
    private static final double MARGIN = 14;
    private static final double REACH = 14;

    private final Chart chart;
    private final Palette palette;
    private final Rectangle bounds;
    private final double scale;
    private final ChartLegend legend;
    private final Rectangle plot;
    private final List<Double> levels;

    /** The width that the marks of one x may spread over. */
    private final double slot;

    private final double radius;

    /** Lays a chart out, with {@code scale} pixels for each point of text and lines. */
    public ChartPainter(Chart chart, Palette palette, Rectangle bounds, double scale) {
        this.chart = chart;
        this.palette = palette;
        this.bounds = bounds;
        this.scale = scale;
        legend = new ChartLegend(chart, Math.max(1, bounds.width - 2 * MARGIN * scale), scale);
        int top = (int) (bounds.y + legend.height() + 46 * scale);
        int height = Math.max(1, (int) (bounds.getMaxY() - 54 * scale) - top);
        levels = chart.up.ticks(Math.min(9, (int) (height / (34 * scale))));
        double labels = levels.stream().mapToDouble(this::labelWidth).max().orElse(0);
        int left = (int) (bounds.x + labels + (MARGIN + 9) * scale);
        plot = new Rectangle(left, top, Math.max(1, (int) (bounds.getMaxX() - 20 * scale) - left), height);
        int columns = chart.results.curves().stream()
                .mapToInt(curve -> curve.samples().size())
                .max()
                .orElseThrow();
        double room = (double) plot.width / Math.max(1, columns);
        slot = Math.min(0.35 * room, 22 * scale * chart.results.curves().size());
        radius = Math.max(2 * scale, Math.min(5.5 * scale, 0.4 * room));
    }

    private double labelWidth(double value) {
        return Face.REGULAR.width(label(value), TEXT * scale);
    }

    private static String label(double value) {
        return Numbers.rounded(value, 6);
    }

    private double x(double value) {
        return plot.x + chart.across.share(value) * plot.width;
    }

    private double y(double value) {
        return plot.getMaxY() - chart.up.share(value) * plot.height;
    }

    /** A mean stands at its x. The dots of each series stand beside it, in a column of their own. */
    public Point2D placeOf(Point point) {
        int series = chart.results.curves().size();
        double aside = ((point.curve().index() + 0.5 + 0.4 * point.scatter()) / series - 0.5) * slot;
        return new Point2D.Double(x(point.sample().x()) + (point.isMean() ? 0 : aside), y(point.y()));
    }

    /** The point that is nearest to a pixel, if one is near. A mean goes before the dots under it. */
    public Optional<Point> pointAt(double x, double y, int preferredSeries) {
        Comparator<Point> nearness = Comparator.comparingDouble(point -> {
            double distance = placeOf(point).distance(x, y);
            return point.isMean() ? distance - radius : distance;
        });
        return chart.points().stream()
                .filter(point -> placeOf(point).distance(x, y) <= REACH * scale)
                .min(nearness.thenComparing(point -> point.curve().index() != preferredSeries));
    }

    public void paint(Surface surface) {
        surface.fill(bounds, palette.surface());
        legend.paint(surface, palette, bounds.x + MARGIN * scale, bounds.y + 8 * scale);
        if (chart.points().isEmpty()) {
            String words = chart.view == ChartView.RESIDUALS ? "No line, so no residuals" : "No points to show";
            surface.centredText(
                    words, bounds.getCenterX(), plot.getCenterY(), Face.REGULAR, 16 * scale, palette.mutedText());
            return;
        }
        paintAxes(surface);
        for (Point point : chart.points()) {
            if (!point.isMean()) {
                Point2D at = placeOf(point);
                int faint = Palette.mix(palette.surface(), marker(point).colour(), 0.42);
                surface.fill(Marker.circle(at.getX(), at.getY(), 1.9 * scale), faint);
            }
        }
        surface.clipped(plot, () -> paintLines(surface));
        for (Point point : chart.points()) {
            if (point.isMean()) {
                Point2D at = placeOf(point);
                marker(point).draw(surface, at.getX(), at.getY(), radius);
            }
        }
    }

    private Marker marker(Point point) {
        return new Marker(point.curve().index(), palette);
    }

    private void paintAxes(Surface surface) {
        double size = TEXT * scale;
        int muted = palette.mutedText();
        double widest = Math.max(labelWidth(Math.ceil(chart.across.high())), 30 * scale);
        for (double tick : chart.across.ticks(Math.min(12, (int) (plot.width / (1.4 * widest))))) {
            rule(
                    surface,
                    x(tick),
                    plot.y,
                    x(tick),
                    plot.getMaxY(),
                    Palette.mix(palette.surface(), palette.line(), 0.5));
            surface.centredText(label(tick), x(tick), plot.getMaxY() + 14 * scale, Face.REGULAR, size, muted);
        }
        for (double level : levels) {
            rule(surface, plot.x, y(level), plot.getMaxX(), y(level), level == 0 ? muted : palette.line());
            double centre = plot.x - 9 * scale - labelWidth(level) / 2;
            surface.centredText(label(level), centre, y(level), Face.REGULAR, size, muted);
        }
        surface.text(
                chart.upTitle(), bounds.x + MARGIN * scale, plot.y - 15 * scale, Face.REGULAR, size, palette.text());
        surface.centredText(
                chart.acrossTitle(),
                plot.getCenterX(),
                plot.getMaxY() + 37 * scale,
                Face.REGULAR,
                size,
                palette.text());
    }

    private void rule(Surface surface, double fromX, double fromY, double toX, double toY, int colour) {
        int width = (int) Math.max(1, Math.round(scale));
        int left = (int) Math.round(fromX - width / 2.0);
        int top = (int) Math.round(fromY - width / 2.0);
        surface.fill(new Rectangle(left, top, (int) (toX - fromX) + width, (int) (toY - fromY) + width), colour);
    }

    private void paintLines(Surface surface) {
        chart.expectedLine()
                .map(this::placed)
                .ifPresent(line ->
                        surface.stroke(shortened(line), palette.mutedText(), 1.5 * scale, ChartLegend.DASH * scale));
        for (Curve curve : chart.results.curves()) {
            int colour = new Marker(curve.index(), palette).colour();
            chart.line(curve).ifPresent(line -> surface.stroke(placed(line), colour, 2 * scale, 0));
        }
        for (Point point : chart.points()) {
            if (point.spread() > 0) {
                paintBar(surface, point);
            }
        }
    }

    private Line2D placed(Line2D line) {
        return new Line2D.Double(x(line.getX1()), y(line.getY1()), x(line.getX2()), y(line.getY2()));
    }

    /** A steep line is cut to the height of the plot, or its dashes would run on far outside. */
    private Line2D shortened(Line2D line) {
        double rise = line.getY2() - line.getY1();
        if (Math.abs(rise) < 2.0 * plot.height) {
            return line;
        }
        double run = (line.getX2() - line.getX1()) / rise;
        return new Line2D.Double(
                line.getX1() + (plot.y - line.getY1()) * run,
                plot.y,
                line.getX1() + (plot.getMaxY() - line.getY1()) * run,
                plot.getMaxY());
    }

    private void paintBar(Surface surface, Point point) {
        double x = placeOf(point).getX();
        double top = y(point.y() + point.spread());
        double bottom = y(Math.max(chart.up.low(), chart.lowEnd(point)));
        double cap = 0.8 * radius;
        for (Line2D part : List.of(
                new Line2D.Double(x, top, x, bottom),
                new Line2D.Double(x - cap, top, x + cap, top),
                new Line2D.Double(x - cap, bottom, x + cap, bottom))) {
            surface.stroke(part, marker(point).colour(), 1.5 * scale, 0);
        }
    }
}
