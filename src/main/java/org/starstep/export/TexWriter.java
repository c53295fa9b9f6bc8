package org.starstep.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.starstep.render.Palette;

/** Writes a film as a LaTeX document of TikZ pictures. A map that is too large for shapes goes into PNG files beside it. */
final class TexWriter {
    // Beamer's 16:9 page of 160 by 90 millimetres, in TeX's points.
    private static final double PAGE_WIDTH = 455.244;
    private static final double PAGE_HEIGHT = 256.074;

    private final Film film;
    private final Job job;
    private final double unit;
    private final TikzSurface surface;
    private int images;

    private TexWriter(Film film, Job job, double mostHeight) {
        this.film = film;
        this.job = job;
        unit = Math.min(
                PAGE_WIDTH / film.size().width(), mostHeight / film.size().height());
        surface = new TikzSurface(unit, image -> Uncheck.apply(this::store, image));
    }

    static void writeFigure(Film film, Job job) throws IOException {
        job.writeText(new TexWriter(film, job, PAGE_WIDTH)::figure);
    }

    static void writeBeamer(Film film, Job job) throws IOException {
        job.writeText(new TexWriter(film, job, PAGE_HEIGHT)::beamer);
    }

    private void figure(Writer out) throws IOException {
        out.write("\\documentclass{article}\n");
        out.write(Outlines.format(
                "\\usepackage[paperwidth=%spt, paperheight=%spt, margin=0pt]{geometry}\n",
                film.size().width() * unit + 0.02, film.size().height() * unit + 0.02));
        out.write("""
                \\usepackage{tikz}
                \\pagestyle{empty}
                \\begin{document}
                \\noindent
                % To use the figure in another document, load tikz there and copy from \\begingroup to \\endgroup.
                \\begingroup
                """ + TikzSurface.MACROS);
        job.forEachShot(film, shot -> {
            String picture = surface.pictureOf(film.size().bounds(), shot::draw);
            out.write(surface.takeDefinitions() + picture);
        });
        out.write("\\endgroup\n\\end{document}\n");
    }

    /** Beamer reads a frame again for each overlay, so the pictures are defined outside it. */
    private void beamer(Writer out) throws IOException {
        out.write("""
                \\documentclass[aspectratio=169]{beamer}
                \\usepackage{tikz}
                \\setbeamertemplate{navigation symbols}{}
                \\begin{document}
                % To use the slides in another talk, load tikz there and copy from \\begingroup to \\endgroup.
                \\begingroup
                """ + TikzSurface.MACROS);
        job.repeat(film.length(), index -> {
            Film.Shot shot = film.shot(index);
            String picture = surface.pictureOf(film.size().bounds(), shot::draw);
            out.write("\n% " + shot.label() + "\n" + surface.takeDefinitions()
                    + "\\expandafter\\def\\csname StarstepOverlay" + (index + 1) + "\\endcsname{%\n" + picture + "}\n");
        });
        out.write("""

                \\definecolor{StarstepBackground}{HTML}{%s}
                \\setbeamercolor{background canvas}{bg=StarstepBackground}
                \\setbeamertemplate{background}{\\vbox to\\paperheight{\\vss\\hbox to\\paperwidth{\\hss
                  \\csname StarstepOverlay\\insertoverlaynumber\\endcsname\\hss}\\vss}}
                \\begin{frame}[plain]
                \\only<%s>{}
                \\end{frame}
                \\endgroup
                \\end{document}
                """.formatted(Palette.hex(film.palette().background()), film.length()));
    }

    private String store(BufferedImage image) throws IOException {
        String stem = FilenameUtils.getBaseName(job.target().toString()).replaceAll("[^A-Za-z0-9-]", "-");
        Path file = Numbering.numbered(job.target().resolveSibling(stem + "-map.png"), ++images, film.length());
        job.output().add(file, out -> PictureWriter.writePng(image, out));
        return String.valueOf(file.getFileName());
    }
}
