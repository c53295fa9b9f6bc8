package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.starstep.io.GridText;

class AlgorithmsTest extends WindowTestBase {
    private void open(String... lines) throws IOException {
        openFile(Files.writeString(folder.resolve("map.grid"), String.join("\n", lines)));
    }

    private List<String> changes() {
        return GridText.write(scenario())
                .lines()
                .filter(line -> line.startsWith("change"))
                .toList();
    }

    private void awaitEnd() {
        await(() -> window.workspace().timeline().playhead().atEnd());
        settle();
    }

    @Test
    void theSelectorChangesCodeAndColumnsAndDisablesWhatDoesNotApply() {
        pick("#algorithm", "Breadth-first");
        keys(KeyCode.RIGHT);

        assertThat(text("#sentence"))
                .isEqualTo(
                        "Expand (0, 0). It is at the front of the queue. (1, 0) and (0, 1) join the back of the queue.");
        assertThat(lookup("  n ← remove the front of queue").tryQuery()).isPresent();
        assertThat(lookup(".node-row").<Node>queryAll().stream().map(Node::getAccessibleText))
                .contains("(1, 0): g 1, depth 1, parent (0, 0)");
        assertThat(lookup("#heuristic").query().isDisabled()).isTrue();
        assertThat(lookup("#moves").query().isDisabled()).isFalse();
        assertThat(text("#tie-break-caption")).isEqualTo("Ties · not used");
        click("#more");
        assertThat(text("#reopen-unused")).isEqualTo("Breadth-first search expands each node once.");
    }

    @Test
    void aLaterStrokeIsARoundThatIsPlayedAndCanBeRewoundAndUndone() throws IOException {
        open("algorithm: lpa", "S...G", ".....", ".....");
        clickCell(0, 2);
        assertRows("S...G", ".....", "#....");
        keys(KeyCode.END);
        fx(() -> {
            window.workspace().timeline().changeSpeed(1);
            window.workspace().timeline().changeSpeed(1);
            return null;
        });
        dragCells(3, 0, 3, 1);
        awaitEnd();

        assertThat(changes()).containsExactly("change: 3,0=# 3,1=#");
        assertThat(text("#sentence")).contains("cost 8");
        assertThat(text("#equation")).contains("The repair took", "a fresh A*");
        assertThat(colourAt(3, 1)).isEqualTo(LIGHT.wall());
        keys(KeyCode.SHORTCUT, KeyCode.LEFT);
        assertThat(text("#sentence")).startsWith("Change 1: two cells become walls.");
        keys(KeyCode.LEFT);
        assertThat(text("#position")).startsWith("First search");
        assertThat(colourAt(3, 1)).isNotEqualTo(LIGHT.wall());

        keys(KeyCode.LEFT);
        clickCell(1, 0);
        assertThat(changes()).containsExactly("change: 1,0=#");
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(changes()).containsExactly("change: 3,0=# 3,1=#");
        menu("Edit", "drop-rounds");
        assertThat(changes()).isEmpty();
    }

    @Test
    void theRobotPlansAgainFromWhereAWallIsDroppedInItsWay() throws IOException {
        open("algorithm: dstar-lite", "S....G", "......");
        while (!text("#sentence").startsWith("The robot moves to (2, 0)")) {
            keys(KeyCode.RIGHT);
        }
        clickCell(3, 0);

        assertThat(changes()).containsExactly("change: 3,0=# 2,0=S");
        assertThat(text("#sentence")).startsWith("Change 1: (3, 0) becomes a wall and the robot is at (2, 0).");
        keys(KeyCode.END);
        assertThat(text("#sentence")).startsWith("The robot arrives at the goal, after a path of 5 moves");
    }

    @Test
    void anEditRebuildsOneCluster() throws IOException {
        open("algorithm: hpa", "cluster-size: 3", "S.....", "......", "......", "......", "......", ".....G");
        clickCell(4, 1);

        assertThat(text("#sentence")).startsWith("The edit touched one of the 4 clusters.");
    }

    @Test
    void jpsSaysWhyItRefusesTerrain() throws IOException {
        open("S5G");
        pick("#algorithm", "JPS");

        assertThat(text("#sentence")).contains("JPS needs a map without terrain costs");
    }
}
