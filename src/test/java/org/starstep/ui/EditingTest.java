package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.starstep.grid.Cell;
import org.starstep.grid.Grid;
import org.starstep.grid.generate.Generator;
import org.starstep.io.Gallery;
import org.starstep.io.GeneratedMaps;

class EditingTest extends WindowTestBase {
    private void newMap(int width, int height) {
        keys(KeyCode.SHORTCUT, KeyCode.N);
        fillIn("#width", "" + width);
        fillIn("#height", "" + height);
        click("Create");
    }

    private String undoName() {
        return fx(lookup("#undo").queryButton()::getAccessibleText);
    }

    @Test
    void aFastDiagonalDragLeavesNoGapForAnyKindOfMove() {
        newMap(20, 14);
        pick("#moves", "8, any diagonal");

        dragCells(0, 13, 19, 0);
        keys(KeyCode.END);

        assertThat(text("#sentence")).startsWith("There is no path.");
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scenario().grid()).isEqualTo(Grid.filled(20, 14, Grid.FREE));
    }

    @Test
    void aStrokeThatStartsOnAWallErasesAndNoWallCoversAnEnd() {
        dragCells(3, 3, 3, 0);
        assertRows("S...#", ".....", ".....", "..#.#", "....G");
        assertThat(undoName()).isEqualTo("Undo “Erase”");

        dragCells(0, 4, 0, 0);
        assertRows("S...#", "#....", "#....", "#.#.#", "#...G");
    }

    @Test
    void anEditDuringPlaybackKeepsPlayingTheNewSearch() {
        newMap(40, 30);
        pick("#heuristic", "Zero");
        keys(KeyCode.SPACE);
        await(() -> window.workspace().timeline().playhead().step() > 10);

        clickCell(1, 1);

        int step = fx(() -> window.workspace().timeline().playhead().step());
        assertThat(step).isGreaterThan(10);
        assertThat(text("#position")).endsWith("of 1,200");
        assertThat(colourAt(1, 1)).isEqualTo(LIGHT.wall());
        await(() -> window.workspace().timeline().playhead().step() > step);
    }

    @Test
    void aGoalDroppedOnAWallStaysOnTheLastFreeCellAndTheSearchFollowsTheDrag() {
        keys(KeyCode.END);
        moveTo(at(4, 4)).press(MouseButton.PRIMARY).moveTo(at(1, 4)).moveTo(at(1, 2));
        settle();
        assertThat(text("#sentence")).contains("cost 3");

        moveTo(at(3, 2)).moveTo(at(3, 3)).release(MouseButton.PRIMARY);
        settle();

        assertRows("S...#", ".....", "...G.", "..###", ".....");
        assertThat(undoName()).isEqualTo("Undo “Move goal”");
    }

    @Test
    void drawingWhileZoomedAndPannedHitsTheCellUnderThePointer() {
        newMap(200, 150);
        moveTo(at(120, 60));
        wheelIn(9);
        drag(MouseButton.MIDDLE).moveBy(-130, 70).drop();
        settle();

        clickCell(123, 57);

        assertThat(fx(window.canvas()::cellSize)).isGreaterThan(20);
        assertThat(scenario().grid()).isEqualTo(Grid.filled(200, 150, Grid.FREE).with(new Cell(123, 57), Grid.WALL));
        assertThat(colourAt(123, 57)).isEqualTo(LIGHT.wall());
    }

    @Test
    void undoGoesBackThroughEveryKindOfEditToTheFirstMapAndRedoReturns() {
        clickCell(1, 1);
        dragCells(0, 0, 0, 2);
        pick("#moves", "8 ways");
        menu("Edit", "clear");
        newMap(3, 3);

        for (String edit : new String[] {"New map", "Clear", "Change moves", "Move start", "Draw walls"}) {
            assertThat(undoName()).isEqualTo("Undo “" + edit + "”");
            click("#undo");
        }
        assertThat(scenario()).isEqualTo(Gallery.walkthrough());
        assertThat(lookup("#undo").queryButton()).matches(Button::isDisabled);

        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertRows("S...#", ".#...", ".....", "..###", "....G");
    }

    @Test
    void terrainLineRectangleFillAndEraser() {
        newMap(6, 5);
        click("#rectangle");
        press(KeyCode.SHIFT);
        dragCells(1, 0, 4, 3);
        release(KeyCode.SHIFT);
        click("#terrain");
        click("#cost-7");
        click("#fill");
        clickCell(2, 1);
        write("3", 0).push(KeyCode.L);
        dragCells(0, 4, 3, 4);
        click("#eraser");
        dragCells(3, 0, 3, 1);

        assertRows("S##.#.", ".#7.#.", ".#77#.", ".####.", "3333.G");
    }

    @Test
    void theOpenCostPickerTakesADigitAndLetsAStrokeThrough() {
        click("#terrain");
        write("3", 0);
        assertThat(lookup("#cost-3").tryQuery()).isEmpty();
        click("#terrain");
        dragCells(1, 4, 3, 4);

        assertRows("S...#", ".....", ".....", "..###", ".333G");
    }

    @Test
    void anExamplesNoteSaysWhenItNoLongerHolds() {
        assertThat(text("#caption")).contains("16 expansions").doesNotContain("Before");
        clickCell(1, 1);
        assertThat(text("#caption")).contains("Before your changes: A* runs into");
    }

    @Test
    void theKeyboardAloneDrawsAndMovesTheEnds() {
        type(KeyCode.ENTER, KeyCode.RIGHT, KeyCode.ENTER, KeyCode.DOWN, KeyCode.DOWN);
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        type(KeyCode.RIGHT, KeyCode.G, KeyCode.R, KeyCode.UP, KeyCode.ENTER, KeyCode.UP, KeyCode.LEFT, KeyCode.ENTER);
        settle();
        assertRows("S####", "..##.", ".##G.", "..###", ".....");
        assertThat(text("#position")).startsWith("Step 1 of");

        type(KeyCode.ESCAPE, KeyCode.RIGHT);
        assertThat(text("#position")).startsWith("Step 2 of");
    }

    @Test
    void resizingRefusesAnImpossibleSizeAndKeepsTheCells() {
        menu("Edit", "resize");
        fillIn("#width", "5000");
        assertThat(lookup("Resize").queryButton()).matches(Button::isDisabled);

        fillIn("#width", "7");
        fillIn("#height", "4");
        click("Resize");

        assertRows("S...#..", ".......", ".......", "..##G..");
    }

    @Test
    void theGeneratorMakesTheMapOfItsSeed() {
        menu("File", "generate");
        pick("#kind", Generator.values()[2].label());
        fillIn("#seed", "42");
        clickOn((Node node) -> node instanceof Button button && button.isDefaultButton());
        settle();

        assertThat(scenario().grid())
                .isEqualTo(GeneratedMaps.scenario(Generator.values()[2], 31, 21, 42, 0)
                        .grid());
    }

    @Test
    void theGalleryOpensAMapWithItsNote() {
        var second = Gallery.maps().get(1);
        click("#gallery");
        Region dialog = lookup(".dialog-pane").query();
        assertThat(fx(() -> dialog.minHeight(-1)))
                .as("some window managers shrink it to this")
                .isGreaterThan(500);

        clickOn((Node node) ->
                node instanceof Button button && ("" + button.getAccessibleText()).startsWith(second.title()));
        settle();

        assertThat(scenario()).isEqualTo(second);
        assertThat(text("#caption")).contains(second.title(), second.note());
    }
}
