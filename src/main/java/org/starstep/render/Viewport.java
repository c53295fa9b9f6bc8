package org.starstep.render;

import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import org.starstep.graph.Vertex;
import org.starstep.grid.Cell;

/** Where a map's cells fall in a picture, in that picture's pixels. On a named graph, an em of its plane stands for a cell. */
public final class Viewport {
    /** Cells of at least this many points are tiles with gaps; smaller ones are plain pixels. */
    private static final int LEAST_TILE = 7;

    private static final int LARGEST_CELL = 280;
    private static final double LEAST_ZOOM = 0.5;

    // Room for the rulers and the legend, in points.
    private static final int LEFT = 46;
    private static final int RIGHT = 24;
    private static final int TOP = 38;
    private static final int BOTTOM = 18;
    private static final int LEGEND = 38;
    static final int BARE = 12;
    private static final Insets BARE_MARGIN = new Insets(BARE, BARE, BARE, BARE);

    private final Extent extent;
    private final Camera camera;
    private final Rectangle bounds;
    private final double scale;
    private final int legendRows;
    private final boolean rulers;
    private final Rectangle area;
    private final double fitted;
    private final double cell;
    private final int left;
    private final int top;

    /**
     * Lays a map out.
     *
     * @param bounds the part of the picture for the map with its rulers and legend
     * @param scale pixels for each point, by which text and lines grow
     */
    public Viewport(Extent extent, Camera camera, Rectangle bounds, double scale, boolean legend) {
        this(extent, camera, bounds, scale, legend ? 1 : 0, true);
    }

    private Viewport(Extent extent, Camera camera, Rectangle bounds, double scale, int legendRows, boolean rulers) {
        this.rulers = rulers;
        this.extent = extent;
        this.camera = camera;
        this.bounds = new Rectangle(bounds);
        this.scale = scale;
        this.legendRows = legendRows;
        int legend = legendRows == 0 ? 0 : LEGEND + (legendRows - 1) * (int) LegendRow.HEIGHT;
        Insets margin = !rulers
                ? BARE_MARGIN
                : isGraph()
                        ? new Insets(BARE, BARE, BARE + legend, BARE)
                        : new Insets(TOP, LEFT, BOTTOM + legend, RIGHT);
        area = new Rectangle(
                bounds.x + (int) (margin.left * scale),
                bounds.y + (int) (margin.top * scale),
                Math.max(1, bounds.width - (int) ((margin.left + margin.right) * scale)),
                Math.max(1, bounds.height - (int) ((margin.top + margin.bottom) * scale)));
        fitted = Math.min(
                extent.largestUnit() * scale,
                Math.min((double) area.width / extent.width(), (double) area.height / extent.height()));
        double size = fitted * camera.zoom();
        // Tiles are whole pixels wide, so that all are alike and sharp.
        cell = !isGraph() && size >= Math.ceil(LEAST_TILE * scale) ? Math.floor(size) : size;
        left = (int) Math.round(area.getCenterX() - camera.centreX() * extent.width() * cell);
        top = (int) Math.round(area.getCenterY() - camera.centreY() * extent.height() * cell);
    }

    /** The whole map with neither rulers nor legend. */
    public static Viewport bare(Extent extent, Rectangle bounds, double scale) {
        return new Viewport(extent, Camera.FIT, bounds, scale, 0, false);
    }

    /** The part of a map that a camera sees, in a pane of a comparison. */
    static Viewport pane(Extent extent, Camera camera, Rectangle bounds, double scale) {
        return new Viewport(extent, camera, bounds, scale, 0, false);
    }

    /** This view with room for an overlay's key under its legend, if it has both. */
    public Viewport showing(Overlay overlay) {
        return legendRows == 0 || overlay == Overlay.NONE
                ? this
                : new Viewport(extent, camera, bounds, scale, 2, rulers);
    }

    /** The camera that is nearer by a factor, and keeps what is under a point in its place. */
    public Camera zoomed(double factor, double x, double y) {
        double zoom = Math.max(LEAST_ZOOM, Math.min(camera.zoom() * factor, LARGEST_CELL * scale / fitted));
        double newCell = new Viewport(extent, new Camera(zoom, 0, 0), bounds, scale, legendRows, rulers).cell;
        double shift = 1 / cell - 1 / newCell;
        return new Camera(
                zoom,
                camera.centreX() + (x - area.getCenterX()) * shift / extent.width(),
                camera.centreY() + (y - area.getCenterY()) * shift / extent.height());
    }

    /** The camera after the map is dragged by some pixels. */
    public Camera panned(double dx, double dy) {
        return new Camera(
                camera.zoom(),
                camera.centreX() - dx / cell / extent.width(),
                camera.centreY() - dy / cell / extent.height());
    }

    /** The nearest camera that has wholly in view what now lies in a box. */
    public Camera revealing(Rectangle2D box) {
        double dx = Math.max(0, area.x - box.getMinX()) - Math.max(0, box.getMaxX() - area.getMaxX());
        double dy = Math.max(0, area.y - box.getMinY()) - Math.max(0, box.getMaxY() - area.getMaxY());
        return panned(dx, dy);
    }

    /** The camera that has what now lies at a point as near the middle as it can be without looking past the map's edges. */
    public Camera around(double x, double y) {
        return new Camera(
                camera.zoom(),
                centre((x - left) / cell, extent.width(), area.width),
                centre((y - top) / cell, extent.height(), area.height));
    }

    private double centre(double place, double cells, int pixels) {
        double half = Math.min(0.5, pixels / (2 * cell * cells));
        return Math.max(half, Math.min(1 - half, place / cells));
    }

    /** A node at the position of a point, which is rounded to what can be seen. */
    public Vertex place(Vertex vertex, double x, double y) {
        Plane plane = plane();
        double spacing = 5 * plane.em() * Math.min(1, fitted / cell);
        return vertex.at(
                Vertex.rounded(plane.left() + (x - left) / cell * plane.em(), spacing),
                Vertex.rounded(plane.top() - (y - top) / cell * plane.em(), spacing));
    }

    public double centreX(Vertex of) {
        return x(plane().column(of));
    }

    public double centreY(Vertex of) {
        return y(plane().row(of));
    }

    /** The cell under a point, which may be off the map. */
    public Cell cellAt(double x, double y) {
        return new Cell((int) Math.floor((x - left) / cell), (int) Math.floor((y - top) / cell));
    }

    /** The pixel at which a column, or a fraction of one, begins. */
    public double x(double column) {
        return left + column * cell;
    }

    public double y(double row) {
        return top + row * cell;
    }

    public double centreX(Cell of) {
        return x(of.x() + 0.5);
    }

    public double centreY(Cell of) {
        return y(of.y() + 0.5);
    }

    /** The pixels from one cell to the next. */
    public double cellSize() {
        return cell;
    }

    public double scale() {
        return scale;
    }

    public boolean hasTiles() {
        return cell >= Math.ceil(LEAST_TILE * scale);
    }

    private boolean isGraph() {
        return extent.plane() != null;
    }

    /** The plane of the named graph that is in view. */
    public Plane plane() {
        return Objects.requireNonNull(extent.plane());
    }

    /** The part of the map that is in view; it has no width or height if there is none. */
    public Rectangle visibleMap() {
        if (isGraph()) {
            return new Rectangle(area);
        }
        int width = (int) Math.ceil(extent.width() * cell - 1e-6);
        int height = (int) Math.ceil(extent.height() * cell - 1e-6);
        return new Rectangle(left, top, width, height).intersection(area);
    }

    /** The columns and rows that are at least partly in view. */
    Rectangle visibleCells() {
        Rectangle map = visibleMap();
        Cell first = cellAt(map.x, map.y);
        Cell last = cellAt(map.getMaxX() - 1e-3, map.getMaxY() - 1e-3);
        return new Rectangle(first.x(), first.y(), last.x() - first.x() + 1, last.y() - first.y() + 1)
                .intersection(new Rectangle((int) extent.width(), (int) extent.height()));
    }

    /** Those in view and their neighbours, from which a move may reach into view. */
    Rectangle nearCells() {
        Rectangle cells = visibleCells();
        cells.grow(1, 1);
        return cells.intersection(new Rectangle((int) extent.width(), (int) extent.height()));
    }

    Rectangle bounds() {
        return new Rectangle(bounds);
    }

    boolean hasRulers() {
        return rulers;
    }

    boolean hasLegend() {
        return legendRows > 0;
    }
}
