package org.starstep.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.text.StringEscapeUtils;
import org.starstep.render.PixelSurface;

/** Writes frames as files of one picture each. */
enum PictureWriter {
    PNG {
        @Override
        void write(Film film, Film.Shot shot, OutputStream out) throws IOException {
            PixelSurface pixels = film.newPixels();
            shot.draw(pixels);
            writePng(opaque(pixels), out);
        }
    },
    SVG {
        @Override
        void write(Film film, Film.Shot shot, OutputStream out) throws IOException {
            SvgSurface svg = new SvgSurface();
            String elements = String.join("\n", svg.elementsOf(shot::draw));
            String document = """
                    <?xml version="1.0" encoding="UTF-8"?>
                    <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
                    width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" role="img">
                    <title>%3$s</title>
                    <desc>%4$s</desc>
                    <defs>
                    %5$s</defs>
                    %6$s
                    </svg>
                    """.formatted(
                            film.size().width(),
                            film.size().height(),
                            StringEscapeUtils.escapeXml10(film.title()),
                            StringEscapeUtils.escapeXml10(shot.label() + ". " + shot.words()),
                            svg.takeDefinitions(),
                            elements);
            out.write(document.getBytes(UTF_8));
        }
    };

    abstract void write(Film film, Film.Shot shot, OutputStream out) throws IOException;

    /** Writes a film of one frame. */
    void writeOne(Film film, Job job) throws IOException {
        job.forEachShot(film, shot -> job.write(out -> write(film, shot, out)));
    }

    void writeEach(Film film, Job job) throws IOException {
        int largest = film.shot(film.length() - 1).number();
        job.forEachShot(
                film,
                shot -> job.output()
                        .add(Numbering.numbered(job.target(), shot.number(), largest), out -> write(film, shot, out)));
    }

    static void writePng(BufferedImage image, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }

    /** The same pixels without their alpha channel, which is full and would only make the file larger. */
    static BufferedImage opaque(PixelSurface surface) {
        DirectColorModel rgb = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
        int width = surface.image().getWidth();
        DataBufferInt pixels = new DataBufferInt(surface.pixels(), surface.pixels().length);
        return new BufferedImage(
                rgb,
                Raster.createPackedRaster(pixels, width, surface.image().getHeight(), width, rgb.getMasks(), null),
                false,
                null);
    }
}
