package org.starstep.ui.lab;

import java.awt.Rectangle;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.starstep.lab.Chart;
import org.starstep.lab.Chart.Point;
import org.starstep.lab.ChartPainter;
import org.starstep.lab.Marker;
import org.starstep.render.PixelSurface;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.Pixels;

/** Shows a chart through its painter, rings the point under the pointer, and reports a click on one. */
final class ChartCanvas extends Region {
    private static final double TEXT_SCALE = 1.08;

    private final ImageView picture = new ImageView();
    private final Circle ring = Parts.styled(new Circle(), "lab-ring");
    private final ObjectProperty<@Nullable Point> pointed = new SimpleObjectProperty<>();
    private final ObservableValue<Number> pixelRatio = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);
    private final Look look;
    private @Nullable Chart chart;
    private @Nullable ChartPainter painter;
    private int preferredSeries;
    private boolean dirty;

    ChartCanvas(Look look, Consumer<Point> open) {
        this.look = look;
        Parts.named(this, "lab-chart", "Chart");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        picture.setManaged(false);
        ring.setManaged(false);
        getChildren().addAll(picture, ring);
        look.theme().subscribe(this::redraw);
        look.scale().subscribe(this::redraw);
        pixelRatio.subscribe(ratio -> redraw());
        layoutBoundsProperty().subscribe(bounds -> redraw());
        pointed.subscribe(this::ring);
        setOnMouseMoved(event -> pointed.set(pointAt(event).orElse(null)));
        setOnMouseExited(event -> pointed.set(null));
        setOnMouseClicked(event -> pointAt(event)
                .filter(point -> event.getButton() == MouseButton.PRIMARY)
                .ifPresent(open));
    }

    /** The mark of a series, as it is on the chart. */
    static Node marker(int series, Look look) {
        int pixels = 2 * (int) Math.round(16 * look.scale().get());
        PixelSurface surface = new PixelSurface(pixels, pixels);
        new Marker(series, look.palette()).draw(surface, pixels / 2.0, pixels / 2.0, 0.33 * pixels);
        ImageView view = new ImageView(Pixels.toImage(surface));
        view.setFitWidth(pixels / 2.0);
        view.setPreserveRatio(true);
        return view;
    }

    ObservableValue<@Nullable Point> pointed() {
        return pointed;
    }

    void show(Chart next) {
        chart = next;
        setAccessibleText(next.description());
        redraw();
    }

    /** Where points lie on each other, a click takes that of this series. */
    void prefer(int series) {
        preferredSeries = series;
    }

    /** Where a point of the chart on show is, in this node. */
    Point2D placeOf(Point point) {
        java.awt.geom.Point2D place = Objects.requireNonNull(painter).placeOf(point);
        return new Point2D(place.getX() / ratio(), place.getY() / ratio());
    }

    private Optional<Point> pointAt(MouseEvent event) {
        return painter == null
                ? Optional.empty()
                : painter.pointAt(event.getX() * ratio(), event.getY() * ratio(), preferredSeries);
    }

    private void ring(@Nullable Point point) {
        ring.setVisible(point != null);
        setCursor(point == null ? null : Cursor.HAND);
        if (point != null) {
            ring.setCenterX(placeOf(point).getX());
            ring.setCenterY(placeOf(point).getY());
            ring.setRadius((point.isMean() ? 12 : 6) * look.scale().get());
        }
    }

    private double ratio() {
        return pixelRatio.getValue().doubleValue();
    }

    private void redraw() {
        dirty = true;
        pointed.set(null);
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        Rectangle bounds = new Rectangle((int) (getWidth() * ratio()), (int) (getHeight() * ratio()));
        if (!dirty || chart == null || bounds.isEmpty()) {
            return;
        }
        dirty = false;
        PixelSurface surface = new PixelSurface(bounds.width, bounds.height);
        painter = new ChartPainter(
                chart, look.palette(), bounds, TEXT_SCALE * look.scale().get() * ratio());
        painter.paint(surface);
        picture.setImage(Pixels.toImage(surface));
        picture.setFitWidth(bounds.width / ratio());
        picture.setFitHeight(bounds.height / ratio());
    }
}
