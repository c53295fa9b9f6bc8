package org.starstep.render;

import java.awt.Rectangle;
import java.util.function.Consumer;
import org.starstep.grid.Grid;

/** Paints the cells in view as tiles. */
record TilePainter(Surface surface, Viewport view, MapPicture picture, CellDetail detail) {
    /** Equal tiles are one object within a picture, and this spares the surface from hashing all their fields. */
    private static final class Key implements Consumer<Surface> {
        private final Tile tile;
        private final int hash;

        Key(Tile tile) {
            this.tile = tile;
            hash = tile.hashCode();
        }

        @Override
        public void accept(Surface target) {
            tile.draw(target);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && tile.equals(key.tile);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    void paint() {
        Grid grid = picture.scenario().grid();
        int side = (int) view.cellSize();
        Key[][] keys = new Key[CellLook.values().length][(Grid.MAX_TERRAIN + 1) * (Stain.COUNT + 1)];
        Rectangle cells = view.visibleCells();
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                CellLook look = CellLook.of(picture, x, y);
                // A wall that the robot has not seen is ground to the search.
                int terrain = look == CellLook.WALL ? Grid.WALL : Math.max(Grid.FREE, grid.terrain(x, y));
                Stain stain = picture.stain(y * grid.width() + x, look);
                int variant = terrain * (Stain.COUNT + 1) + (stain == null ? Stain.COUNT : stain.index());
                Key key = keys[look.ordinal()][variant];
                if (key == null) {
                    key = new Key(
                            new Tile(look, terrain, side, view.scale(), detail.hasValues(), picture.palette(), stain));
                    keys[look.ordinal()][variant] = key;
                }
                surface.stamp(key, (int) view.x(x), (int) view.y(y), side, key);
            }
        }
    }
}
