package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.starstep.explain.Playhead;
import org.starstep.grid.Cell;
import org.starstep.io.Gallery;
import org.starstep.render.Overlay;
import org.starstep.scenario.Algorithm;
import org.starstep.scenario.Settings;

class HeuristicsTest extends WindowTestBase {
    private List<Integer> steps() {
        return fx(() -> window.workspace().timeline().playheads().stream()
                .map(Playhead::step)
                .toList());
    }

    private Point2D inPane(int pane, int x, int y) {
        return fx(() -> window.canvas().localToScreen(window.canvas().centreOf(new Cell(x, y), pane)));
    }

    private List<String> table() {
        return fx(() -> lookup("#comparison-table").queryParent().getChildrenUnmodifiable().stream()
                .map(cell -> ((Labeled) cell).getText())
                .toList());
    }

    @Test
    void aFormulaIsTypedWithItsErrorsInPlace() {
        assertThat(text("#verdict")).containsIgnoringCase("consistent");

        clickOn("#heuristic").write("2 * (dx +", 0);
        settle();
        assertThat(text("#formula-message")).contains("ends too soon");

        write(" dy) - 1", 0);
        settle();
        assertThat(text("#formula-message")).contains("negative at (4, 4)");

        eraseText(4);
        keys(KeyCode.ENTER);
        assertThat(scenario().settings().text(Settings.HEURISTIC)).isEqualTo("2 * (dx + dy)");
        assertThat(text("#verdict")).contains("Overestimates");
        assertThat(text("#equation")).endsWith("0 + 16 = 16");

        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scenario().settings()).isEqualTo(Gallery.walkthrough().settings());
    }

    @Test
    void theVerdictLeadsToItsCellAndToASafeHeuristic() throws IOException {
        String rows = "S" + ".".repeat(199) + "\n" + (".".repeat(200) + "\n").repeat(148) + ".".repeat(199) + "G\n";
        openFile(Files.writeString(
                folder.resolve("field.grid"),
                "moves: 8\nheuristic: octile + 3 * max(0, 1 - abs(x - 150) - abs(y - 20))\n\n" + rows));
        assertThat(text("#verdict")).contains("Overestimates");

        click("#verdict");

        assertThat(fx(window.canvas().pointedOut()::get))
                .isEqualTo(scenario().grid().node(new Cell(150, 20)));
        assertThat(fx(window.canvas()::cellSize)).isGreaterThan(16);
        assertThat(fx(() -> window.canvas().contains(window.canvas().centreOf(new Cell(150, 20)))))
                .isTrue();
        assertThat(text("#findings .fails"))
                .contains("on 1 of 30,000 cells", "(150, 20): h = 152.3, but the true distance is 149.3");

        click("#use-safe");
        assertThat(scenario().settings().text(Settings.HEURISTIC)).isEqualTo("octile");
        assertThat(text("#findings .holds")).startsWith("Admissible.");
    }

    @Test
    void theVerdictFollowsAnEdit() throws IOException {
        openFile(Files.writeString(folder.resolve("corner.grid"), "moves: 8\nheuristic: manhattan\n\nS#\n.G\n"));
        assertThat(text("#verdict")).startsWith("✓");

        clickCell(1, 0);

        assertThat(text("#verdict")).contains("Overestimates");
    }

    @Test
    void aComparisonStepsOnOneTimelineAndIsEditedInAnyPane() {
        click("#compare");
        type(KeyCode.RIGHT, 3);
        assertThat(steps()).containsExactly(4, 4);
        assertThat(text("#sentence")).startsWith("A* expands (").contains("and Dijkstra (");

        keys(KeyCode.END);
        long blind = Gallery.walkthrough()
                .with("algorithm", "dijkstra")
                .solve()
                .counters()
                .expanded();
        assertThat(steps()).containsExactly(18, (int) blind + 2);
        assertThat(table()).containsSubsequence("Expanded", "A*", "8", "16", "Dijkstra", "8", Long.toString(blind));

        clickOn(inPane(1, 1, 3));
        settle();
        clickOn(inPane(1, 0, 3));
        settle();
        assertThat(scenario().settings().algorithm()).isEqualTo(Algorithm.DIJKSTRA);
        assertThat(table()).filteredOn("no path"::equals).hasSize(2);

        click("#compare");
        assertThat(steps()).hasSize(1);
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(steps()).hasSize(2);
    }

    @Test
    void theControlsEditTheSelectedPaneButTheMovesOfAll() {
        menu("Compare", "preset-DISTANCES");
        click("#remove-pane");
        pick("#heuristic", "Perfect");
        pick("#moves", "8 ways");

        assertThat(table()).containsSubsequence("Perfect", "7.41", "Euclidean", "7.41", "Chebyshev", "7.41");

        click("#export");
        assertThat(lookup("#export-overlay").queryComboBox().getItems()).contains(Overlay.ONLY_HERE);
    }

    @Test
    void theLongestChoicesFitTheTopBarOfTheSmallestWindow() throws IOException {
        openFile(
                Files.writeString(
                        folder.resolve("long.grid"),
                        "algorithm: bidirectional\nheuristic: manhattan\nmoves: 8-cut\ntie-break: position\nweight: 2\n\nS.\n.G\n"));
        await(() -> stage.getMinWidth() <= 1024);
        interact(() -> {
            stage.setWidth(1024);
            stage.setHeight(700);
        });
        settle();

        assertThat(lookup(".top-bar").queryParent().getChildrenUnmodifiable())
                .filteredOn(Node::isVisible)
                .hasSizeGreaterThan(7)
                .allSatisfy(control -> {
                    assertThat(control.getBoundsInParent().getMinX()
                                    + control.getLayoutBounds().getWidth())
                            .isLessThanOrEqualTo(1024);
                    assertThat(control.getLayoutBounds().getWidth()).isGreaterThanOrEqualTo(control.prefWidth(-1));
                });
    }

    @Test
    void theSliderAndTheSwitchChangeTheSearch() {
        click("#more");
        Node slider = lookup("#weight-slider").query();
        clickOn(point(slider).atPosition(0.9, 0.15));
        settle();
        String weight = scenario().settings().text(Settings.WEIGHT);
        assertThat(Double.parseDouble(weight)).isBetween(4.0, 5.0);
        assertThat(text("#weight-bound")).contains("at most " + weight + " ×");

        click("#reopen .thumb");
        assertThat(scenario().settings().get(Settings.REOPEN)).isFalse();
    }

    @Test
    void aClickOnTheChartSeeksAndAnOverlayColoursTheMap() {
        Node chart = lookup("#open-chart").query();
        clickOn(point(chart).atPosition(0.52, 0.5));
        assertThat(text("#position")).isEqualTo("Step 10 of 18");

        int plain = colourAt(3, 4);
        pick("#overlay", Overlay.H_STAR.label());
        assertThat(colourAt(3, 4)).isNotIn(plain, colourAt(0, 4));
    }
}
