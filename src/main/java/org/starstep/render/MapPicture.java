package org.starstep.render;

import org.jspecify.annotations.Nullable;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.scenario.Scenario;
import org.starstep.trace.Frame;

/**
 * All that a picture of a map shows.
 *
 * @param playhead a position in the search of this very scenario, or null for the bare map
 * @param values whether cells show f, g and h where there is room
 * @param arrows whether they point to their parents where there is room
 * @param pointed a node to mark, with its path so far
 * @param cursor the keyboard's cursor
 * @param layer an overlay of the playhead's search
 * @param channels what the search itself marks on cells, which an overlay covers
 */
public record MapPicture(
        Scenario scenario,
        @Nullable Playhead playhead,
        Palette palette,
        boolean values,
        boolean arrows,
        @Nullable Integer pointed,
        @Nullable Cell cursor,
        Layer layer,
        Layer channels) {

    /** A picture without an overlay. */
    public MapPicture(
            Scenario scenario,
            @Nullable Playhead playhead,
            Palette palette,
            boolean values,
            boolean arrows,
            @Nullable Integer pointed,
            @Nullable Cell cursor) {
        this(scenario, playhead, palette, values, arrows, pointed, cursor, Layer.NONE, ChannelLayer.of(playhead));
    }

    /** A position of a search with all its details, and nothing pointed at. */
    public static MapPicture of(Playhead playhead, Palette palette) {
        return new MapPicture(playhead.recording().scenario(), playhead, palette, true, true, null, null);
    }

    /** A map without a search. */
    public static MapPicture bare(Scenario map, Palette palette) {
        return new MapPicture(map, null, palette, true, true, null, null);
    }

    public MapPicture with(Layer overlay) {
        return new MapPicture(scenario, playhead, palette, values, arrows, pointed, cursor, overlay, channels);
    }

    /** How the overlay marks a cell of some look. Walls and the current cell are never marked. */
    @Nullable
    Stain stain(int node, CellLook look) {
        return playhead == null || look == CellLook.WALL || look == CellLook.CURRENT
                ? null
                : stain(node, playhead.frame());
    }

    @Nullable
    Stain stain(int node, Frame frame) {
        Stain overlaid = layer.stain(node, frame);
        return overlaid != null ? overlaid : channels.stain(node, frame);
    }
}
