package org.starstep.ui.map;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.Panes;
import org.starstep.render.PixelSurface;
import org.starstep.render.Surface;
import org.starstep.render.TreePainter;
import org.starstep.render.Viewport;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Look;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;

/** Shows the painter's picture. It is the size of the view, never of the map, and is drawn at most once a pulse. */
public final class MapCanvas extends Region {
    private static final double LEAST_POINTED_OUT = 16;

    private final Workspace workspace;
    private final Look look;
    private final PaneViews panes;
    private final Cursors cursors;
    private final Backbuffer canvas = new Backbuffer();
    private final PlaneHolder plane = new PlaneHolder();
    private final BooleanProperty tree = new SimpleBooleanProperty();
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.FIT);
    private final ObjectProperty<@Nullable Integer> pointedOut = new SimpleObjectProperty<>();
    private final BooleanProperty values = new SimpleBooleanProperty(true);
    private final BooleanProperty arrows = new SimpleBooleanProperty(true);

    @SuppressWarnings("NullAway") // JavaFX's flatMap skips the function while there is no scene or window.
    private final ObservableValue<Number> pixelRatio = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);

    private boolean dirty;

    public MapCanvas(Workspace workspace, Look look) {
        this.workspace = workspace;
        this.look = look;
        panes = new PaneViews(workspace);
        cursors = new Cursors(workspace.timeline());
        setId("map");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("Map. Press Enter for a cursor to draw with.");
        setFocusTraversable(true);
        setMinSize(0, 0);
        getChildren().add(canvas);
        followPanes();
        Stream.of(camera, pointedOut, tree, values, arrows, pixelRatio, layoutBoundsProperty())
                .forEach(this::drawOnChange);
        Stream.of(
                        look.theme(),
                        look.scale(),
                        workspace.pointed(),
                        workspace.inspector().overlay(),
                        workspace.inspector().layers(),
                        workspace.document().mapProperty().map(OpenMap::lineup))
                .forEach(this::drawOnChange);
        cursors.onMove(this::invalidate);
        workspace.timeline().watch(this::invalidate);
        workspace.document().mapProperty().addListener((property, before, now) -> {
            pointedOut.set(null);
            if (!now.isSameMap(before)
                    || !(now.scenario().isGraph()
                            || Extent.of(before.scenario()).equals(Extent.of(now.scenario())))) {
                fit();
                cursors.leave();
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

    /** Where the nodes of the document's map are, in the pane under the pointer. */
    public NodePlaces places() {
        return new NodePlaces(workspace.document().scenario(), viewport(), ratio(), values.get());
    }

    /** Rings a node and brings it into view, near enough to be told from its neighbours. */
    public void pointOut(int node) {
        if (node >= workspace.document().scenario().board().nodeCount()) {
            return;
        }
        if (!places().isLegible(LEAST_POINTED_OUT)) {
            zoom((workspace.document().scenario().isGraph() ? 1 : 2) * LEAST_POINTED_OUT / cellSize());
            Point2D centre = places().centreOf(node);
            camera.set(viewport().around(centre.getX() * ratio(), centre.getY() * ratio()));
        }
        reveal(node);
        pointedOut.set(node);
    }

    /** Marks the node under the pointer, or none. */
    void point(@Nullable Integer node) {
        if (node == null || !node.equals(workspace.pointed().get())) {
            workspace.pointed().set(node);
        }
    }

    /** The node whose entry in the search tree is at a point. */
    Optional<Integer> treeNodeAt(double x, double y) {
        return treePainter(picture(0, false), ratio()).flatMap(painter -> painter.nodeAt(x * ratio(), y * ratio()));
    }

    /** Shows the whole map, as large as it fits. */
    public void fit() {
        plane.release();
        camera.set(Camera.FIT);
        invalidate();
    }

    /** Keeps a graph where it is through the next edits. While it is frozen, its cards keep their size too. */
    void holdPlane(boolean frozen) {
        plane.hold(workspace.timeline().scenario(), frozen);
        invalidate();
    }

    void thawPlane() {
        plane.thaw();
        invalidate();
    }

    /** Whether the search tree stands beside the map. */
    public BooleanProperty tree() {
        return tree;
    }

    Cursors cursors() {
        return cursors;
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

    /** How many times the picture has been drawn. */
    public long draws() {
        return canvas.draws();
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

    void reveal(int node) {
        Bounds box = places().boundsOf(node);
        double ratio = ratio();
        camera.set(viewport()
                .revealing(new Rectangle2D.Double(
                        box.getMinX() * ratio,
                        box.getMinY() * ratio,
                        box.getWidth() * ratio,
                        box.getHeight() * ratio)));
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
        Scenario shown = workspace.timeline().scenario();
        if (shown.isGraph() && camera.get().equals(Camera.FIT)) {
            plane.keepAllIn(viewport(), shown.graph());
        }
        canvas.draw(size(ratio()), ratio(), surface -> paint(surface, ratio(), true));
    }

    private void drawOnChange(ObservableValue<?> input) {
        input.addListener((property, before, now) -> invalidate());
    }

    private void invalidate() {
        dirty = true;
        requestLayout();
    }

    /** Only the live view has the pointer's ring, the cursor and the selected pane's edge. */
    private void paint(Surface surface, double ratio, boolean live) {
        Panes layout = paneLayout(ratio);
        if (layout == null) {
            MapPicture picture = picture(0, live);
            if (tree.get()) {
                surface.fill(
                        TreePainter.treePart(size(ratio)), picture.palette().background());
            }
            MapPainter.paint(surface, viewport(ratio, 0), picture);
            treePainter(picture, ratio).ifPresent(painter -> painter.paint(surface));
        } else {
            panes.paint(surface, layout, pane -> picture(pane, live), live);
        }
    }

    private Optional<TreePainter> treePainter(MapPicture picture, double ratio) {
        return Optional.ofNullable(picture.playhead())
                .filter(playhead -> tree.get() && workspace.timeline().compared() == null)
                .map(playhead -> new TreePainter(
                        picture,
                        playhead,
                        TreePainter.treePart(size(ratio)),
                        ratio * look.scale().get()));
    }

    private MapPicture picture(int pane, boolean live) {
        Integer pointed = Stream.of(
                        workspace.pointed().get(),
                        cursors.onGraph().get() == null ? null : cursors.node(),
                        pointedOut.get())
                .filter(node -> live && node != null)
                .findFirst()
                .orElse(null);
        int nodeCount = workspace.timeline().scenario().board().nodeCount();
        MapPicture picture = new MapPicture(
                workspace.timeline().scenario(),
                panes.playhead(pane),
                look.palette(),
                values.get(),
                arrows.get(),
                pointed != null && pointed < nodeCount ? pointed : null,
                live ? cursors.onGrid().get() : null);
        return picture.with(panes.layer(pane));
    }

    private double ratio() {
        return pixelRatio.getValue().doubleValue();
    }

    private Rectangle size(double ratio) {
        return new Rectangle(
                Math.max(1, (int) Math.round(getWidth() * ratio)), Math.max(1, (int) Math.round(getHeight() * ratio)));
    }

    private Extent extent() {
        return plane.extent(workspace.timeline().scenario());
    }

    private Viewport viewport() {
        return viewport(ratio(), panes.active());
    }

    private @Nullable Panes paneLayout(double ratio) {
        return panes.layout(
                extent(), camera.get(), size(ratio), ratio * look.scale().get());
    }

    private Viewport viewport(double ratio, int pane) {
        Panes layout = paneLayout(ratio);
        if (layout != null) {
            return layout.view(pane);
        }
        Rectangle bounds = tree.get() ? TreePainter.mapPart(size(ratio)) : size(ratio);
        return new Viewport(extent(), camera.get(), bounds, ratio * look.scale().get(), true)
                .showing(workspace.inspector().overlay().get());
    }
}
