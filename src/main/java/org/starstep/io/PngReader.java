package org.starstep.io;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.starstep.graph.Interruption;
import org.starstep.grid.Grid;
import org.starstep.scenario.Settings;

/** Reads a picture with one pixel for each cell. A dark pixel is a wall. */
final class PngReader {
    private static final double DARK = 0.5;

    private PngReader() {}

    static GridFile read(InputStream in) throws IOException, MapFileException {
        BufferedImage image = decode(in);
        // For grey pictures getRGB applies a gamma curve, which would make dark greys light.
        boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        Grid grid = Grid.of(image.getWidth(), image.getHeight(), (x, y) -> {
            Interruption.check();
            return (grey ? greyInk(image, x, y) : colourInk(image.getRGB(x, y))) > DARK ? Grid.WALL : Grid.FREE;
        });
        return GridFile.of(grid, Settings.DEFAULTS);
    }

    private static BufferedImage decode(InputStream in) throws IOException, MapFileException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            reader.setInput(stream, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            MapFileException.check(0, () -> Grid.checkSize(width, height));
            return reader.read(0);
        } catch (IIOException e) {
            Interruption.check();
            // The decoder wraps whatever goes wrong in it.
            if (e.getCause() instanceof OutOfMemoryError error) {
                throw error;
            }
            throw new MapFileException("This is not a PNG picture, or it is damaged. Save it again as a PNG.");
        } finally {
            reader.dispose();
        }
    }

    /** How dark a pixel looks on white paper, from 0 to 1. */
    private static double colourInk(int argb) {
        double light = 0.299 * (argb >> 16 & 0xFF) + 0.587 * (argb >> 8 & 0xFF) + 0.114 * (argb & 0xFF);
        return (1 - light / 0xFF) * (argb >>> 24) / 0xFF;
    }

    private static double greyInk(BufferedImage image, int x, int y) {
        Raster raster = image.getRaster();
        double full = (1 << image.getColorModel().getComponentSize(0)) - 1;
        double opacity = raster.getNumBands() > 1 ? raster.getSample(x, y, 1) / full : 1;
        return (1 - raster.getSample(x, y, 0) / full) * opacity;
    }
}
