package org.starstep.ui.exercise;

import java.awt.Rectangle;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.starstep.grid.Direction;
import org.starstep.grid.Grid;
import org.starstep.lesson.exercise.HandTrace;
import org.starstep.lesson.exercise.Practice;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.Viewport;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.map.Backbuffer;
import org.starstep.ui.map.NodePlaces;

/** The map of a round of practice. A click on a node, or Enter on the cursor's, chooses it. */
final class PracticeMap extends Region {
    private static final Map<KeyCode, Direction> ARROWS = Map.of(
            KeyCode.UP, Direction.N, KeyCode.RIGHT, Direction.E, KeyCode.DOWN, Direction.S, KeyCode.LEFT, Direction.W);

    private final Look look;
    private final IntConsumer choose;
    private final Backbuffer canvas = new Backbuffer();
    private Practice practice;

    /** It rests where the student left it, so that it never points to the answer. */
    private int cursor;

    private boolean showsCursor;

    PracticeMap(Practice first, Look look, IntConsumer choose) {
        this.look = look;
        this.choose = choose;
        practice = first;
        cursor = scenario().board().startNode();
        Parts.named(this, "practice-map", "Map. The arrow keys move a cursor, and Enter chooses.");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setFocusTraversable(true);
        setMinSize(0, 0);
        getChildren().add(canvas);
        look.scale().subscribe(this::requestLayout);
        setOnMousePressed(event -> {
            showsCursor = false;
            nodeAt(event.getX(), event.getY()).ifPresent(node -> {
                cursor = node;
                choose.accept(node);
            });
        });
        setOnKeyPressed(this::press);
    }

    void show(Practice shown) {
        if (shown.score().asked() == 0) {
            cursor = shown.trace().scenario().board().startNode();
        }
        practice = shown;
        requestLayout();
    }

    private Scenario scenario() {
        return practice.trace().scenario();
    }

    private void press(KeyEvent event) {
        Direction way = ARROWS.get(event.getCode());
        if (way != null) {
            cursor = moved(way);
            setAccessibleText("Cursor on " + scenario().name(cursor));
        } else if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
            choose.accept(cursor);
        } else {
            return;
        }
        showsCursor = true;
        requestLayout();
        event.consume();
    }

    /** On a graph the arrows go through the open nodes, in the order of their names. */
    private int moved(Direction way) {
        if (!scenario().isGraph()) {
            Grid grid = scenario().grid();
            return grid.node(grid.nearest(grid.cell(cursor).step(way)));
        }
        int towards = way.dx() + way.dy();
        int count = scenario().board().nodeCount();
        return practice.open().stream()
                .map(HandTrace.Entry::node)
                .min(Comparator.comparingInt(node -> Math.floorMod(towards * (node - cursor) - 1, count)))
                .orElse(cursor);
    }

    /** The middle of a node, in this node's coordinates. */
    Point2D centreOf(int node) {
        return places().centreOf(node);
    }

    private Optional<Integer> nodeAt(double x, double y) {
        NodePlaces places = places();
        return IntStream.range(0, scenario().board().nodeCount())
                .filter(node -> places.boundsOf(node).contains(x, y))
                .boxed()
                .findFirst();
    }

    private NodePlaces places() {
        return new NodePlaces(scenario(), viewport(), ratio(), true);
    }

    @Override
    protected void layoutChildren() {
        Integer asked = practice.neighbour().orElse(null);
        boolean ringed = showsCursor && asked == null && !practice.isOver();
        boolean graph = scenario().isGraph();
        MapPicture picture = new MapPicture(
                scenario(),
                practice.playhead(),
                look.palette(),
                true,
                true,
                ringed && graph ? Integer.valueOf(cursor) : asked,
                ringed && !graph ? scenario().grid().cell(cursor) : null);
        canvas.draw(size(), ratio(), surface -> MapPainter.paint(surface, viewport(), picture));
    }

    private Viewport viewport() {
        return new Viewport(
                Extent.of(scenario()),
                Camera.FIT,
                size(),
                ratio() * look.scale().get(),
                true);
    }

    private Rectangle size() {
        return new Rectangle(Math.max(1, (int) Math.round(getWidth() * ratio())), Math.max(1, (int)
                Math.round(getHeight() * ratio())));
    }

    private double ratio() {
        return getScene().getWindow() == null ? 1 : getScene().getWindow().getRenderScaleX();
    }
}
