package org.starstep.export;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.starstep.graph.Interruption;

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

    /** Writes articles as PDF, and some text files that belong with them. All appear, or none. */
    public static void writeTogether(Map<Path, Article> articles, Map<Path, String> texts, DoubleConsumer progress)
            throws IOException {
        List<Path> files = List.copyOf(articles.keySet());
        run(files.get(0), job -> {
            for (Path file : files) {
                DoubleConsumer share = done -> progress.accept((files.indexOf(file) + done) / files.size());
                job.output().makeFolderFor(file);
                Film pages = Pages.of(Objects.requireNonNull(articles.get(file)));
                PdfWriter.write(pages, PdfWriter.A4_SIDE, new Job(file, job.output(), share));
            }
            for (Map.Entry<Path, String> text : texts.entrySet()) {
                job.output().makeFolderFor(text.getKey());
                new Job(text.getKey(), job.output(), progress).writeText(out -> out.write(text.getValue()));
            }
        });
    }

    /** Writes a table's header and rows as CSV. */
    public static void writeCsv(Block.Table table, Path target) throws IOException {
        run(target, job -> job.writeText(out -> printCsv(table, out)));
    }

    /** The same, to a stream. */
    public static void printCsv(Block.Table table, Writer out) throws IOException {
        out.write(TableWriter.CSV.row(table.header()));
        for (List<String> row : table.rows()) {
            Interruption.check();
            out.write(TableWriter.CSV.row(row));
        }
    }

    private static void run(Path target, IOConsumer<Job> writing) throws IOException {
        Job.run(target, any -> true, done -> {}, writing);
    }
}
