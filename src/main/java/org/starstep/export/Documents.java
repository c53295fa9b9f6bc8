package org.starstep.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/**
 * Writes articles, figures and tables, over any file of the same name. If the writing fails or its thread is
 * interrupted, no file has changed.
 */
public final class Documents {
    private Documents() {}

    /** Writes an article as {@link Format#PDF} or {@link Format#HTML}. */
    public static void write(Article article, Format format, Path target) throws IOException {
        run(target, job -> {
            switch (format) {
                case PDF -> PdfWriter.write(Pages.of(article), PdfWriter.A4_SIDE, job);
                case HTML -> ArticleHtml.write(article, job);
                default -> throw new IllegalArgumentException("An article is written as PDF or HTML.");
            }
        });
    }

    /** Writes a figure as {@link Format#PNG}, {@link Format#SVG} or {@link Format#PDF}. */
    public static void write(Figure figure, PictureSize size, Format format, Path target) throws IOException {
        Film film = figure.film(size);
        run(target, job -> {
            switch (format) {
                case PNG -> PictureWriter.PNG.writeOne(film, job);
                case SVG -> PictureWriter.SVG.writeOne(film, job);
                case PDF -> PdfWriter.write(film, PdfWriter.SLIDE_SIDE, job);
                default -> throw new IllegalArgumentException("A figure is written as PNG, SVG or PDF.");
            }
        });
    }

    /** Writes a table's header and rows as CSV. */
    public static void writeCsv(Block.Table table, Path target) throws IOException {
        List<List<String>> rows = table.rows();
        run(
                target,
                job -> job.writeText(out -> {
                    out.write(TableWriter.CSV.row(table.header()));
                    job.repeat(rows.size(), index -> out.write(TableWriter.CSV.row(rows.get(index))));
                }));
    }

    private static void run(Path target, IOConsumer<Job> writing) throws IOException {
        Job.run(target, any -> true, done -> {}, writing);
    }
}
