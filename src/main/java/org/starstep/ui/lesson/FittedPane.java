package org.starstep.ui.lesson;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.starstep.ui.kit.Look;

/** Sets a page smaller where it would not fit, since a clicker cannot scroll. Below a readable size it asks for more room. */
final class FittedPane extends Region {
    private static final double SHRINK_STEP = 0.96;
    private static final double LEAST_EM = 9.5;

    private final Region content;
    private final Look look;
    private final Scale shrink = new Scale();

    /** The sizes for which the scale was found. A panel under the text changes with every frame, but its size does not. */
    private List<Double> fitted = List.of();

    FittedPane(Region content, Look look) {
        this.content = content;
        this.look = look;
        content.getTransforms().add(shrink);
        content.setSnapToPixel(false);
        getChildren().add(content);
    }

    private double leastScale() {
        return Math.min(1, LEAST_EM / look.em());
    }

    private double heightAt(double width, double scale) {
        return content.prefHeight(width / scale) * scale;
    }

    private List<Double> sizes() {
        return List.of(getWidth(), getHeight(), content.minWidth(-1), heightAt(getWidth(), shrink.getX()));
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() > 0 && !fitted.equals(sizes())) {
            double scale = Math.min(1, getWidth() / Math.max(1, content.minWidth(-1)));
            while (scale > leastScale() && heightAt(getWidth(), scale) > getHeight()) {
                scale = Math.max(leastScale(), scale * SHRINK_STEP);
            }
            shrink.setX(scale);
            shrink.setY(scale);
            fitted = sizes();
        }
        content.resizeRelocate(0, 0, getWidth() / shrink.getX(), getHeight() / shrink.getY());
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinHeight(double width) {
        double known = width > 0 ? width : getWidth();
        return known > 0 ? heightAt(known, leastScale()) : 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return computeMinHeight(width);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }
}
