package org.starstep.ui.kit;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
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
        return toImage(surface.image());
    }

    /** Of an image whose pixels are premultiplied ints. */
    public static Image toImage(BufferedImage drawn) {
        int width = drawn.getWidth();
        int height = drawn.getHeight();
        int[] pixels = ((DataBufferInt) drawn.getRaster().getDataBuffer()).getData();
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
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
