package org.starstep.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.starstep.render.Theme;
import org.starstep.ui.WindowTestBase;

class ExportDialogTest extends WindowTestBase {
    @Test
    void theExportedPngIsWhatTheCanvasShows() throws IOException {
        keys(KeyCode.END);
        keys(KeyCode.LEFT);
        WritableImage canvas = fx(() -> window.canvas().snapshot(null, null));
        click("#export");
        fillIn("#export-size", (int) canvas.getWidth() + "x" + (int) canvas.getHeight());
        fillIn(
                "#export-scale",
                Double.toString(
                        fx(() -> lookup("#export").queryButton().getFont().getSize()) / 14));
        Stream.of("#export-title", "#export-narration", "#export-open-set").forEach(this::click);
        BufferedImage exported = ImageIO.read(exportTo("step.png").toFile());
        int unlike = 0;
        for (int y = 0; y < canvas.getHeight(); y++) {
            for (int x = 0; x < canvas.getWidth(); x++) {
                unlike += exported.getRGB(x, y) == canvas.getPixelReader().getArgb(x, y) ? 0 : 1;
            }
        }
        assertThat(unlike).isZero();
    }

    @Test
    void thePreviewFollowsTheChoices() {
        keys(KeyCode.SHORTCUT, KeyCode.E);
        awaitPreviewIn(Theme.LIGHT);
        pick("#export-theme", "Dark");
        awaitPreviewIn(Theme.DARK);
        pick("#export-format", "MD: Markdown table");
        TextArea table = lookup("#export-table").query();
        await(() -> table.getText().contains("| 18 | (4, 4) | 8 | 0 | 8 |"));
    }

    @Test
    void aRangeIsSampledAndTheUserIsTold() throws IOException {
        menu("File", "export");
        pick("#export-format", "PDF: Slides");
        pick("#export-steps", "A range");
        fillIn("#export-first", "3");
        fillIn("#export-most", "5");
        assertThat(text("#export-summary")).contains("5 pages", "16 steps are sampled to 5");
        try (PDDocument pdf = Loader.loadPDF(exportTo("slides.pdf").toFile())) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(5);
        }
        assertThat(text("#notice")).contains("slides.pdf", "sampled to 5");
    }

    @Test
    void aBadChoiceIsExplainedAndCannotBeExported() {
        click("#export");
        fillIn("#export-step", "99");
        assertThat(text("#export-summary")).isEqualTo("There is no step 99: the search has 18 steps.");
        assertThat(lookup("#export-confirm").queryButton().isDisabled()).isTrue();
        fillIn("#export-step", "9");
        click("#export-confirm");
        assertThat(lookup("#export-confirm").tryQuery())
                .as("without a file, the dialog stays")
                .isPresent();
    }

    @Test
    void aHiddenFieldDoesNotHoldBackTheTableOfAComparison() throws IOException {
        click("#compare");
        click("#export");
        pick("#export-format", "PDF: Slides");
        fillIn("#export-every", "x");
        pick("#export-format", "MD: Markdown table");
        assertThat(lookup("#export-confirm").queryButton().isDisabled()).isFalse();
        assertThat(exportTo("table.md")).content().contains("Dijkstra");
    }

    @Test
    void itAsksBeforeItOverwritesANumberedFile() throws IOException {
        Path old = Files.writeString(folder.resolve("step-007.svg"), "old");
        exportSeriesAndAnswer("Cancel");
        assertThat(old).hasContent("old");
        assertThat(folder.resolve("step-001.svg")).doesNotExist();
        exportSeriesAndAnswer("Replace");
        await(() -> lookup("Exported 18 files.").tryQuery().isPresent());
        assertThat(old).content().contains("Step 7 of 18");
    }

    @Test
    void aLongExportShowsProgressAndCanBeCancelled() throws IOException {
        Path videos = Files.createDirectory(folder.resolve("videos"));
        openFile(Path.of("maps/caves.grid"));
        click("#export");
        pick("#export-format", "MP4: Video");
        fillIn("#export-size", "3840x2160");
        picks.add(videos.resolve("caves.mp4"));
        clickOn("#export-confirm");
        await(() -> window.workspace().jobs().slow().stream().anyMatch(job -> job.getProgress() > 0));
        click("#cancel-job");
        await(() -> Objects.requireNonNull(videos.toFile().list()).length == 0);
        assertThat(text("#notice")).isEqualTo("The export was cancelled.");
    }

    private void exportSeriesAndAnswer(String answer) {
        click("#export");
        pick("#export-format", "SVG: Numbered vector pictures");
        picks.add(folder.resolve("step.svg"));
        clickOn("#export-confirm");
        await(() -> lookup("Replace").tryQuery().isPresent());
        click(answer);
    }

    private Path exportTo(String name) {
        picks.add(folder.resolve(name));
        clickOn("#export-confirm");
        await(() -> lookup("#notice").tryQuery().isPresent());
        return folder.resolve(name);
    }

    private void awaitPreviewIn(Theme theme) {
        ImageView preview = lookup("#export-picture").query();
        await(() -> preview.getImage() != null
                && preview.getImage().getPixelReader().getArgb(4, 4)
                        == theme.palette().background());
    }
}
