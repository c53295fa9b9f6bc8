package org.starstep.export;

import java.io.IOException;
import org.apache.pdfbox.io.IOUtils;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/** Writes a film as a PDF with one page for each frame. */
final class PdfWriter {
    /** The longer side of a slide program's 16:9 page, in points. */
    static final float SLIDE_SIDE = 960;

    static final float A4_SIDE = PDRectangle.A4.getHeight();

    private PdfWriter() {}

    static void write(Film film, float longerSide, Job job) throws IOException {
        float scale = longerSide / Math.max(film.size().width(), film.size().height());
        PDRectangle paper =
                new PDRectangle(film.size().width() * scale, film.size().height() * scale);
        job.write(out -> {
            try (PDDocument document = new PDDocument(IOUtils.createTempFileOnlyStreamCache())) {
                document.getDocumentInformation().setTitle(film.title());
                document.getDocumentInformation().setCreator("Starstep");
                PdfParts parts = new PdfParts(document);
                job.forEachShot(film, shot -> {
                    PDPage page = new PDPage(paper);
                    document.addPage(page);
                    try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                        content.transform(new Matrix(scale, 0, 0, -scale, 0, paper.getHeight()));
                        shot.draw(new PdfSurface(parts, content));
                    }
                });
                document.save(out);
            }
        });
    }
}
