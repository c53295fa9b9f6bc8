package org.starstep.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.io.MapFileException;
import org.starstep.render.Theme;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Settings;
import org.w3c.dom.Document;

class FormatsTest {
    @TempDir
    Path folder;

    @Test
    void aPngIsThePreview() throws IOException {
        BufferedImage written = ImageIO.read(
                Samples.write(Samples.WALKTHROUGH, Format.PNG, folder).toFile());
        BufferedImage preview = Samples.small(Samples.WALKTHROUGH, Format.PNG).picture(0);
        assertThat(Samples.shareUnlike(preview, written, 0)).isZero();
    }

    @Test
    void aSeriesIsNumberedByStep() throws IOException {
        ExportOptions options =
                ExportOptions.of(Format.PNG_SERIES).withStyle(Samples.SMALL).withSteps(new Steps(9, 18, 5, 9));
        new Export(Samples.WALKTHROUGH, options).write(folder.resolve("new/50%-%02d.png"));
        assertThat(Samples.namesIn(folder.resolve("new"))).containsExactly("50%-09.png", "50%-14.png", "50%-18.png");
    }

    @Test
    void aGifShowsEachStepWithOnePaletteLoopsAndHoldsItsEnd() throws IOException {
        Path file = Samples.write(Samples.WALKTHROUGH, Format.GIF, folder);
        Export export = Samples.small(Samples.WALKTHROUGH, Format.GIF);
        BufferedImage screen = new BufferedImage(960, 540, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = screen.createGraphics();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(18);
            for (int index = 0; index < 18; index++) {
                IIOMetadataNode frame =
                        (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
                graphics.drawImage(
                        reader.read(index),
                        number(frame, "ImageDescriptor", "imageLeftPosition"),
                        number(frame, "ImageDescriptor", "imageTopPosition"),
                        null);
                assertThat(Samples.shareUnlike(export.picture(index), screen, 1))
                        .isLessThan(0.05);
                assertThat(Samples.shareUnlike(export.picture(index), screen, 32))
                        .isZero();
                assertThat(frame.getElementsByTagName("LocalColorTable").getLength())
                        .isZero();
                assertThat(frame.getElementsByTagName("ApplicationExtension").getLength())
                        .isEqualTo(index == 0 ? 1 : 0);
                assertThat(number(frame, "GraphicControlExtension", "delayTime"))
                        .isEqualTo(index == 17 ? 400 : 100);
            }
        }
    }

    private static int number(IIOMetadataNode frame, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) frame.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }

    @Test
    void aPdfHasAPageForEachStepWithRealText() throws IOException {
        Path file = Samples.write(Samples.titled(Samples.AWKWARD_TITLE), Format.PDF, folder);
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(18);
            assertThat(pdf.getDocumentInformation().getTitle()).isEqualTo(Samples.AWKWARD_TITLE);
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains("</script> & 50% _x_ =1+1", "Step 7 of 18", "Expand (4, 1)");
        }
    }

    @Test
    void aHandoutHasSixStepsOnAnA4Page() throws IOException {
        try (PDDocument pdf = Loader.loadPDF(
                Samples.write(Samples.WALKTHROUGH, Format.HANDOUT, folder).toFile())) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(3);
            assertThat(pdf.getPage(0).getMediaBox().getWidth()).isBetween(595f, 596f);
            assertThat(new PDFTextStripper().getText(pdf)).contains("Step 1.", "Step 18.", "Page 3 of 3");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ASTAR, Open set, f",
        "DIJKSTRA, Open set, g",
        "GREEDY, Open set, h",
        "BFS, Queue, depth",
        "IDA, Stack, f",
        "LPA, Open set, key"
    })
    void aHandoutNamesTheValueThatItListsForOpenCells(Algorithm algorithm, String set, String value)
            throws IOException {
        Recording search = Samples.WALKTHROUGH
                .scenario()
                .with(Settings.ALGORITHM, algorithm)
                .record();

        try (PDDocument pdf =
                Loader.loadPDF(Samples.write(search, Format.HANDOUT, folder).toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains(set + ", with " + value + ":");
        }
    }

    @Test
    void anSvgNeedsNoFontAndKeepsItsTitleAsText() throws Exception {
        Path file = Samples.write(Samples.titled(Samples.AWKWARD_TITLE + " 迷路"), Format.SVG, folder);
        Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).isEqualTo(Samples.AWKWARD_TITLE + " 迷路");
        assertThat(Files.readString(file)).doesNotContain("<text", "<image", "font");
    }

    @Test
    void aHugeMapGoesIntoVectorFilesAsAnImage() throws Exception {
        Recording field = Samples.field(300);
        assertThat(Files.readString(Samples.write(field, Format.SVG, folder)))
                .containsOnlyOnce("<image")
                .hasSizeLessThan(200_000);
        assertThat(Samples.small(field, Format.TIKZ).write(folder.resolve("my map.tex")))
                .containsExactly(folder.resolve("my-map-map-001.png"), folder.resolve("my map.tex"));
    }

    @Test
    void thePlayerIsOneFileThatNoTitleCanBreak() throws IOException {
        String page = Files.readString(Samples.write(Samples.titled(Samples.AWKWARD_TITLE), Format.HTML, folder));
        assertThat(page.split("</script>", -1)).hasSize(3);
        assertThat(page)
                .contains("<title>&lt;/script&gt; &amp; 50%", "Step 18 of 18")
                .doesNotContain("<!--", "http");
    }

    @Test
    void theTableTracesTheSearch() throws IOException {
        String text = Files.readString(Samples.write(Samples.WALKTHROUGH, Format.CSV, folder));
        List<CSVRecord> rows = CSVFormat.RFC4180.parse(new StringReader(text)).getRecords();
        assertThat(rows).hasSize(19);
        assertThat(rows.get(1)).containsExactly("1", "", "", "", "", "(0, 0): 8");
        assertThat(rows.get(9))
                .containsExactly("9", "(3, 2)", "5", "3", "8", "(2, 1): 8; (1, 1): 8; (0, 1): 8; (2, 2): 10");
        assertThat(rows.get(18)).startsWith("18", "(4, 4)", "8", "0", "8");
    }

    @Test
    void aCellOfATableStaysText() {
        List<String> cells = List.of("=1+1", "@a|b", "_x_ <b> 50%");
        assertThat(TableWriter.CSV.row(cells)).isEqualTo("'=1+1,'@a|b,_x_ <b> 50%\r\n");
        assertThat(TableWriter.MARKDOWN.row(cells)).isEqualTo("| =1+1 | \\@a\\|b | \\_x\\_ \\<b\\> 50% |\n");
        assertThat(TableWriter.LATEX.row(cells)).contains("\\_x\\_ \\textless{}b\\textgreater{} 50\\%");
    }

    @Test
    void aLongRunIsSampledAndSaysSo() throws MapFileException {
        Export export = Samples.small(Samples.field(40), Format.GIF);
        assertThat(export.stepCount()).isEqualTo(200);
        assertThat(export.notices()).containsExactly("1,601 steps are sampled to 200, with the first and the last.");
    }

    @ParameterizedTest
    @EnumSource(Part.class)
    void eachPartCanBeLeftOutOrAdded(Part part) {
        Set<Part> parts = Part.usual();
        if (!parts.remove(part)) {
            parts.add(part);
        }
        ExportOptions options = ExportOptions.of(Format.PNG)
                .withStyle(new Style(Samples.SMALL.size(), Theme.LIGHT, parts, Style.AUTOMATIC));
        BufferedImage whole = Samples.small(Samples.WALKTHROUGH, Format.PNG).picture(0);
        assertThat(Samples.shareUnlike(whole, new Export(Samples.WALKTHROUGH, options).picture(0), 32))
                .isGreaterThan(0.001);
    }

    @ParameterizedTest
    @CsvSource({"120,120", "120,2000", "2000,120", "333,777"})
    void anyShapeOfPictureIsFilled(int width, int height) {
        for (Format format : List.of(Format.PNG, Format.CONTACT_SHEET)) {
            ExportOptions options =
                    ExportOptions.of(format).withStyle(Style.SLIDE.withSize(new PictureSize(width, height)));
            int[] pixels =
                    new Export(Samples.WALKTHROUGH, options).picture(0).getRGB(0, 0, width, height, null, 0, width);
            assertThat(Arrays.stream(pixels)
                            .filter(pixel -> pixel >>> 24 != 0xFF)
                            .count())
                    .isZero();
        }
    }
}
