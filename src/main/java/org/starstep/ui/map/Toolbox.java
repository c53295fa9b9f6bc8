package org.starstep.ui.map;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.starstep.grid.Grid;

/** What the next stroke draws, and in what shape. */
public final class Toolbox {
    /** What a stroke lays down. */
    public enum Ink {
        WALL,
        ERASER,
        TERRAIN
    }

    /** Where it lays it down. */
    public enum Shape {
        PENCIL,
        LINE,
        RECTANGLE,
        FILL
    }

    /** What the pointer does on a named graph. */
    public enum GraphTool {
        MOVE,
        NODE,
        ONE_WAY,
        TWO_WAY,
        DELETE
    }

    private static final int FIRST_COST = 5;

    private final ObjectProperty<Ink> ink = new SimpleObjectProperty<>(Ink.WALL);
    private final ObjectProperty<Shape> shape = new SimpleObjectProperty<>(Shape.PENCIL);
    private final ObjectProperty<GraphTool> graphTool = new SimpleObjectProperty<>(GraphTool.MOVE);
    private final IntegerProperty cost = new SimpleIntegerProperty(FIRST_COST);

    public ObjectProperty<GraphTool> graphTool() {
        return graphTool;
    }

    public ObjectProperty<Ink> ink() {
        return ink;
    }

    public ObjectProperty<Shape> shape() {
        return shape;
    }

    /** The cost that terrain is painted with. */
    public IntegerProperty cost() {
        return cost;
    }

    public void chooseTerrain(int newCost) {
        cost.set(newCost);
        ink.set(Ink.TERRAIN);
    }

    /** The terrain for a stroke. One with the wall that starts on a wall erases, but a line or a box may join a wall. */
    int terrainFor(boolean startsOnWall) {
        boolean erases = startsOnWall && (shape.get() == Shape.PENCIL || shape.get() == Shape.FILL);
        return switch (ink.get()) {
            case WALL -> erases ? Grid.FREE : Grid.WALL;
            case ERASER -> Grid.FREE;
            case TERRAIN -> cost.get();
        };
    }
}
