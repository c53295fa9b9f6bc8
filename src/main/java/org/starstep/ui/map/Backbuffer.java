package org.starstep.ui.map;

import java.awt.Rectangle;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import org.starstep.render.PixelSurface;
import org.starstep.render.Surface;

/** A canvas that shows what a painter has drawn into pixels of its own. */
public final class Backbuffer extends Canvas {
    /** JavaFX may still be reading one buffer while the next frame is painted, so there are two. */
    private final @Nullable Buffer[] buffers = new Buffer[2];

    private long draws;

    private record Buffer(PixelSurface surface, PixelBuffer<IntBuffer> pixels, WritableImage image) {
        static Buffer of(Rectangle size) {
            PixelSurface surface = new PixelSurface(size.width, size.height);
            PixelBuffer<IntBuffer> pixels = new PixelBuffer<>(
                    size.width, size.height, IntBuffer.wrap(surface.pixels()), PixelFormat.getIntArgbPreInstance());
            return new Buffer(surface, pixels, new WritableImage(pixels));
        }
    }

    public Backbuffer() {
        setManaged(false);
        getGraphicsContext2D().setImageSmoothing(false);
    }

    long draws() {
        return draws;
    }

    /** Shows a new picture of some size in pixels, of which {@code ratio} make a point. */
    public void draw(Rectangle size, double ratio, Consumer<Surface> painting) {
        int turn = (int) (draws++ % buffers.length);
        Buffer buffer = buffers[turn];
        if (buffer == null || buffer.pixels.getWidth() != size.width || buffer.pixels.getHeight() != size.height) {
            buffer = Buffer.of(size);
            buffers[turn] = buffer;
        }
        painting.accept(buffer.surface);
        buffer.pixels.updateBuffer(whole -> null);
        setWidth(size.width / ratio);
        setHeight(size.height / ratio);
        GraphicsContext graphics = getGraphicsContext2D();
        // Clearing all of a canvas also drops the commands that it has not yet drawn.
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.drawImage(buffer.image, 0, 0, getWidth(), getHeight());
    }
}
