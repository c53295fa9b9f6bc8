package org.starstep.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.starstep.explain.Prose;

class ArticleTest {
    @TempDir
    Path folder;

    private List<String> pages(List<Block> blocks) throws IOException {
        Path file = folder.resolve("a.pdf");
        Documents.write(new Article("Title", "", blocks), Format.PDF, file);
        List<String> pages = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            PDFTextStripper reader = new PDFTextStripper();
            reader.setLineSeparator("\n");
            for (int page = 1; page <= document.getNumberOfPages(); page++) {
                reader.setStartPage(page);
                reader.setEndPage(page);
                pages.add(reader.getText(document));
            }
        }
        return pages;
    }

    @Test
    void aLongTableLosesNoRowAndRepeatsItsHeader() throws IOException {
        List<List<String>> rows = IntStream.range(0, 120)
                .mapToObj(row -> List.of("row" + row, String.valueOf(row * row)))
                .toList();
        List<String> pages = pages(List.of(new Block.Table(Prose.EMPTY, List.of("Name", "Square"), rows, 1)));
        assertThat(pages).hasSize(3).allMatch(page -> page.contains("Name Square") && page.contains(" of 3"));
        assertThat(String.join("", pages))
                .containsSubsequence(
                        rows.stream().map(row -> String.join(" ", row) + "\n").toList());
    }

    @Test
    void aHeadingStaysWithItsText() throws IOException {
        List<Block> blocks = new ArrayList<>();
        for (int section = 0; section < 60; section++) {
            blocks.add(new Block.Heading(1, "Heading " + section + "."));
            blocks.add(new Block.Text(Prose.of("Text {}. {}", section, "word ".repeat(7 * (section % 9)))));
        }
        assertThat(pages(blocks)).hasSizeGreaterThan(3).allSatisfy(page -> {
            for (int section = 0; section < 60; section++) {
                assertThat(page.contains("Heading " + section + ".")).isEqualTo(page.contains("Text " + section + "."));
            }
        });
    }

    @Test
    void aBreakBeginsOnePageAndNoEmptyOne() throws IOException {
        Block pageBreak = new Block.PageBreak();
        assertThat(pages(List.of(pageBreak, pageBreak, new Block.Text(Prose.of("Key")), pageBreak)))
                .hasSize(2)
                .last()
                .asString()
                .startsWith("Key");
    }

    @Test
    void aBrokenCommandIsTheSameToAShell() throws IOException {
        String command = "starstep lab --series \"heuristic=" + "dx+".repeat(70) + "dy\"" + " --seed 1".repeat(12);
        assertThat(pages(List.of(new Block.Command(command))).get(0).replace("\\\n", ""))
                .contains(command);
    }

    @Test
    void aCancelledArticleLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.pdf"), "old");
        Figure figure = new Figure(
                "", 100, 100, (surface, bounds, scale) -> Thread.currentThread().interrupt());
        Article article = new Article("Title", "", List.of(new Block.Picture(figure, Prose.EMPTY)));
        assertThatThrownBy(() -> Documents.write(article, Format.PDF, file)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.pdf");
    }
}
