package org.starstep.render;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.starstep.explain.Prose;
import org.starstep.trace.Frame;

/** An {@link Overlay} worked out for one search. It never changes, so threads may share it. */
public abstract class Layer {
    /** Shows nothing. */
    public static final Layer NONE = new Layer(List.of()) {};

    /** What the legend says of a layer. Without a stain it is a remark. */
    record Key(@Nullable Stain stain, Prose label) {}

    private final List<Key> keys;

    Layer(List<Key> keys) {
        this.keys = keys;
    }

    List<Key> keys() {
        return keys;
    }

    /** The legend as text. */
    public List<String> legend() {
        return keys.stream().map(key -> key.label.toString()).toList();
    }

    /** False if it is known to mark no cell, which spares asking. */
    boolean stains() {
        return keys.stream().anyMatch(key -> key.stain != null);
    }

    /** How a free node is marked at the moment of a frame, if it is. */
    @Nullable
    Stain stain(int node, Frame frame) {
        return null;
    }

    /** How a move is marked, if it is. */
    @Nullable
    Stain stain(int from, int to) {
        return null;
    }

    /** Whether it colours cells by a value, whose {@link #label} they then show in place of f, g and h. */
    boolean isHeat() {
        return false;
    }

    /** The value that a heat map shows on a node; empty where there is none. */
    String label(int node, Frame frame) {
        return "";
    }

    /** Whether it is about h, which cells then show before they are reached. */
    boolean showsEveryH() {
        return keys.stream().anyMatch(key -> Stain.HATCH.equals(key.stain) || Stain.FAULT.equals(key.stain));
    }

    /** Whether it needs the room between cells, where the arrows to parents would be. */
    boolean liesBetween() {
        return keys.stream().anyMatch(key -> key.stain != null && (key.stain.isMove() || key.stain.equals(Stain.LINE)));
    }

    /** Paints what lies between cells, under the path. */
    void paintBetween(Surface surface, Viewport view, MapPicture picture) {}

    /** Paints what the path must not cover. */
    void paintOver(Surface surface, Viewport view, MapPicture picture) {}
}
