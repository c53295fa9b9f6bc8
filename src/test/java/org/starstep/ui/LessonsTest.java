package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.lab.Preset;
import org.starstep.lesson.CodeListing;
import org.starstep.lesson.Lesson;
import org.starstep.lesson.Lessons;
import org.starstep.lesson.PageSetup;
import org.starstep.render.Overlay;
import org.starstep.scenario.Scenario;

class LessonsTest extends WindowTestBase {
    private void openLesson(String name) {
        click("#lessons");
        click("#lesson-" + name);
    }

    private Playhead playhead() {
        return window.workspace().timeline().playhead();
    }

    private int step() {
        return fx(() -> playhead().step());
    }

    private boolean shows(String query) {
        return lookup(query).queryAll().stream()
                .anyMatch(found -> fx(() -> Stream.iterate(found, Objects::nonNull, Node::getParent)
                        .allMatch(node -> node.isVisible() && node.getOpacity() > 0)));
    }

    /** Without the robot's pauses, for the tests that press hundreds of keys. */
    private void quickly(KeyCode key, boolean shift) {
        fx(() -> {
            stage.getScene()
                    .getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, false, false, false));
            return null;
        });
        await(() -> !window.workspace().isBusy());
    }

    private List<String> litLines() {
        return fx(() -> stage.getScene().getRoot().lookupAll(".listing-row").stream()
                .filter(row -> row.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                .map(row -> ((Label) row.lookup(".source")).getText().strip())
                .toList());
    }

    @Test
    void everyPageOfEveryLessonSetsUpItsMapAndFitsASmallWindow() {
        interact(() -> {
            stage.setWidth(1024);
            stage.setHeight(768);
        });
        for (String name : Lessons.NAMES) {
            quickly(KeyCode.ESCAPE, false);
            interact(() -> window.open(Path.of("assets/lessons", name + ".md")));
            for (Lesson.Page page : Lessons.bundled(name).pages()) {
                settle();
                PageSetup setup = page.setup();
                ScrollPane scroller = lookup(".lesson > .scroll-pane").query();

                assertThat(text("#page-title")).isEqualTo(page.title());
                assertThat(scenario().board()).isEqualTo(setup.scenario().board());
                assertThat(scenario().settings()).isEqualTo(setup.scenario().settings());
                assertThat(fx(() -> window.workspace().timeline().playheads()))
                        .hasSize(Math.max(1, setup.compared().size()));
                assertThat(fx(() -> window.workspace().inspector().overlay().get()))
                        .isEqualTo(setup.overlay());
                assertThat(step())
                        .isEqualTo(Math.min(
                                setup.step(), fx(() -> playhead().recording().steps())));
                assertThat(fx(() -> scroller.lookup("#page").getBoundsInParent().getHeight()))
                        .as(page.title())
                        .isLessThanOrEqualTo(fx(scroller::getHeight) + 1);
                assertThat(shows("#restore-page")).isFalse();
                quickly(KeyCode.PAGE_DOWN, true);
            }
        }
    }

    @Test
    void theFirstLessonIsPresentedWithAClickerAlone() {
        openLesson("astar");
        double plainType = fx(
                () -> ((Label) stage.getScene().lookup("#page-title")).getFont().getSize());
        keys(KeyCode.F5);

        assertThat(fx(stage::isFullScreen)).isTrue();
        assertThat(fx(() -> ((Label) stage.getScene().lookup("#page-title"))
                        .getFont()
                        .getSize()))
                .isGreaterThan(1.4 * plainType);
        assertThat(Stream.of("#map", "#sentence", "#page")).allMatch(this::shows);
        assertThat(Stream.of(".menu-bar", ".tool-rail", ".transport", ".side-area"))
                .noneMatch(this::shows);

        List<Lesson.Page> pages = Lessons.bundled("astar").pages();
        for (Lesson.Page page : pages) {
            assertThat(text("#page-title")).isEqualTo(page.title());
            int last = Math.min(
                    page.setup().until(), fx(() -> playhead().recording().steps()));
            for (int presses = 0;
                    step() < last || fx(() -> playhead().line() < playhead().lines());
                    presses++) {
                assertThat(presses).as(page.title()).isLessThan(20);
                quickly(KeyCode.PAGE_DOWN, false);
            }
            assertThat(step()).isEqualTo(last);
            assertThat(text("#page-title")).isEqualTo(page.title());
            keys(KeyCode.PAGE_DOWN);
        }
        assertThat(text("#notice")).isEqualTo("This is the end of the lesson.");

        keys(KeyCode.PERIOD);
        assertThat(shows("#curtain")).isTrue();
        int line = fx(() -> playhead().line());
        keys(KeyCode.PAGE_UP);
        assertThat(shows("#curtain")).isFalse();
        assertThat(fx(() -> playhead().line())).isEqualTo(line);

        for (int presses = 0; presses <= line; presses++) {
            quickly(KeyCode.PAGE_UP, false);
        }
        Lesson.Page before = pages.get(pages.size() - 2);
        assertThat(text("#page-title")).isEqualTo(before.title());
        assertThat(step()).isEqualTo(before.setup().until());

        keys(KeyCode.ESCAPE);
        assertThat(fx(stage::isFullScreen)).isFalse();
        assertThat(shows(".menu-bar")).isTrue();
    }

    @Test
    void presentingHidesValuesPicksPanelsAndPointsWithoutDrawing() {
        keys(KeyCode.F5);
        keys(KeyCode.DOWN);
        assertThat(step()).isEqualTo(2);
        assertThat(shows("#table")).isTrue();
        assertThat(shows("#code")).isFalse();
        keys(KeyCode.DIGIT3);
        assertThat(shows("#code")).isTrue();

        keys(KeyCode.V);
        assertThat(Stream.of("#table", "#sentence", "#equation")).noneMatch(this::shows);
        assertThat(shows("#question")).isTrue();
        keys(KeyCode.V);
        assertThat(shows("#sentence")).isTrue();

        Scenario before = scenario();
        keys(KeyCode.L);
        clickCell(2, 1);
        assertThat(scenario()).isEqualTo(before);
        Node halo = lookup("#halo").query();
        assertThat(fx(() -> halo.isVisible()
                        && halo.localToScreen(halo.getBoundsInLocal())
                                .contains(window.canvas()
                                        .localToScreen(window.canvas().centreOf(new Cell(2, 1))))))
                .isTrue();

        keys(KeyCode.ESCAPE);
        assertThat(Stream.of("#table", "#code", "#expanded", ".transport")).allMatch(this::shows);
        keys(KeyCode.B);
        assertThat(shows("#curtain")).isFalse();
        assertThat(fx(() -> window.workspace().timeline().byLine().get())).isTrue();
    }

    @Test
    void runUntilStopsAtTheEventOrSaysThatThereIsNone() {
        keys(KeyCode.SHIFT, KeyCode.T);
        assertThat(text("#notice")).isEqualTo("2 open cells tie. Which goes first?");
        menu("Teach", "until-improvement");
        assertThat(text("#sentence")).contains("It improves (2, 2)");
        keys(KeyCode.SHIFT, KeyCode.R);
        assertThat(text("#notice")).isEqualTo("No cell is reopened after this step.");
        keys(KeyCode.SHIFT, KeyCode.G);
        assertThat(text("#sentence")).contains("The goal is now open");
    }

    @Test
    void theReaderEditsFreelyReturnsAndGetsTheirOwnMapBack() throws TimeoutException {
        clickCell(1, 1);
        keys(KeyCode.RIGHT);
        Scenario own = scenario();
        openLesson("astar");
        Scenario page = scenario();
        clickCell(5, 0);

        assertThat(scenario()).isNotEqualTo(page);
        click("#restore-page");
        assertThat(scenario()).isEqualTo(page);

        click("#next-page");
        click("#close-lesson");
        assertThat(scenario()).isEqualTo(own);
        assertThat(step()).isEqualTo(2);
        assertThat(fx(() -> window.workspace().inspector().overlay().get())).isEqualTo(Overlay.NONE);
        assertThat(shows(".side-area")).isTrue();
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scenario().grid()).isEqualTo(own.grid().with(new Cell(1, 1), Grid.FREE));
        keys(KeyCode.SHORTCUT, KeyCode.Y);

        openLesson("astar");
        assertThat(text("#page-number")).startsWith("2 of");
        closeWindow();
        openWindow();
        assertThat(scenario()).isEqualTo(own);
    }

    @Test
    void theCodeIsLitBesideItsFormulaAndCopiedWhole() {
        openLesson("astar");
        click("#contents");
        click("#page-16-item");
        keys(KeyCode.PAGE_DOWN);
        keys(KeyCode.PAGE_DOWN);

        assertThat(litLines()).containsExactly("f, minus_g, n = heappop(heap)");
        click("#listing-java");
        assertThat(litLines()).containsExactlyInAnyOrder("Entry top = heap.poll();", "int n = top.node();");
        click("#copy-listing");
        assertThat(fx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo(CodeListing.JAVA.text());

        pick("#algorithm", "Breadth-first");
        assertThat(litLines()).isEmpty();
    }

    @Test
    void aLecturersFileOpensAndABadOneChangesNothing() throws IOException {
        String beginning = "# Mine\n## One\n```setup\nmap: corridor\n";
        Path file = Files.writeString(folder.resolve("mine.md"), beginning + "```\n[Lab](lab:ties)\n");
        picks.add(file);
        menu("Teach", "open-lesson");
        assertThat(scenario().title()).isEqualTo("The corridor");

        Files.writeString(file, beginning + "step: soon\n```\n");
        keys(KeyCode.SHORTCUT, KeyCode.R);
        assertThat(text("#notice")).startsWith("mine.md, line 5: \"soon\" is not a step.");

        click(".lesson .hyperlink");
        assertThat(fx(() -> lookup("#lab-preset").queryComboBox().getValue())).isEqualTo(Preset.TIES);
    }
}
