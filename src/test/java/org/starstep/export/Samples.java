package org.starstep.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.starstep.io.Gallery;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Recording;

/** Searches and helpers that the export tests share. */
final class Samples {
    static final String AWKWARD_TITLE = "</script> & 50% _x_ =1+1 \\y {#$^~} \"<!--\" @{title}";
    static final Recording WALKTHROUGH = Gallery.walkthrough().record();
    static final Style SMALL = Style.SLIDE.withSize(new PictureSize(960, 540));

    private Samples() {}

    static Recording titled(String title) {
        return Gallery.walkthrough().withText(title, "").record();
    }

    /** A search of many steps on an empty square. */
    static Recording field(int side) throws MapFileException {
        String rows = (".".repeat(side) + "\n").repeat(side);
        String header = "heuristic: zero\nstart: 0,0\ngoal: " + (side - 1) + "," + (side - 1) + "\n\n";
        return MapFiles.parse(header + rows, "field.grid").scenario().record();
    }

    static Export small(Recording recording, Format format) {
        return new Export(recording, ExportOptions.of(format).withStyle(SMALL));
    }

    static Path write(Recording recording, Format format, Path folder) throws IOException {
        return small(recording, format)
                .write(folder.resolve("out." + format.extension()))
                .get(0);
    }

    static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    /** The share of pixels in which a channel differs by more than a tolerance. */
    static double shareUnlike(BufferedImage expected, BufferedImage actual, int tolerance) {
        int unlike = 0;
        for (int y = 0; y < expected.getHeight(); y++) {
            for (int x = 0; x < expected.getWidth(); x++) {
                int one = expected.getRGB(x, y);
                int other = actual.getRGB(x, y);
                boolean differs = false;
                for (int shift = 0; shift < 24; shift += 8) {
                    differs |= Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > tolerance;
                }
                unlike += differs ? 1 : 0;
            }
        }
        return (double) unlike / (expected.getWidth() * expected.getHeight());
    }
}
