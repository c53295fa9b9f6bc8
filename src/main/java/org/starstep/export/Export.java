package org.starstep.export;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.starstep.explain.Words;
import org.starstep.render.Java2dSurface;
import org.starstep.render.Panes;
import org.starstep.render.PixelSurface;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;

/**
 * An export of a recording, ready to be previewed or written. It never changes, so threads may share it.
 *
 * <pre>{@code
 * new Export(scenario.record(), ExportOptions.of(Format.GIF)).write(Path.of("search.gif"));
 * }</pre>
 */
public final class Export {
    /** TeX is slow with more shapes than this in a picture, and runs out of memory with many such pictures. */
    private static final int MOST_TEX_CELLS = 1500;

    private static final int MOST_ON_A_SHEET = 400;
    private static final int PREVIEW_ROWS = 40;

    private final Exhibit exhibit;
    private final Recording recording;
    private final ExportOptions options;
    private final Format format;
    private final int[] steps;

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if the options do not suit the search. */
    public Export(Recording recording, ExportOptions options) {
        this(Exhibit.of(recording), options);
    }

    /** The same for a comparison, or with an overlay. */
    public Export(Exhibit exhibit, ExportOptions options) {
        this.exhibit = exhibit;
        recording = exhibit.recording();
        this.options = options;
        format = options.format();
        steps = options.steps().pick(recording.steps());
        Comparison comparison = exhibit.comparison();
        int panes = comparison == null ? Panes.LEAST : comparison.recordings().size();
        if (!format.isTable() && (panes < Panes.LEAST || panes > Panes.MOST)) {
            throw new IllegalArgumentException("A picture compares two to four series, not " + panes + ".");
        }
        if (format.isStill() && steps.length > 1) {
            throw new IllegalArgumentException("This format shows one step.");
        }
        if (format == Format.CONTACT_SHEET && steps.length > MOST_ON_A_SHEET) {
            throw new IllegalArgumentException("A contact sheet holds up to " + MOST_ON_A_SHEET + " steps.");
        }
    }

    public Format format() {
        return format;
    }

    /** The number of steps that are shown. */
    public int stepCount() {
        return steps.length;
    }

    /** The number of pictures or pages. */
    public int pictureCount() {
        return (steps.length + stepsPerPicture() - 1) / stepsPerPicture();
    }

    /** Whether it is the table of a comparison, which has a row for each search and none for a step. */
    public boolean isSummary() {
        return format.isTable() && exhibit.isComparison();
    }

    /** What it holds, such as "18 steps". */
    public String contents() {
        return isSummary() ? "the comparison’s table" : Words.counted(steps.length, "step");
    }

    /** Whether some of the steps that were asked for are left out. */
    public boolean isSampled() {
        return !isSummary() && options.steps().wanted(recording.steps()) > steps.length;
    }

    /** What the user must be told: where the export differs from what was asked for. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>();
        int wanted = options.steps().wanted(recording.steps());
        if (isSampled()) {
            notices.add(Words.number(wanted) + " steps are sampled to " + Words.number(steps.length)
                    + ", with the first and the last.");
        }
        if (!style().size().equals(options.style().size()) && format == Format.MP4) {
            notices.add("A video's sides are even, so its size is " + style().size() + ".");
        }
        if (!recording.isComplete()) {
            notices.add(
                    "The recording ends at step " + Words.number(recording.steps()) + ", because its memory is full.");
        }
        return notices;
    }

    /** A picture or page, counted from 0, as it is written. */
    public BufferedImage picture(int index) {
        Film film = film();
        PixelSurface pixels = film.newPixels();
        film.shot(index).draw(pixels);
        return pixels.image();
    }

    /** The same, scaled to fit a box, and in memory that follows the box. */
    public PixelSurface preview(int index, int mostWidth, int mostHeight) {
        Film film = film();
        PictureSize size = film.size();
        double scale = Math.min((double) mostWidth / size.width(), (double) mostHeight / size.height());
        PixelSurface pixels = new PixelSurface((int) (size.width() * scale), (int) (size.height() * scale));
        Graphics2D graphics = pixels.image().createGraphics();
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        film.shot(index).draw(new Java2dSurface(graphics));
        return pixels;
    }

    /** The beginning of a table, as it is written. */
    public String tablePreview() {
        return TableWriter.of(format).beginning(table(), PREVIEW_ROWS);
    }

    /** Writes the export, over any file of the same name. */
    public List<Path> write(Path target) throws IOException {
        return write(target, any -> true, done -> {});
    }

    /**
     * Writes the export, and returns its files. If it fails or its thread is interrupted, no file has changed.
     *
     * @param target for a numbered series, a name as {@link Numbering} takes it
     * @param progress is told the share that is done
     * @throws FileAlreadyExistsException if a file is in the way and may not be overwritten
     * @throws CancellationException if the thread is interrupted
     */
    public List<Path> write(Path target, Predicate<Path> mayOverwrite, DoubleConsumer progress) throws IOException {
        return Job.run(target, mayOverwrite, progress, this::write);
    }

    private void write(Job job) throws IOException {
        switch (format) {
            case PNG, CONTACT_SHEET -> PictureWriter.PNG.writeOne(film(), job);
            case PNG_SERIES -> PictureWriter.PNG.writeEach(film(), job);
            case SVG -> PictureWriter.SVG.writeOne(film(), job);
            case SVG_SERIES -> PictureWriter.SVG.writeEach(film(), job);
            case GIF -> GifWriter.write(film(), options.fps(), job);
            case MP4 -> Mp4Writer.write(film(), options.fps(), job);
            case HTML -> HtmlWriter.write(film(), options.fps(), job);
            case PDF -> PdfWriter.write(film(), PdfWriter.SLIDE_SIDE, job);
            case HANDOUT -> PdfWriter.write(film(), PdfWriter.A4_SIDE, job);
            case TIKZ -> TexWriter.writeFigure(film(), job);
            case BEAMER -> TexWriter.writeBeamer(film(), job);
            case CSV, MARKDOWN, LATEX_TABLE -> TableWriter.of(format).write(table(), job);
        }
    }

    private TraceTable table() {
        return TraceTable.of(exhibit, steps, notices());
    }

    private Film film() {
        return switch (format) {
            case CONTACT_SHEET, HANDOUT -> new Sheets(exhibit, steps, style(), stepsPerPicture());
            case TIKZ, BEAMER -> new Slides(exhibit, steps, style(), MOST_TEX_CELLS);
            default -> new Slides(exhibit, steps, style(), Integer.MAX_VALUE);
        };
    }

    private int stepsPerPicture() {
        return switch (format) {
            case CONTACT_SHEET -> steps.length;
            case HANDOUT -> options.perPage();
            default -> 1;
        };
    }

    private Style style() {
        Style style = options.style();
        return switch (format) {
            case HANDOUT -> style.withSize(Sheets.A4);
            case MP4 ->
                style.withSize(
                        new PictureSize(style.size().width() & ~1, style.size().height() & ~1));
            default -> style;
        };
    }
}
