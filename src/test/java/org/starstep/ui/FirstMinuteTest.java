package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;

/** Playing, stepping and reading a search, by real clicks and keys. */
class FirstMinuteTest extends WindowTestBase {
    @Test
    void watchDrawAWallStepBackAndSaveAScreenshot() throws IOException {
        assertThat(text("#position")).isEqualTo("Step 1 of 18");
        assertThat(text("#equation")).isEqualTo("f(start) = 0 + 8 = 8");
        assertThat(colourAt(0, 0)).isEqualTo(LIGHT.open());
        assertThat(colourAt(4, 0)).isEqualTo(LIGHT.wall());

        write("++++", 0).push(KeyCode.SPACE);
        await(() -> window.workspace().timeline().playhead().atEnd());
        assertThat(text("#sentence")).contains("8 moves and cost 8");
        assertThat(text("#expanded")).isEqualTo("16");
        assertThat(colourAt(1, 2)).isEqualTo(LIGHT.path());

        dragCells(1, 1, 1, 3);
        assertRows("S...#", ".#...", ".#...", ".####", "....G");
        assertThat(colourAt(1, 2)).isEqualTo(LIGHT.wall());
        assertThat(colourAt(0, 2)).isEqualTo(LIGHT.path());
        assertThat(text("#position")).isEqualTo("Step 19 of 19");

        keys(KeyCode.LEFT);
        assertThat(text("#sentence")).startsWith("Expand (3, 4).");
        assertThat(colourAt(3, 4)).isEqualTo(LIGHT.current());
        assertThat(colourAt(0, 2)).isEqualTo(LIGHT.closed());

        picks.add(folder.resolve("shot"));
        menu("File", "screenshot");
        BufferedImage shot = ImageIO.read(folder.resolve("shot.png").toFile());
        Point2D current = fx(() -> window.canvas().centreOf(new Cell(3, 4)));
        assertThat(shot.getWidth())
                .isEqualTo(2 * (int) fx(window.canvas()::getWidth).doubleValue());
        assertThat(shot.getRGB(2 * (int) current.getX() + 60, 2 * (int) current.getY() - 40))
                .isEqualTo(LIGHT.current());
        assertThat(text("#notice")).isEqualTo("Saved shot.png.");
    }

    @Test
    void aMillionCellsOpenPlayZoomAndPan() throws IOException {
        StringBuilder city = new StringBuilder("type octile\nheight 1024\nwidth 1024\nmap\n");
        for (int y = 0; y < 1024; y++) {
            for (int x = 0; x < 1024; x++) {
                city.append(x % 64 > 20 && y % 48 > 12 ? '@' : '.');
            }
            city.append('\n');
        }
        openFile(Files.writeString(folder.resolve("city.map"), city));
        assertThat(text("#notice")).contains("placed on free ground");
        assertThat(text("#position")).startsWith("Step 1 of ");

        keys(KeyCode.SPACE);
        await(() -> window.workspace().timeline().playhead().step() > 1_000);
        keys(KeyCode.END);
        assertThat(text("#sentence")).contains("It is the goal");

        Point2D pointer = at(490, 510);
        moveTo(pointer);
        wheelIn(14);
        assertThat(fx(window.canvas()::cellSize)).isGreaterThan(7);
        assertThat(at(490, 510).distance(pointer)).isLessThan(40);
        assertThat(colourAt(490, 510)).isEqualTo(LIGHT.wall());
        Point2D before = at(490, 510);
        drag(MouseButton.MIDDLE).moveBy(100, -50).drop();
        assertThat(at(490, 510).distance(before.add(100, -50))).isLessThan(2);
        assertThat(scenario().grid().terrain(490, 510)).isEqualTo(Grid.WALL);
    }

    @Test
    void aStepLooksAndReadsTheSameFromEitherSide() {
        type(KeyCode.RIGHT, 6);
        List<Object> forwards = everythingShown();

        click("#last");
        type(KeyCode.PAGE_UP, 11);

        assertThat(text("#position")).isEqualTo("Step 7 of 18");
        assertThat(everythingShown()).isEqualTo(forwards);
    }

    @Test
    void theTablesListTheOpenSetInOrderAndTheClosedSetLatestFirst() {
        type(KeyCode.RIGHT, 2);
        assertThat(rows())
                .containsExactly(
                        "(2, 0): g 2, h 6, f 8, parent (1, 0)",
                        "(1, 1): g 2, h 6, f 8, parent (1, 0)",
                        "(0, 1): g 1, h 7, f 8, parent (0, 0)");

        moveTo((Node node) -> "(1, 1): g 2, h 6, f 8, parent (1, 0)".equals(node.getAccessibleText()));
        assertThat(fx(window.workspace().pointed()::get))
                .isEqualTo(scenario().grid().node(new Cell(1, 1)));

        click("Closed set");
        assertThat(rows()).containsExactly("(1, 0): g 1, h 7, f 8, parent (0, 0)", "(0, 0): g 0, h 8, f 8, parent –");
    }

    @Test
    void lineModeLightsOneLineAndLooksAtOneNeighbour() {
        click("line");
        type(KeyCode.RIGHT, 6);

        assertThat(text("#position")).isEqualTo("Step 2 of 18 · line 6 of 12");
        assertThat(text("#sentence")).isEqualTo("(1, 0) is new, so any way to it is better than none.");
        assertThat(text("#equation")).isEqualTo("g(n) + c(n, m) = 0 + 1 = 1 < ∞");
        assertThat(lookup(".code-line").queryAllAs(Label.class))
                .filteredOn(line -> line.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                .map(line -> line.getText().strip())
                .containsExactly("if g[n] + c(n, m) < g[m]");
        assertThat(colourAt(1, 0)).isEqualTo(LIGHT.surface());

        type(KeyCode.RIGHT, 2);
        assertThat(colourAt(1, 0)).isEqualTo(LIGHT.open());
        assertThat(colourAt(0, 1)).isEqualTo(LIGHT.surface());
    }

    @Test
    void aSettingSearchesAgainAndKeysStillWorkFromItsSelector() {
        type(KeyCode.RIGHT, 4);
        pick("#heuristic", "Euclidean");
        assertThat(text("#position")).isEqualTo("Step 5 of 21");

        keys(KeyCode.END);
        pick("#heuristic", "Perfect");
        assertThat(text("#position")).isEqualTo("Step 10 of 10");

        pick("#moves", "8 ways");
        assertThat(text("#sentence")).contains("cost 7.41");
        pick("#tie-break", "Oldest first");
        assertThat(text("#order")).isEqualTo("least f first, then oldest");
    }

    @Test
    void aSettingUnderMoreIsRefusedInPlaceOrTakesEffectAsItIsTyped() {
        keys(KeyCode.END);
        click("#more");

        fillIn("#max-expansions", "ten");
        assertThat(lookup(".problem").queryAllAs(Label.class))
                .anyMatch(label -> label.isVisible() && label.getText().contains("whole number"));
        assertThat(text("#position")).isEqualTo("Step 18 of 18");

        fillIn("#max-expansions", "10");
        assertThat(text("#sentence")).contains("limit of 10 expansions");
        assertThat(text("#more")).contains("1 changed");
    }

    @Test
    void aCellTellsItsStoryAndItsMenuJumpsToItsSteps() {
        askForMenu(at(2, 2));
        click("Go to step 10, which improved it");
        assertThat(text("#position")).isEqualTo("Step 10 of 18");

        moveTo(at(0, 4)).moveTo(at(2, 2));
        await(lookup("#cell-card").query()::isVisible);
        assertThat(text("#cell-card .values")).isEqualTo("f = g + h = 4 + 4 = 8");
    }

    @Test
    void theSliderSeeksAndPlayingBackwardsEndsAtTheFirstStep() {
        click("#timeline");
        assertThat(text("#position")).matches("Step (9|10) of 18");

        pick("#speed", "25×");
        click("#rewind");
        await(() -> window.workspace().timeline().direction().get() == 0);
        assertThat(text("#position")).isEqualTo("Step 1 of 18");
    }

    @Test
    void aStepIsCopiedAsAPicture() {
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.C);

        assertThat(fx(() -> Clipboard.getSystemClipboard().hasImage())).isTrue();
    }

    @Test
    void aPausedWindowDrawsNothing() {
        long draws = fx(window.canvas()::draws);

        sleep(200);

        assertThat(fx(window.canvas()::draws)).isEqualTo(draws);
    }

    @Test
    void aBadFileIsRefusedWithItsLineAndChangesNothing() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.grid"), "S..\n.?G\n");

        openFile(bad);

        assertThat(text("#notice")).contains("bad.grid", "2", "?");
        assertThat(scenario().title()).isEqualTo("Walkthrough");
    }

    private List<String> rows() {
        settle();
        return fx(() -> lookup(".node-row").queryAll().stream()
                .filter(row -> row.isVisible() && !row.getStyleClass().contains("header"))
                .map(Node::getAccessibleText)
                .toList());
    }

    private List<Object> everythingShown() {
        List<String> rows = rows();
        int[] pixels = fx(() -> window.canvas().photograph(1).pixels());
        List<Integer> colours =
                IntStream.range(0, 25).mapToObj(i -> colourAt(i % 5, i / 5)).toList();
        return List.of(text("#sentence"), text("#equation"), text("#relaxed"), rows, colours, Arrays.hashCode(pixels));
    }
}
