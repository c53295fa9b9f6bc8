package org.starstep.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonFileTest {
    private static final String BEGINNING = "# Mine\n\n## One\n\n```setup\nmap: walkthrough\n";

    @TempDir
    Path folder;

    private Lesson read(String text) throws IOException {
        return Lessons.read(Files.writeString(folder.resolve("mine.md"), text));
    }

    @Test
    void theExampleOfTheManualOpens() throws IOException {
        String manual = Files.readString(Path.of("docs/teaching.md")).replace("\r\n", "\n");
        Lesson lesson = read(StringUtils.substringBetween(manual, "````markdown\n", "````"));

        assertThat(lesson.pages()).hasSize(2);
        assertThat(BundledLessonsTest.text(lesson.pages().get(1))).doesNotContain("{{");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            \\frac{1}{2}            | frac 1 2
            n \\rightarrow m        | n rightarrow m
            g \\leftarrow 0         | g leftarrow 0
            \\bigcup S              | bigcup S
            \\left(\\mathrm{h}\\right) | (h)
            C^{*} = 1{,}204        | C star = 1,204
            """)
    void aScreenReaderGetsWholeCommandsAndSeparateArguments(String source, String spoken) {
        assertThat(new Tex(source, false).spoken()).isEqualTo(spoken);
    }

    @Test
    void pagesTakeMapsFromBesideTheFileFromThemselvesAndFromThePageBefore() throws IOException {
        Files.writeString(folder.resolve("own.grid"), "S..\n...\n..G\n");
        Lesson lesson = read("\uFEFF" + """
                # Mine
                <!-- not shown -->

                ## Part

                ### One
                ```setup
                Map: own.grid
                moves: 8
                until: 2
                ```
                It costs {{cost}}, or $C^* = {{cost: moves=4; heuristic=2 * dx * dy}}$, and \\$5.

                ### Two
                No setup.

                ### Three
                ```setup
                step: last
                ```

                ## Four
                ```dot
                digraph { start=A; goal=B; A -> B [weight=3] }
                ```
                {{cost}}
                """.replace("\n", "\r\n"));
        List<Lesson.Page> pages = lesson.pages();

        assertThat(pages).map(Lesson.Page::part).containsExactly("Part", "Part", "Part", "");
        assertThat(BundledLessonsTest.text(pages.get(0))).isEqualTo("It costs 2.83, or [C star = 4], and $5.");
        assertThat(pages.get(1).setup().scenario())
                .isEqualTo(pages.get(0).setup().scenario());
        assertThat(pages.get(1).setup().step()).isEqualTo(2);
        assertThat(pages.get(2).setup().scenario().solve().cost()).isEqualTo(4);
        assertThat(BundledLessonsTest.text(pages.get(3))).isEqualTo("3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            overlay: heat          | 7 | "heat" is not an overlay. Use one of: none, g
            overlay: only-here     | 5 | it needs a comparison
            colour: red            | 7 | A page has no key "colour"
            just words             | 7 | is not of the form "key: value"
            moves: 5               | 7 | 8-cut
            step: 0                | 7 | "0" is not a step
            step: 99               | 5 | There is no step 99: this search has 18.
            by: page               | 7 | "by" is line or expansion
            map: atlantis          | 7 | The gallery has no map "atlantis"
            map: gone.grid         | 7 | gone.grid
            compare: moves=8       | 5 | A comparison needs 2 to 4
            heuristic: 0 - dx      | 5 | (0, 0)
            """)
    void aBadSetupIsRefusedWithItsLine(String entry, int line, String cause) {
        assertThatThrownBy(() -> read(BEGINNING + entry + "\n```\n"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith("mine.md, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            It costs $5.                   | This $ is never closed
            $\\frob{x}$                    | frob
            $\\includegraphics{a.png}$     | A formula cannot use \\includegraphics
            $\\rule{900cm}{1cm}$           | too large
            {{speed}}                      | "speed" is not a number of the run
            {{ }}                          | is not a number of the run
            {{cost: max-expansions=1}}     | finds no path
            {{cost: colour=red}}           | There is no setting "colour"
            ![a picture](a.png)            | cannot show pictures or HTML
            a <b>bold</b> word             | cannot show pictures or HTML
            [lab](lab:kitchen)             | corridor, pruning
            """)
    void badTextIsRefusedWithItsLine(String text, String cause) {
        assertThatThrownBy(() -> read(BEGINNING + "```\n\nFine.\n" + text + "\n"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith("mine.md, line 10: ")
                .hasMessageContaining(cause);
    }

    @Test
    void aFileThatIsNoLessonIsRefused() throws IOException {
        assertThatThrownBy(() -> read("")).hasMessageContaining("begins with its title");
        assertThatThrownBy(() -> read("# Mine\n\nWords.")).hasMessageContaining("There is no page");
        assertThatThrownBy(() -> read("# Mine\n## One\nWords."))
                .hasMessageContaining("line 2: The first page needs a map");
        assertThatThrownBy(() -> read("# Mine\n## On *$f$*\n")).hasMessageContaining("line 2: A heading");
        assertThatThrownBy(() -> Lessons.read(folder.resolve("gone.md")))
                .hasMessageStartingWith("gone.md cannot be read.");
        Path latin = Files.write(folder.resolve("latin.md"), new byte[] {'#', ' ', (byte) 0xE9});
        assertThatThrownBy(() -> Lessons.read(latin)).hasMessageContaining("UTF-8");
    }
}
