package org.starstep.ui.map;

import java.awt.Rectangle;
import java.nio.IntBuffer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.render.Camera;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.Panes;
import org.starstep.render.PixelSurface;
import org.starstep.render.Surface;
import org.starstep.render.Viewport;
import org.starstep.ui.kit.Look;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;

/** Shows the painter's picture. It is the size of the view, never of the map, and is drawn at most once a pulse. */
public final class MapCanvas extends Region {
    private static final double LEAST_POINTED_OUT = 16;

    private final Workspace workspace;
    private final Look look;
    private final PaneViews panes;
    private final Canvas canvas = new Canvas();
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.FIT);
    private final ObjectProperty<@Nullable Cell> cursor = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Integer> pointedOut = new SimpleObjectProperty<>();
    private final BooleanProperty values = new SimpleBooleanProperty(true);
    private final BooleanProperty arrows = new SimpleBooleanProperty(true);

    @SuppressWarnings("NullAway") // JavaFX's flatMap skips the function while there is no scene or window.
    private final ObservableValue<Number> pixelRatio = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);

    /** JavaFX may still be reading one buffer while the next frame is painted, so there are two. */
    private final @Nullable Buffer[] buffers = new Buffer[2];

    private long draws;
    private boolean dirty;

    private record Buffer(PixelSurface surface, PixelBuffer<IntBuffer> pixels, WritableImage image) {
        static Buffer of(Rectangle size) {
            PixelSurface surface = new PixelSurface(size.width, size.height);
            PixelBuffer<IntBuffer> pixels = new PixelBuffer<>(
                    size.width, size.height, IntBuffer.wrap(surface.pixels()), PixelFormat.getIntArgbPreInstance());
            return new Buffer(surface, pixels, new WritableImage(pixels));
        }
    }

    public MapCanvas(Workspace workspace, Look look) {
        this.workspace = workspace;
        this.look = look;
        panes = new PaneViews(workspace);
        setId("map");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("Map. Press Enter for a cursor to draw with.");
        setFocusTraversable(true);
        setMinSize(0, 0);
        canvas.setManaged(false);
        canvas.getGraphicsContext2D().setImageSmoothing(false);
        getChildren().add(canvas);
        Stream.of(
                        camera,
                        cursor,
                        pointedOut,
                        values,
                        arrows,
                        pixelRatio,
                        workspace.pointed(),
                        look.theme(),
                        look.scale())
                .forEach(input -> input.addListener((property, before, now) -> invalidate()));
        Stream.of(
                        workspace.inspector().overlay(),
                        workspace.inspector().layers(),
                        workspace.document().mapProperty().map(OpenMap::lineup))
                .forEach(input -> input.addListener((property, before, now) -> invalidate()));
        followPanes();
        layoutBoundsProperty().addListener((property, before, now) -> invalidate());
        workspace.timeline().watch(this::invalidate);
        workspace.document().mapProperty().addListener((property, before, now) -> {
            pointedOut.set(null);
            Grid old = before.scenario().grid();
            Grid grid = now.scenario().grid();
            if (!now.isSameMap(before) || old.width() != grid.width() || old.height() != grid.height()) {
                camera.set(Camera.FIT);
                cursor.set(null);
                workspace.pointed().set(null);
            }
        });
    }

    /** In a comparison, cells are those of the pane under the pointer, and a press selects that pane. */
    private void followPanes() {
        addEventFilter(MouseEvent.MOUSE_MOVED, event -> enterPane(event.getX(), event.getY()));
        addEventFilter(ScrollEvent.SCROLL, event -> enterPane(event.getX(), event.getY()));
        addEventFilter(MouseEvent.MOUSE_EXITED, event -> panes.leave());
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            enterPane(event.getX(), event.getY());
            workspace.document().select(panes.active());
        });
    }

    private void enterPane(double x, double y) {
        Panes layout = paneLayout(ratio());
        panes.enter(layout == null ? 0 : layout.paneAt(x * ratio(), y * ratio()));
    }

    /** The position in the search that is pointed at, if there is one. */
    @Nullable
    Playhead playhead() {
        return panes.playhead(panes.active());
    }

    /** The middle of a cell in a pane of the comparison, in this node's coordinates. */
    public Point2D centreOf(Cell cell, int pane) {
        Viewport view = viewport(ratio(), pane);
        return new Point2D(view.centreX(cell) / ratio(), view.centreY(cell) / ratio());
    }

    /** Rings a cell and brings it into view, near enough to be told from its neighbours. */
    public void pointOut(int node) {
        Cell cell = workspace.timeline().scenario().grid().cell(node);
        if (cellSize() < LEAST_POINTED_OUT) {
            zoom(2 * LEAST_POINTED_OUT / cellSize());
            camera.set(viewport().around(cell));
        }
        reveal(cell);
        pointedOut.set(node);
    }

    /** The node that is ringed while the pointer is on no other. An edit takes the ring away. */
    public ObjectProperty<@Nullable Integer> pointedOut() {
        return pointedOut;
    }

    public ObjectProperty<Camera> camera() {
        return camera;
    }

    /** Whether cells show f, g and h. */
    public BooleanProperty values() {
        return values;
    }

    /** Whether cells point to their parents. */
    public BooleanProperty arrows() {
        return arrows;
    }

    /** The keyboard's cursor, if it is on. */
    ObjectProperty<@Nullable Cell> keyboardCursor() {
        return cursor;
    }

    /** How many times the picture has been drawn. */
    public long draws() {
        return draws;
    }

    /** The cell under a point of this node, which may be off the map. */
    public Cell cellAt(double x, double y) {
        return viewport().cellAt(x * ratio(), y * ratio());
    }

    /** The middle of a cell, in this node's coordinates. */
    public Point2D centreOf(Cell cell) {
        return centreOf(cell, panes.active());
    }

    /** The distance from one cell to the next, in this node's coordinates. */
    public double cellSize() {
        return viewport().cellSize() / ratio();
    }

    /** Whether a point of this node is on the part of the map that is in view. */
    boolean isOnMap(double x, double y) {
        return viewport().visibleMap().contains(x * ratio(), y * ratio());
    }

    /** Zooms about a point of this node. */
    public void zoom(double factor, double x, double y) {
        camera.set(viewport().zoomed(factor, x * ratio(), y * ratio()));
    }

    public void zoom(double factor) {
        zoom(factor, getWidth() / 2, getHeight() / 2);
    }

    public void pan(double dx, double dy) {
        camera.set(viewport().panned(dx * ratio(), dy * ratio()));
    }

    void reveal(Cell cell) {
        camera.set(viewport().revealing(cell));
    }

    /** The view as it stands, without pointer or cursor, at some pixels for each point of this node. */
    public PixelSurface photograph(double pixelsPerPoint) {
        Rectangle size = size(pixelsPerPoint);
        PixelSurface surface = new PixelSurface(size.width, size.height);
        paint(surface, pixelsPerPoint, false);
        return surface;
    }

    @Override
    protected void layoutChildren() {
        if (!dirty) {
            return;
        }
        dirty = false;
        Rectangle size = size(ratio());
        int turn = (int) (draws++ % buffers.length);
        Buffer buffer = buffers[turn];
        if (buffer == null || buffer.pixels.getWidth() != size.width || buffer.pixels.getHeight() != size.height) {
            buffer = Buffer.of(size);
            buffers[turn] = buffer;
        }
        paint(buffer.surface, ratio(), true);
        buffer.pixels.updateBuffer(whole -> null);
        canvas.setWidth(size.width / ratio());
        canvas.setHeight(size.height / ratio());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        // Clearing all of a canvas also drops the commands that it has not yet drawn.
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.drawImage(buffer.image, 0, 0, canvas.getWidth(), canvas.getHeight());
    }

    private void invalidate() {
        dirty = true;
        requestLayout();
    }

    /** Only the live view has the pointer's ring, the cursor and the selected pane's edge. */
    private void paint(Surface surface, double ratio, boolean live) {
        Panes layout = paneLayout(ratio);
        if (layout == null) {
            MapPainter.paint(surface, viewport(ratio, 0), picture(0, live));
        } else {
            panes.paint(surface, layout, pane -> picture(pane, live), live);
        }
    }

    private MapPicture picture(int pane, boolean live) {
        Integer pointed = !live
                ? null
                : workspace.pointed().get() != null ? workspace.pointed().get() : pointedOut.get();
        int nodeCount = workspace.timeline().scenario().board().nodeCount();
        return new MapPicture(
                workspace.timeline().scenario(),
                panes.playhead(pane),
                look.palette(),
                values.get(),
                arrows.get(),
                pointed != null && pointed < nodeCount ? pointed : null,
                live ? cursor.get() : null,
                panes.layer(pane));
    }

    private double ratio() {
        return pixelRatio.getValue().doubleValue();
    }

    private Rectangle size(double ratio) {
        return new Rectangle(
                Math.max(1, (int) Math.round(getWidth() * ratio)), Math.max(1, (int) Math.round(getHeight() * ratio)));
    }

    private Viewport viewport() {
        return viewport(ratio(), panes.active());
    }

    private @Nullable Panes paneLayout(double ratio) {
        return panes.layout(camera.get(), size(ratio), ratio * look.scale().get());
    }

    private Viewport viewport(double ratio, int pane) {
        Panes layout = paneLayout(ratio);
        if (layout != null) {
            return layout.view(pane);
        }
        Grid grid = workspace.timeline().scenario().grid();
        return new Viewport(
                        grid, camera.get(), size(ratio), ratio * look.scale().get(), true)
                .showing(workspace.inspector().overlay().get());
    }
}
