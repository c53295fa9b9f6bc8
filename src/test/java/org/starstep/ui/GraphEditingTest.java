package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.starstep.graph.Cost;
import org.starstep.graph.NamedGraph;
import org.starstep.graph.Vertex;
import org.starstep.scenario.Scenario;

class GraphEditingTest extends WindowTestBase {
    private Point2D at(String name) {
        int node = scenario().graph().node(name);
        return fx(() -> window.canvas().localToScreen(window.canvas().places().centreOf(node)));
    }

    private void dragNode(String name, Point2D to) {
        moveTo(at(name)).press(MouseButton.PRIMARY);
        robotContext().getMouseRobot().move(to);
        settle();
        release(MouseButton.PRIMARY);
        settle();
    }

    private void enter(String text) {
        write(text, 0);
        keys(KeyCode.ENTER);
    }

    private String edges() {
        NamedGraph graph = scenario().graph();
        return graph.edges().stream()
                .map(edge -> graph.name(edge.from())
                        + (edge.twoWay() ? "-" : ">")
                        + graph.name(edge.to())
                        + Cost.format(edge.cost()))
                .collect(Collectors.joining(" "));
    }

    @Test
    void aGraphOfFiveNodesIsBuiltSteppedSavedAndOpenedAgain() {
        menu("File", "new-graph");
        Point2D start = at("S");
        Point2D above = start.add(230, -150);
        doubleClickOn(above);
        settle();
        click("#node");
        clickOn(start.add(520, -150));
        settle();
        assertThat(at("A").distance(above)).as("the view stays still").isLessThan(3);
        click("#one-way");
        dragNode("S", at("A"));
        enter("2");
        dragNode("A", at("B"));
        enter("2.5");
        click("#move");
        dragNode("B", at("G"));
        enter("4");
        doubleClickOn(at("B").add(0, -10));
        write("Bridge", 0).push(KeyCode.TAB);
        enter("3");

        keys(KeyCode.ENTER);
        keys(KeyCode.D);
        keys(KeyCode.ENTER);
        enter("5");
        keys(KeyCode.K);
        type(KeyCode.COMMA, 2);
        keys(KeyCode.ENTER);
        enter("1");
        keys(KeyCode.ESCAPE);

        assertThat(edges()).isEqualTo("S>A2 A>Bridge2.5 Bridge>G4 B-S1");
        assertThat(scenario().graph().vertices())
                .extracting(vertex -> vertex.name() + Cost.format(vertex.h()))
                .containsExactly("A0", "B5", "Bridge3", "G0", "S0");
        keys(KeyCode.RIGHT);
        assertThat(text("#sentence")).startsWith("Expand S.");
        keys(KeyCode.END);
        assertThat(text("#sentence")).contains("3 moves and cost 8.5");

        Scenario built = scenario();
        Path file = folder.resolve("mine.dot");
        picks.add(file);
        keys(KeyCode.SHORTCUT, KeyCode.S);
        openFile(Path.of("maps/walkthrough.grid"));
        assertThat(scenario().isGraph()).isFalse();
        openFile(file);
        assertThat(scenario()).isEqualTo(built);
        assertThat(stage.getTitle()).startsWith("mine.dot –");
    }

    @Test
    void nodesAndEdgesAreChangedInPlaceAndEachChangeIsOneUndo() {
        openFile(Path.of("maps/too-soon.dot"));
        Scenario first = scenario();
        Point2D target = at("A").add(-60, 20);
        dragNode("A", target);
        assertThat(at("A").distance(target)).isLessThan(3);

        clickOn(fx(() -> window.canvas().localToScreen(window.canvas().places().costOf(1))));
        enter("-1");
        assertThat(text("#form-problem")).contains("negative");
        fillIn("#cost", "1");
        keys(KeyCode.ENTER);
        assertThat(text("#verdict")).contains("Overestimates");

        askForMenu(at("C"));
        click("Make it the goal");
        keys(KeyCode.X);
        clickOn(at("C"));
        assertThat(text("#notice")).contains("C is the goal");
        clickOn(at("G"));
        settle();
        assertThat(scenario().graph().vertices()).extracting(Vertex::name).containsExactly("A", "B", "C", "S");
        assertThat(edges()).isEqualTo("S>A2 S>B3 B>C2 C>B3");

        for (int i = 0; i < 4; i++) {
            keys(KeyCode.SHORTCUT, KeyCode.Z);
        }
        assertThat(scenario()).isEqualTo(first);
    }

    @Test
    void theCheckListsEachNodesRangesAndTheTreeAndComparisonWork() {
        openFile(Path.of("maps/second-look.dot"));
        assertThat(lookup("#moves").query().getParent().isVisible()).isFalse();
        click("#verdict");
        assertThat(lookup("#estimates .broken").queryAllAs(Label.class))
                .extracting(Label::getText)
                .containsExactlyInAnyOrder("× 1–2", "× 6");

        keys(KeyCode.END);
        click("#tree");
        assertThat(at("G").getX())
                .isLessThan(fx(() -> window.canvas()
                        .localToScreen(0.55 * window.canvas().getWidth(), 0)
                        .getX()));

        menu("Compare", "preset-REOPENING");
        keys(KeyCode.END);
        assertThat(text("#equation")).isEqualTo("11 − 9 = 2 longer");
    }

    @Test
    void anUnsavedGraphIsThereAgainAfterTheWindowWasClosed() throws Exception {
        menu("File", "generate-graph");
        pick("#kind", "Inadmissible");
        clickOn((Node node) -> node instanceof Button button && button.isDefaultButton());
        await(() -> window.workspace().document().scenario().isGraph());
        settle();
        assertThat(text("#verdict")).contains("Overestimates");
        dragNode("S", at("S").add(10, 40));
        Scenario edited = scenario();

        closeWindow();
        openWindow();

        assertThat(scenario()).isEqualTo(edited);
        assertThat(stage.getTitle()).contains("unsaved");
    }
}
