package org.starstep.bench;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.starstep.Main;
import org.starstep.export.Export;
import org.starstep.export.ExportOptions;
import org.starstep.export.Format;
import org.starstep.export.PictureSize;
import org.starstep.export.Steps;
import org.starstep.export.Style;
import org.starstep.grid.Cell;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;

/**
 * Compares our GIF with the same frames written whole through ImageIO's defaults, and exports 2,000 frames of a large map
 * in a small heap. Its argument is a folder with Moving AI's {@code Berlin_0_1024.map}.
 */
public final class ExportReport {
    private static final Style HD = Style.SLIDE.withSize(new PictureSize(1280, 720));
    private static final int FRAMES = 200;
    private static final int MANY_FRAMES = 2000;

    // The ends of the longest query in the map's scenario file.
    private static final Cell START = new Cell(19, 3);
    private static final Cell GOAL = new Cell(1005, 1002);

    private static final int ROUNDS = 3;

    private ExportReport() {}

    public static void main(String[] args) throws Exception {
        Path berlin = Path.of(args.length > 0 ? args[0] : "").resolve("Berlin_0_1024.map");
        Path folder = Files.createTempDirectory("starstep-bench");
        try {
            System.out.println("| map | ours | ImageIO | times as fast | ours | ImageIO | share of the size |");
            for (String name : List.of("rooms", "caves")) {
                Scenario scenario =
                        MapFiles.read(Path.of("maps", name + ".grid")).scenario();
                compareGifs(name, scenario.record(), folder.resolve("out.gif"));
            }
            if (Files.exists(berlin)) {
                for (String extension : List.of("gif", "pdf", "html", "mp4")) {
                    exportInSmallHeap(berlin, folder.resolve("berlin." + extension));
                }
            } else {
                System.out.println("For the heap check, give -Dmaps=FOLDER with Berlin_0_1024.map.");
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Our time includes drawing the frames, and ImageIO's does not. Each is the best of rounds that alternate. */
    private static void compareGifs(String name, Recording recording, Path file) throws IOException {
        ExportOptions options = ExportOptions.of(Format.GIF).withStyle(HD).withSteps(new Steps(1, FRAMES, 1, FRAMES));
        Export export = new Export(recording, options);
        double ours = Double.MAX_VALUE;
        double theirs = Double.MAX_VALUE;
        long ourBytes = 0;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            export.write(file);
            ours = Math.min(ours, (System.nanoTime() - start) / 1e9);
            ourBytes = Files.size(file);
            theirs = Math.min(theirs, writeWhole(export, file));
        }
        long theirBytes = Files.size(file);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f s | %.2f s | %.1f | %.2f MB | %.2f MB | %.2f |%n",
                name,
                ours,
                theirs,
                theirs / ours,
                ourBytes / 1e6,
                theirBytes / 1e6,
                (double) ourBytes / theirBytes);
    }

    /** Returns the seconds spent in the encoder. */
    private static double writeWhole(Export export, Path file) throws IOException {
        Files.delete(file);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        BufferedImage frame = new BufferedImage(HD.size().width(), HD.size().height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = frame.createGraphics();
        long nanos = 0;
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int index = 0; index < export.pictureCount(); index++) {
                graphics.drawImage(export.picture(index), 0, 0, null);
                long start = System.nanoTime();
                writer.writeToSequence(new IIOImage(frame, null, null), null);
                nanos += System.nanoTime() - start;
            }
            writer.endWriteSequence();
        }
        return nanos / 1e9;
    }

    /** Runs the command line in a process of its own. */
    private static void exportInSmallHeap(Path map, Path file) throws Exception {
        Scenario query = MapFiles.read(map).withEndsPlaced().scenario().withEnds(START, GOAL);
        int steps =
                new Export(query.record(), ExportOptions.of(Format.GIF).withSteps(Steps.all(MANY_FRAMES))).stepCount();
        int status = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-classpath",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "export",
                        map.toString(),
                        "--start=" + query.start().x() + "," + query.start().y(),
                        "--goal=" + query.goal().x() + "," + query.goal().y(),
                        "--frames=" + MANY_FRAMES,
                        "--output=" + file)
                .inheritIO()
                .start()
                .waitFor();
        if (status != 0) {
            throw new IllegalStateException("The export to " + file.getFileName() + " failed.");
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %d frames in a 512 MB heap, %.1f MB%n",
                file.getFileName(),
                steps,
                Files.size(file) / 1e6);
        Files.delete(file);
    }
}
