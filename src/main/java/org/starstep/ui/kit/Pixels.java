package org.starstep.ui.kit;

import java.awt.Rectangle;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.starstep.render.Extent;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.PixelSurface;
import org.starstep.render.Viewport;

/** Brings the painter's pictures into JavaFX. */
public final class Pixels {
    private Pixels() {}

    public static Image toImage(PixelSurface surface) {
        int width = surface.image().getWidth();
        int height = surface.image().getHeight();
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), surface.pixels(), 0, width);
        return image;
    }

    /** A small picture of a whole map, without rulers or legend. Any thread may make one. */
    public static Image thumbnail(MapPicture picture, int width, int height, double scale) {
        PixelSurface surface = new PixelSurface(width, height);
        MapPainter.paint(
                surface, Viewport.bare(Extent.of(picture.scenario()), new Rectangle(width, height), scale), picture);
        return toImage(surface);
    }
}
