package org.starstep.render;

import java.util.Locale;

/**
 * A theme's colours by their meaning, as opaque ARGB.
 *
 * @param background behind the map
 * @param surface of free cells and of panels
 * @param accent of controls, and of text that stands out
 * @param accentTint behind what the accent has picked
 * @param openDot stands for open where cells are too small for an edge
 * @param closedDot stands for closed there
 * @param terrain the colour that costly ground tends towards
 */
public record Palette(
        int background,
        int surface,
        int text,
        int mutedText,
        int line,
        int accent,
        int accentTint,
        int open,
        int openEdge,
        int openDot,
        int closed,
        int closedDot,
        int current,
        int onCurrent,
        int path,
        int pathLine,
        int wall,
        int terrain,
        int warning) {

    /** The colour that lies this share of the way from one colour to another. */
    public static int mix(int from, int to, double share) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = (from >> shift) & 0xFF;
            mixed |= (int) Math.round(start + (((to >> shift) & 0xFF) - start) * share) << shift;
        }
        return mixed;
    }

    /** A colour as six hexadecimal digits, without its opacity. */
    public static String hex(int colour) {
        return Integer.toHexString(colour | 0xFF000000).substring(2).toUpperCase(Locale.ROOT);
    }

    /** Ground of a terrain cost from 1 to 9 that the search has not reached. */
    public int ground(int cost) {
        return cost <= 1 ? surface : mix(surface, terrain, 0.1 + 0.055 * cost);
    }

    /** Small text on a coloured cell, which needs more contrast than muted text has there. */
    public int cellDetail() {
        return mix(text, mutedText, 0.45);
    }
}
