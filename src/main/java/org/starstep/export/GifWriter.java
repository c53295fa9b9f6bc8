package org.starstep.export;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.starstep.render.PixelSurface;

/** Writes a film as a looping GIF. After the first frame, each holds only the pixels that changed. */
final class GifWriter {
    private static final String FRAME_FORMAT = "javax_imageio_gif_image_1.0";
    private static final int HOLD_HUNDREDTHS = 300;

    private final Film film;
    private final ImageWriter encoder =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final PixelSurface surface;
    private final GifPalette palette;
    private final IndexColorModel model;
    private final int[] shown;
    private final int width;

    private GifWriter(Film film) {
        this.film = film;
        surface = film.newPixels();
        palette = new GifPalette(film, surface);
        model = palette.model();
        shown = new int[surface.pixels().length];
        width = film.size().width();
    }

    static void write(Film film, double fps, Job job) throws IOException {
        job.write(out -> new GifWriter(film).write(fps, job, out));
    }

    private void write(double fps, Job job, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            encoder.setOutput(stream);
            // The first frame gives the file its size and its palette.
            encoder.prepareWriteSequence(null);
            job.repeat(film.length(), index -> {
                film.shot(index).draw(surface);
                // Delays are whole hundredths of a second, so the rounding is spread over the frames.
                long delay = Math.round((index + 1) * 100 / fps) - Math.round(index * 100 / fps);
                Rectangle area = changedArea();
                IIOMetadata metadata =
                        metadata(area, index == film.length() - 1 ? delay + HOLD_HUNDREDTHS : delay, index == 0);
                encoder.writeToSequence(new IIOImage(takeChanges(area), null, metadata), null);
                stream.flush();
            });
            encoder.endWriteSequence();
        } finally {
            encoder.dispose();
        }
    }

    /** A frame cannot be empty, so it is one pixel where nothing changed. */
    private Rectangle changedArea() {
        int[] pixels = surface.pixels();
        Rectangle area = new Rectangle(0, 0, -1, -1);
        for (int row = 0; row < pixels.length; row += width) {
            int left = Arrays.mismatch(pixels, row, row + width, shown, row, row + width);
            if (left >= 0) {
                int right = width;
                while (pixels[row + right - 1] == shown[row + right - 1]) {
                    right--;
                }
                area.add(new Rectangle(left, row / width, right - left, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    private BufferedImage takeChanges(Rectangle area) {
        BufferedImage changes = new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) changes.getRaster().getDataBuffer()).getData();
        int[] pixels = surface.pixels();
        for (int y = 0; y < area.height; y++) {
            int from = (area.y + y) * width + area.x;
            for (int x = 0; x < area.width; x++) {
                int colour = pixels[from + x];
                indices[y * area.width + x] =
                        colour == shown[from + x] ? (byte) GifPalette.UNCHANGED : palette.indexOf(colour);
            }
            System.arraycopy(pixels, from, shown, from, area.width);
        }
        return changes;
    }

    private IIOMetadata metadata(Rectangle area, long delay, boolean first) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FRAME_FORMAT);
        child(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", area.x,
                        "imageTopPosition", area.y,
                        "imageWidth", area.width,
                        "imageHeight", area.height,
                        "interlaceFlag", false));
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        !first,
                        "delayTime",
                        delay,
                        "transparentColorIndex",
                        GifPalette.UNCHANGED));
        if (first) {
            IIOMetadataNode extensions = child(root, "ApplicationExtensions", Map.of());
            byte[] loopForever = {1, 0, 0};
            child(extensions, "ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(loopForever);
        }
        IIOMetadata metadata = encoder.getDefaultImageMetadata(new ImageTypeSpecifier(surface.image()), null);
        metadata.setFromTree(FRAME_FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        parent.appendChild(node);
        return node;
    }
}
