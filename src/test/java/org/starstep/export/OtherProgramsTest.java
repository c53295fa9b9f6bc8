package org.starstep.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.Programs;
import org.starstep.scenario.Recording;

/** Has poppler, FFmpeg, pdfLaTeX and Chromium read the exports, and compares what they show with our own pixels. */
@Tag("external")
class OtherProgramsTest {
    private static final Recording AWKWARD = Samples.titled(Samples.AWKWARD_TITLE);

    @TempDir
    Path folder;

    @Test
    void popplerShowsThePdf() throws Exception {
        Samples.write(AWKWARD, Format.PDF, folder);
        assertThat(run("pdfinfo out.pdf")).containsPattern("Pages: +18");
        assertThat(run("pdffonts out.pdf").lines().skip(2))
                .isNotEmpty()
                .allMatch(font -> font.matches("Inter.*Identity-H +yes.*"));
        assertThat(run("pdftoppm -png -f 9 -singlefile -scale-to 960 out.pdf shown"))
                .isEmpty();
        assertShows(AWKWARD, 9, 0.02);
    }

    @ParameterizedTest
    @CsvSource({"GIF,gif", "MP4,h264"})
    void ffmpegPlaysTheAnimation(Format format, String codec) throws Exception {
        Path file = Samples.write(AWKWARD, format, folder).getFileName();
        assertThat(run(
                        "ffprobe -v warning -count_frames -of csv=p=0 -show_entries stream=codec_name,width,height,nb_read_frames "
                                + file))
                .isEqualToIgnoringNewLines(codec + ",960,540,18");
        assertThat(run("ffmpeg -v error -i " + file + " -vf select=eq(n\\,17) -frames:v 1 shown.png"))
                .isEmpty();
        assertShows(AWKWARD, 18, 0.001);
    }

    @ParameterizedTest
    @CsvSource({"TIKZ,1", "BEAMER,18"})
    void latexSetsThePictures(Format format, int pages) throws Exception {
        Samples.write(AWKWARD, format, folder);
        assertThat(latex()).contains("(" + pages + " page");
        run("pdftoppm -png -f " + pages + " -singlefile -scale-to 960 out.pdf shown");
        assertShows(AWKWARD, 18, 0.05);
    }

    @ParameterizedTest
    @EnumSource(names = {"TIKZ", "LATEX_TABLE"})
    void latexTakesAnyTitle(Format format) throws Exception {
        Samples.write(Samples.titled("Поиск 迷路 ð 50%"), format, folder);
        assertThat(latex()).contains("(1 page");
        Samples.write(AWKWARD, format, folder);
        latex();
        assertThat(run("pdftotext out.pdf -")).contains("</script> & 50%", "=1+1");
    }

    @Test
    void latexIncludesAHugeMap() throws Exception {
        Recording field = Samples.field(300);
        Samples.write(field, Format.TIKZ, folder);
        latex();
        run("pdftoppm -png -singlefile -scale-to 960 out.pdf shown");
        assertShows(field, field.steps(), 0.05);
    }

    @Test
    void chromiumShowsTheSvg() throws Exception {
        chromium("--screenshot=shown.png", Samples.write(AWKWARD, Format.SVG, folder));
        assertShows(AWKWARD, 18, 0.02);
    }

    @Test
    void chromiumClicksThroughThePlayer() throws Exception {
        Path page = Samples.write(AWKWARD, Format.HTML, folder);
        Files.writeString(page, """
                <script>
                (async () => {
                  const seen = [];
                  for (const id of ["forward", "forward", "back", "last", "rewind", "play", "back"]) {
                    document.getElementById(id).click();
                    await new Promise((resume) => setTimeout(resume, 20000));
                    seen.push(document.getElementById("slider").getAttribute("aria-valuetext").split(" ")[1]);
                  }
                  document.body.dataset.seen = seen.join(" ");
                  document.body.style.height = "auto";
                  document.getElementById("picture").style = "position: fixed; top: 0; width: 960px; height: 540px";
                })();
                </script>
                """, StandardOpenOption.APPEND);
        assertThat(chromium("--virtual-time-budget=200000 --dump-dom --screenshot=shown.png", page))
                .contains("data-seen=\"2 3 2 18 1 18 17\"", "aria-live=\"polite\">Expand (3, 4).");
        assertShows(AWKWARD, 17, 0.02);
    }

    /** Programs smooth edges in their own ways, and LaTeX has its own font, so a share of the pixels may differ. */
    private void assertShows(Recording recording, int step, double shareOfEdges) throws IOException {
        ExportOptions still =
                ExportOptions.of(Format.PNG).withStyle(Samples.SMALL).withSteps(Steps.only(step));
        BufferedImage shown = ImageIO.read(folder.resolve("shown.png").toFile());
        assertThat(Samples.shareUnlike(new Export(recording, still).picture(0), shown, 64))
                .isLessThan(shareOfEdges);
        assertThat(Samples.shareUnlike(new Export(recording, still).picture(0), shown, 6))
                .isLessThan(0.13);
    }

    private String latex() throws Exception {
        return run("pdflatex -interaction=nonstopmode -halt-on-error out.tex");
    }

    private String chromium(String action, Path page) throws Exception {
        // Chromium does not start as root with its sandbox.
        String sandbox = System.getProperty("user.name").equals("root") ? " --no-sandbox" : "";
        return run("chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
                + " --disable-component-update --disable-sync --hide-scrollbars --user-data-dir=profile --window-size=1000,800"
                + sandbox + " " + action + " " + page.toUri());
    }

    private String run(String command) throws Exception {
        return Programs.run(folder, command.split(" ", -1));
    }
}
