package org.starstep.render;

import java.awt.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Where the panes of a comparison fall in a picture, in that picture's pixels. All have one size and one camera. */
public final class Panes {
    public static final int LEAST = 2;
    public static final int MOST = 4;

    // In points.
    static final double HEADING = 28;
    private static final double MARGIN = 16;
    private static final double GAP = 13;

    private final Extent extent;
    private final Camera camera;
    private final Rectangle bounds;
    private final double scale;
    private final int legendRows;
    private final List<Rectangle> cards;

    /** Lays out some panes in the rows and columns that leave their cells the largest. */
    public Panes(Extent extent, Camera camera, Rectangle bounds, double scale, int count, int legendRows) {
        this.extent = extent;
        this.camera = camera;
        this.bounds = new Rectangle(bounds);
        this.scale = scale;
        this.legendRows = legendRows;
        int columns = IntStream.of(count, 2, 1)
                .boxed()
                .max(Comparator.comparingDouble(tried -> cellSize(slot(count, tried))))
                .orElseThrow();
        cards = arrange(count, columns);
    }

    /** The lines of a legend: one, and another for an overlay's key. */
    public static int legendRows(Overlay overlay) {
        return overlay == Overlay.NONE ? 1 : 2;
    }

    private Rectangle room() {
        Rectangle room = new Rectangle(bounds);
        room.grow(-pixels(MARGIN), -pixels(MARGIN * 0.7));
        room.height -= pixels(legendRows * LegendRow.HEIGHT + (legendRows > 0 ? 6 : 0));
        return room;
    }

    private Rectangle slot(int count, int columns) {
        int rows = (count + columns - 1) / columns;
        Rectangle room = room();
        return new Rectangle(
                (room.width + pixels(GAP)) / columns - pixels(GAP), (room.height + pixels(GAP)) / rows - pixels(GAP));
    }

    private double cellSize(Rectangle slot) {
        return Math.min(
                (double) (slot.width - frame()) / extent.width(),
                (double) (slot.height - frame() - pixels(HEADING)) / extent.height());
    }

    /** A card is as low as its map allows, but keeps some room for zooming into a flat one. */
    private List<Rectangle> arrange(int count, int columns) {
        Rectangle slot = slot(count, columns);
        double cell = Math.min(extent.largestUnit() * scale, cellSize(slot));
        int width = slot.width;
        int height = Math.max(slot.height / 2, (int) Math.ceil(cell * extent.height()) + frame() + pixels(HEADING));
        int across = width + pixels(GAP);
        int down = height + pixels(GAP);
        int rows = (count + columns - 1) / columns;
        int left = (int) room().getCenterX() - (columns * across - pixels(GAP)) / 2;
        int top = (int) room().getCenterY() - (rows * down - pixels(GAP)) / 2;
        return IntStream.range(0, count)
                .mapToObj(pane ->
                        new Rectangle(left + pane % columns * across, top + pane / columns * down, width, height))
                .toList();
    }

    public Viewport view(int pane) {
        Rectangle card = cards.get(pane);
        int heading = pixels(HEADING);
        return Viewport.pane(
                extent, camera, new Rectangle(card.x, card.y + heading, card.width, card.height - heading), scale);
    }

    /** The pane that a point is in, or nearest to. */
    public int paneAt(double x, double y) {
        return IntStream.range(0, cards.size())
                .boxed()
                .min(Comparator.comparingDouble(pane -> Math.hypot(
                        cards.get(pane).getCenterX() - x, cards.get(pane).getCenterY() - y)))
                .orElseThrow();
    }

    public Rectangle card(int pane) {
        return new Rectangle(cards.get(pane));
    }

    /** The part of the picture that the panes take up. */
    public Rectangle extent() {
        return cards.stream().reduce(Rectangle::union).orElseThrow();
    }

    Rectangle bounds() {
        return new Rectangle(bounds);
    }

    double scale() {
        return scale;
    }

    boolean hasLegend() {
        return legendRows > 0;
    }

    private int frame() {
        return (int) (2 * Viewport.BARE * scale);
    }

    private int pixels(double points) {
        return (int) Math.round(points * scale);
    }
}
