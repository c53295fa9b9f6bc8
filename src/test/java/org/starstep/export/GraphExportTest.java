package org.starstep.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.starstep.Graphs;
import org.starstep.render.Theme;
import org.starstep.scenario.Recording;

class GraphExportTest {
    /** It has no positions, and names that mean something to each format or that our fonts lack. */
    private static final Recording AWKWARD = Graphs.parse("""
                    digraph { start="=1+1"; goal="</script> & 50% _x_";
                      "=1+1" -> "a\\\\b {c}" -> "</script> & 50% _x_" [weight=2.5];
                      "=1+1" -> Timișoara -> 東京 -> 東京 }""").record();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(value = Format.class, mode = EnumSource.Mode.MATCH_NONE, names = ".*SERIES")
    void everyFormatTakesAGraphWhoseNamesStayText(Format format) throws IOException {
        String content = new String(Files.readAllBytes(Samples.write(AWKWARD, format, folder)), StandardCharsets.UTF_8);

        assertThat(content).hasSizeGreaterThan(200);
        if (format == Format.CSV) {
            assertThat(content).contains("2,'=1+1,0,0,0,Timișoara: 1; a\\b {c}: 2.5");
        } else {
            assertThat(content).doesNotContain("</script> &");
        }
    }

    @Test
    void aNodeNamedLikeAColumnIsNotSetAsAVariable() throws IOException {
        Recording search =
                Graphs.parse("digraph { start=s; goal=t; s -> h -> t }").record();
        Style tableOnly = new Style(Samples.SMALL.size(), Theme.LIGHT, Set.of(Part.OPEN_SET), Style.AUTOMATIC);
        Path file = folder.resolve("out.tex");

        new Export(
                        search,
                        ExportOptions.of(Format.TIKZ).withSteps(Steps.only(2)).withStyle(tableOnly))
                .write(file);

        assertThat(Files.readString(file)).containsOnlyOnce("\\slshape h}");
    }

    @Tag("external")
    @ParameterizedTest
    @EnumSource(names = {"TIKZ", "BEAMER", "LATEX_TABLE"})
    void latexSetsItsNames(Format format) throws Exception {
        Path file = Samples.write(AWKWARD, format, folder);
        Process latex = new ProcessBuilder("pdflatex", "-interaction=batchmode", file.toString())
                .directory(folder.toFile())
                .start();

        assertThat(latex.waitFor()).isZero();
    }
}
