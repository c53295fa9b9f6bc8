package org.starstep.render;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A surface of pixels, behind both the window's canvas and exported pictures. It draws each distinct stamp once and then
 * copies it, which is what lets thousands of rounded, dashed cells be redrawn within a frame.
 */
public final class PixelSurface extends Java2dSurface {
    private static final int MAX_STAMP_PIXELS = 1 << 22;

    private final BufferedImage image;
    private final int[] pixels;
    private final Map<Object, Stamp> stamps = new HashMap<>();
    private long stampPixels;
    private Rectangle clip;

    private record Stamp(BufferedImage image, boolean opaque) {}

    public PixelSurface(int width, int height) {
        this(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE));
    }

    private PixelSurface(BufferedImage image) {
        super(image.createGraphics());
        this.image = image;
        pixels = pixelsOf(image);
        clip = new Rectangle(image.getWidth(), image.getHeight());
    }

    public BufferedImage image() {
        return image;
    }

    /** The image's own pixels in reading order, as premultiplied ARGB. */
    public int[] pixels() {
        return pixels;
    }

    @Override
    public void fill(Shape shape, int colour) {
        if (shape instanceof Rectangle rectangle && colour >>> 24 == 0xFF) {
            Rectangle area = rectangle.intersection(clip);
            for (int y = area.y; area.width > 0 && y < area.y + area.height; y++) {
                int offset = y * image.getWidth() + area.x;
                Arrays.fill(pixels, offset, offset + area.width, colour);
            }
        } else {
            super.fill(shape, colour);
        }
    }

    @Override
    public void stamp(Object key, int x, int y, int side, Consumer<Surface> drawing) {
        Stamp stamp = stamps.get(key);
        if (stamp == null) {
            stamp = remember(key, side, drawing);
        }
        if (!stamp.opaque) {
            graphics.drawImage(stamp.image, x, y, null);
            return;
        }
        int[] source = pixelsOf(stamp.image);
        int left = Math.max(x, clip.x);
        int width = Math.min(x + side, clip.x + clip.width) - left;
        int bottom = Math.min(y + side, clip.y + clip.height);
        int stride = image.getWidth();
        for (int row = Math.max(y, clip.y); width > 0 && row < bottom; row++) {
            System.arraycopy(source, (row - y) * side + left - x, pixels, row * stride + left, width);
        }
    }

    private Stamp remember(Object key, int side, Consumer<Surface> drawing) {
        if (stampPixels > MAX_STAMP_PIXELS) {
            stamps.clear();
            stampPixels = 0;
        }
        PixelSurface drawn = new PixelSurface(side, side);
        drawing.accept(drawn);
        Stamp stamp = new Stamp(drawn.image, Arrays.stream(drawn.pixels).allMatch(pixel -> pixel >>> 24 == 0xFF));
        stamps.put(key, stamp);
        stampPixels += (long) side * side;
        return stamp;
    }

    @Override
    public void raster(Rectangle area, RowSource rows) {
        if (!clip.contains(area)) {
            super.raster(area, rows);
            return;
        }
        for (int y = 0; y < area.height; y++) {
            rows.row(y, pixels, (area.y + y) * image.getWidth() + area.x);
        }
    }

    @Override
    public void clipped(Rectangle area, Runnable drawing) {
        Rectangle outer = clip;
        clip = clip.intersection(area);
        super.clipped(area, drawing);
        clip = outer;
    }
}
