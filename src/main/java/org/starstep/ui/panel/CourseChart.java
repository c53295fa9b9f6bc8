package org.starstep.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import org.starstep.explain.Playhead;
import org.starstep.scenario.Course;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Workspace;

/** A small chart of one quantity over the steps. A click or a drag on it seeks. */
final class CourseChart extends Region {
    private static final PseudoClass OTHER = PseudoClass.getPseudoClass("other");
    private static final double INSET = 4;

    private final Workspace workspace;
    private final ToLongFunction<Course.Sample> quantity;
    private final Group lines = new Group();
    private final Line cursor = Parts.styled(new Line(), "chart-cursor");
    private boolean outdated = true;

    CourseChart(Workspace workspace, ToLongFunction<Course.Sample> quantity) {
        this.workspace = workspace;
        this.quantity = quantity;
        getStyleClass().add("course-chart");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        lines.setManaged(false);
        cursor.setManaged(false);
        getChildren().addAll(lines, cursor);
        setOnMousePressed(this::seek);
        setOnMouseDragged(this::seek);
        Stream.of(
                        workspace.inspector().courses(),
                        layoutBoundsProperty(),
                        workspace.document().mapProperty().map(OpenMap::lineup))
                .forEach(input -> input.addListener((property, before, now) -> {
                    outdated = true;
                    requestLayout();
                }));
        workspace.timeline().watch(this::placeCursor);
    }

    private void seek(MouseEvent event) {
        workspace.timeline().seek(1 + (int) Math.round(Math.max(0, event.getX() - INSET) / span() * (steps() - 1)));
    }

    @Override
    protected void layoutChildren() {
        if (outdated) {
            outdated = false;
            drawLines();
            placeCursor();
        }
    }

    /** In a comparison every pane has its line, all on one scale, and that of the selected pane stands out. */
    private void drawLines() {
        List<Course> courses = workspace.inspector().courses().getValue();
        LongSummaryStatistics range = courses.stream()
                .flatMap(course -> course.samples().stream())
                .mapToLong(quantity)
                .summaryStatistics();
        lines.getChildren().clear();
        for (int pane = 0; pane < courses.size(); pane++) {
            Polyline line = Parts.styled(new Polyline(), "chart-line");
            boolean other = pane != workspace.document().map().lineup().selected();
            line.pseudoClassStateChanged(OTHER, other);
            List<Double> points = new ArrayList<>();
            for (Course.Sample sample : courses.get(pane).samples()) {
                double share = range.getMax() == range.getMin()
                        ? 0.5
                        : (double) (quantity.applyAsLong(sample) - range.getMin())
                                / (double) (range.getMax() - range.getMin());
                points.add(x(sample.step()));
                points.add(INSET + (1 - share) * (getHeight() - 2 * INSET));
            }
            line.getPoints().setAll(points);
            lines.getChildren().add(other ? 0 : lines.getChildren().size(), line);
        }
    }

    private void placeCursor() {
        Playhead playhead = workspace.timeline().playhead();
        cursor.setVisible(playhead != null);
        cursor.setStartY(2);
        cursor.setEndY(getHeight() - 2);
        cursor.setTranslateX(playhead == null ? 0 : Math.rint(x(playhead.step())));
    }

    private double x(int step) {
        return INSET + span() * (step - 1) / Math.max(1, steps() - 1);
    }

    private double span() {
        return Math.max(1, getWidth() - 2 * INSET);
    }

    private int steps() {
        Playhead playhead = workspace.timeline().playhead();
        return playhead == null ? 1 : playhead.recording().steps();
    }
}
