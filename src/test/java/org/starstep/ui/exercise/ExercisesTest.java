package org.starstep.ui.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.starstep.ui.WindowTestBase;

class ExercisesTest extends WindowTestBase {
    private static final String GRAPH =
            "digraph { start=S; goal=G; A [h=1]; B [h=1]; S->A [label=3]; S->B [label=1]; B->G [label=2] }";

    private void open(String name, String text) throws IOException {
        openFile(Files.writeString(folder.resolve(name), text));
    }

    private void clickNode(int node) {
        PracticeMap map = lookup("#practice-map").query();
        Point2D centre = fx(() -> map.localToScreen(map.centreOf(node)));
        clickOn(centre);
    }

    private String said() {
        return text("#practice-verdict") + ". " + text("#practice-reply");
    }

    @Test
    void aRoundOnAGridIsFinishedWithRightAndWrongClicks() throws IOException {
        open("line.grid", ".S.G\n");
        Scene main = stage.getScene();
        menu("Teach", "practise");
        assertThat(main.getWindow()).as("the timeline and the tables are gone").isNull();
        clickNode(1);
        clickNode(0);
        assertThat(said()).isEqualTo("Not quite. (0, 0) has f = 4, but another open cell has f = 2.");
        clickNode(2);
        assertThat(said()).isEqualTo("Right. (2, 0) had the least f, 2.");
        click("#open-3");
        assertThat(text("#practice-verdict")).isEqualTo("Score: 2 of 3");
        assertThat(text("#practice-question")).endsWith("and costs 2.");
        click("#practice-leave");
        assertThat(stage.getScene()).isSameAs(main);
        assertRows(".S.G");
    }

    @Test
    void theHarderLevelIsFinishedOnAGraphFromTheKeyboard() throws IOException {
        open("fork.dot", GRAPH);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        type(KeyCode.TAB, KeyCode.TAB, KeyCode.DOWN, KeyCode.ENTER);
        assertThat(text("#practice-question")).isEqualTo("S opens A. What are its new g and f?");
        write("3\n3\n", 0);
        assertThat(said()).isEqualTo("Not quite. g is right, but f is not 3. f = g + h, and A has h = 1.");
        write("4\n1\n2\n", 0);
        type(KeyCode.RIGHT, KeyCode.ENTER);
        assertThat(said()).isEqualTo("Not quite. A has f = 4, but another open node has f = 2.");
        type(KeyCode.RIGHT, KeyCode.ENTER, KeyCode.H);
        assertThat(said()).startsWith("Hint. B has g = 1, and the move to G costs 2.");
        write("3\n3\n", 0);
        type(KeyCode.RIGHT, KeyCode.ENTER);
        assertThat(said()).startsWith("Score: 3 of 6.").endsWith("2 wrong answers and took 1 hint.");
        keys(KeyCode.ESCAPE);
        assertThat(lookup("#map").tryQuery()).isPresent();
    }

    @Test
    void anotherAlgorithmIsRefusedWithTheReason() throws IOException {
        open("ida.grid", "algorithm: ida\n\nS.G\n");
        menu("Teach", "practise");
        assertThat(lookup("#practice-map").tryQuery()).isEmpty();
        assertThat(fx(() -> window.workspace().notices().current().getValue()).toString())
                .contains("IDA* has no open set");
    }

    @Test
    void answersAreMarkedOneByOneAndAsAClass() throws IOException {
        open("fork.dot", GRAPH);
        menu("Teach", "mark");
        fillIn("#mark-answer", "s a");
        assertThat(text("#mark-finding"))
                .startsWith("Turn 2 is the first that is wrong. A has f = 4, but B has f = 2.");
        picks.add(Files.writeString(folder.resolve("class.csv"), "Ann;S, B, G\nBo;S, A\n"));
        click("#mark-open");
        assertThat(text("#mark-summary")).isEqualTo("2 answers: 1 correct, 1 wrong.");
        picks.add(folder.resolve("results.csv"));
        click("#mark-save");
        assertThat(Files.readString(folder.resolve("results.csv"))).contains("Ann,true", "Bo,false,2");
    }

    @Test
    void aClassWithSeveralExercisesIsMarkedOnlyAgainstTheirFolder() throws IOException {
        Path maps = Files.createDirectory(folder.resolve("week"));
        Files.writeString(maps.resolve("exercise-01.dot"), GRAPH);
        Files.writeString(maps.resolve("exercise-02.dot"), "digraph { start=S; goal=G; S -> A -> G }");
        open("fork.dot", GRAPH);
        menu("Teach", "mark");
        picks.add(Files.writeString(folder.resolve("class.csv"), "Name;Exercise;Answer\nAnn;1;S B G\nBo;2;S A G\n"));
        click("#mark-open");
        assertThat(text("#mark-summary")).contains("names several exercises");

        picks.add(maps);
        click("#mark-maps");
        assertThat(text("#mark-summary")).isEqualTo("2 answers: 2 correct. Marked against the maps in week.");
    }

    @Test
    void worksheetsComeWithTheirKeyAndTheirMaps() {
        menu("Teach", "worksheet");
        pick("#worksheet-source", "New graphs");
        fillIn("#worksheet-count", "2");
        picks.add(folder.resolve("week.pdf"));
        click("#worksheet-save");
        assertThat(Stream.of("week.pdf", "week-key.pdf", "week-maps/exercise-02.dot")
                        .map(folder::resolve))
                .allMatch(Files::exists);
    }
}
