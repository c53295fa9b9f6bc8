package org.starstep.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.starstep.export.PictureSize;
import org.starstep.render.Palette;
import org.starstep.render.Theme;

class LabFileTest {
    private static final Results PRUNING = Lab.run(Preset.PRUNING.experiment());
    private static final Palette LIGHT = Theme.LIGHT.palette();

    @TempDir
    Path folder;

    private Path write(LabFile kind, Results results, LabFile.Options options) throws IOException {
        Path file = folder.resolve("out." + kind.extension());
        kind.write(results, options, file);
        return file;
    }

    private static String textOf(Path pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            return new PDFTextStripper().getText(document).replaceAll("\\s+", " ");
        }
    }

    @Test
    void theReportHasEveryPartInOrder() throws IOException {
        assertThat(textOf(write(LabFile.REPORT_PDF, PRUNING, LabFile.Options.USUAL)))
                .containsSubsequence(
                        "Open field: cells expanded against distance",
                        "1. Settings",
                        "2. Method",
                        "3. Observations",
                        "70 70 9,801 10,083 10,084 1,000",
                        "4. Charts",
                        "y = 160D − 2,399",
                        "5. Worked calculation",
                        "(7 × 1,568,280 − 280 × 28,007) / 19,600 = 160",
                        "√(672,000 × 7 / 19,600) ≈ 15.4919",
                        "6. Fit and uncertainty",
                        "Dijkstra 160 ± 15.49 −2,399 ± 692.82 0.9552",
                        "7. Reproducing it",
                        "--series \"algorithm=dijkstra\"");
    }

    @Test
    void aTitleAndANameStayText() throws IOException {
        LabFile.Options options =
                new LabFile.Options(ChartView.FIT, PictureSize.SLIDE, Theme.DARK, "<b>_A_ {} & B</b>", "Zoë\n迷宮");
        assertThat(write(LabFile.REPORT_HTML, PRUNING, options))
                .content(UTF_8)
                .contains("<h1>&lt;b&gt;_A_ {} &amp; B&lt;/b&gt;</h1>", "Zoë 迷宮", "<td class=\"number\">9,801</td>")
                .doesNotContain("<b>", "src=\"http");
        assertThat(textOf(write(LabFile.REPORT_PDF, PRUNING, options))).contains("<b>_A_ {} & B</b>");
    }

    @Test
    void theCsvHasARowForEachRunWithNumbersThatStayNumbers() throws IOException {
        String text = Files.readString(write(LabFile.CSV, PRUNING, LabFile.Options.USUAL));
        List<CSVRecord> rows = CSVParser.parse(
                        text, CSVFormat.RFC4180.builder().setHeader().get())
                .getRecords();
        assertThat(rows).hasSize(14);
        assertThat(rows.get(3).toMap())
                .containsEntry("series", "Dijkstra")
                .containsEntry("distance", "40")
                .containsEntry("expanded", "3201")
                .containsEntry("residual", "-800");
    }

    @Test
    void theChartIsTheSameInEachFormatAndAPointIsWhereItIsDrawn() throws Exception {
        PictureSize size = new PictureSize(880, 495);
        LabFile.Options options = new LabFile.Options(ChartView.LOG_LOG, size, Theme.LIGHT, "", "");
        BufferedImage picture =
                ImageIO.read(write(LabFile.CHART_PNG, PRUNING, options).toFile());
        Chart chart = new Chart(PRUNING, ChartView.LOG_LOG);
        ChartPainter painter = new ChartPainter(chart, LIGHT, new Rectangle(880, 495), 1);
        assertThat(chart.points()).hasSize(14).allSatisfy(point -> {
            Point2D at = painter.placeOf(point);
            assertThat(picture.getRGB((int) at.getX(), (int) at.getY() + 3))
                    .isEqualTo(new Marker(point.curve().index(), LIGHT).colour());
            assertThat(painter.pointAt(at.getX() + 4, at.getY() - 4, 0)).contains(point);
        });
        assertThat(painter.pointAt(2, 2, 0)).isEmpty();
        assertThat(textOf(write(LabFile.CHART_PDF, PRUNING, options))).contains("Dijkstra exponent 2", "Distance D");
        Path svg = write(LabFile.CHART_SVG, PRUNING, options);
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(svg.toFile())
                        .getDocumentElement()
                        .getTagName())
                .isEqualTo("svg");
        assertThat(svg).content(UTF_8).contains("aria-label='Distance D'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CORRIDOR | 0        | EXPANDED | 0          | ''
            CORRIDOR | 5,6      | REOPENED | -2         | ''
            CORRIDOR | 5,6,7    | RELAXED  | 1000000000 | ''
            RANDOM   | 5,6,7    | MAX_OPEN |            | max-expansions=0
            RANDOM   | 0,4,9,12 | OPEN_OPS | 0.001      | max-expansions=12
            """)
    void oddResultsAreWrittenInWordsToo(MapLayout layout, String distances, Count count, Double expected, String series)
            throws IOException {
        Results results = Lab.run(Experiments.of(layout, distances, count, expected, series));
        assertThat(textOf(write(LabFile.REPORT_PDF, results, LabFile.Options.USUAL)))
                .contains("Fit and uncertainty")
                .doesNotContain("NaN", "Infinity", "∞");
    }
}
