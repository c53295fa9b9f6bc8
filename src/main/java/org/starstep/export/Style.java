package org.starstep.export;

import java.util.Set;
import org.starstep.explain.Playhead;
import org.starstep.render.MapPicture;
import org.starstep.render.Palette;
import org.starstep.render.Theme;

/**
 * How exported pictures look.
 *
 * @param scale pixels for each point of text and lines, or {@link #AUTOMATIC} to follow the size
 */
public record Style(PictureSize size, Theme theme, Set<Part> parts, double scale) {
    public static final double AUTOMATIC = 0;

    /** A 16:9 slide with the usual parts. */
    public static final Style SLIDE = new Style(PictureSize.SLIDE, Theme.LIGHT, Part.usual(), AUTOMATIC);

    // In points: the area that the slide is designed for, and the least that its parts fit into.
    private static final double SLIDE_AREA = 1200 * 675;
    private static final double LEAST_WIDTH = 640;
    private static final double LEAST_HEIGHT = 480;

    public Style {
        parts = Set.copyOf(parts);
        if (scale != AUTOMATIC && !(scale >= 0.25 && scale <= 16)) {
            throw new IllegalArgumentException("The scale must be from 0.25 to 16.");
        }
    }

    public Style withSize(PictureSize newSize) {
        return new Style(newSize, theme, parts, scale);
    }

    boolean shows(Part part) {
        return parts.contains(part);
    }

    Palette palette() {
        return theme.palette();
    }

    double pixelsPerPoint() {
        double wanted = scale == AUTOMATIC ? Math.sqrt(size.width() / SLIDE_AREA * size.height()) : scale;
        return Math.min(wanted, Math.min(size.width() / LEAST_WIDTH, size.height() / LEAST_HEIGHT));
    }

    MapPicture picture(Playhead playhead) {
        return new MapPicture(
                playhead.recording().scenario(),
                playhead,
                palette(),
                shows(Part.VALUES),
                shows(Part.ARROWS),
                null,
                null);
    }
}
