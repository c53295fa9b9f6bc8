package org.starstep.render;

import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.grid.Grid;
import org.starstep.trace.Status;

/** The ways that a cell can look. */
enum CellLook {
    FREE("Free"),
    OPEN("Open"),
    CLOSED("Closed"),
    CURRENT("Current"),
    PATH("Path"),
    WALL("Wall");

    final String label;

    CellLook(String label) {
        this.label = label;
    }

    static CellLook of(MapPicture picture, int x, int y) {
        Grid grid = picture.scenario().grid();
        return of(picture.playhead(), y * grid.width() + x, grid.terrain(x, y) == Grid.WALL);
    }

    /** The look of a node of a named graph. */
    static CellLook of(MapPicture picture, int node) {
        return of(picture.playhead(), node, false);
    }

    /** A wall can be current: a repair expands the cell that has just become one. */
    private static CellLook of(@Nullable Playhead playhead, int node, boolean wall) {
        if (playhead == null) {
            return wall ? WALL : FREE;
        }
        if (node == playhead.beat().current()) {
            return CURRENT;
        }
        return wall && !ChannelLayer.isUnseen(playhead.frame(), node)
                ? WALL
                : of(playhead.frame().status(playhead.guide().channel(playhead, node), node));
    }

    static CellLook of(Status status) {
        return switch (status) {
            case UNSEEN -> FREE;
            case OPEN -> OPEN;
            case CLOSED -> CLOSED;
            case PATH -> PATH;
        };
    }

    /** The colour of a tile. Terrain shades it only a little, so that text on it keeps its contrast. */
    int fill(Palette palette, int terrain) {
        double shade = 0.022 * (terrain - Grid.FREE);
        return switch (this) {
            case FREE -> palette.ground(terrain);
            case OPEN -> Palette.mix(palette.open(), palette.terrain(), shade);
            case CLOSED -> Palette.mix(palette.closed(), palette.terrain(), shade);
            case PATH -> Palette.mix(palette.path(), palette.terrain(), shade);
            case CURRENT -> palette.current();
            case WALL -> palette.wall();
        };
    }

    /** The colour of a cell of a few pixels, which has no edge or digit to help it. */
    int dot(Palette palette, int terrain) {
        return switch (this) {
            case OPEN -> palette.openDot();
            case CLOSED -> Palette.mix(palette.closedDot(), palette.terrain(), 0.07 * (terrain - Grid.FREE));
            case PATH -> palette.pathLine();
            default -> fill(palette, terrain);
        };
    }
}
