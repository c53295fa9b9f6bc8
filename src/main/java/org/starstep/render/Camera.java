package org.starstep.render;

/**
 * Which part of a map is in view.
 *
 * @param zoom the size of a cell over its size when the whole map fits
 * @param centreX the point in the middle of the view, as a share of the map's width
 * @param centreY the same, as a share of its height
 */
public record Camera(double zoom, double centreX, double centreY) {
    /** The whole map, as large as it fits. */
    public static final Camera FIT = new Camera(1, 0.5, 0.5);

    public Camera {
        centreX = Math.max(0, Math.min(1, centreX));
        centreY = Math.max(0, Math.min(1, centreY));
    }
}
