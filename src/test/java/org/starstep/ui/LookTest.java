package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.starstep.render.Theme;

class LookTest extends WindowTestBase {
    @Test
    void nothingIsCutShortOrOutsideTheSmallestWindow() {
        await(() -> stage.getMinWidth() <= 1024);
        interact(() -> {
            // A title bar takes its share of the 700.
            stage.setMinHeight(0);
            stage.setWidth(1024);
            stage.setHeight(670);
        });
        type(KeyCode.RIGHT, 9).type(KeyCode.B);
        settle();

        List<Node> controls = List.copyOf(lookup((Node node) -> node instanceof Control && node.isVisible())
                .queryAll());
        assertThat(controls).hasSizeGreaterThan(40).allSatisfy(control -> {
            Bounds bounds = control.localToScene(control.getLayoutBounds());
            assertThat(bounds.getMaxX()).isLessThanOrEqualTo(1024);
            assertThat(bounds.getMaxY()).isLessThanOrEqualTo(670);
            if (control instanceof Labeled labeled
                    && labeled.getGraphic() == null
                    && !(control instanceof ListCell)
                    && control.lookup(".text") instanceof Text drawn) {
                assertThat(drawn.getText()).isEqualTo(labeled.getText().replace("_", ""));
            }
        });
        double footer = fx(() -> lookup(".footer").query().localToScene(0, 0).getY());
        for (String last : List.of("#fit", ".counters")) {
            Node node = lookup(last).query();
            assertThat(node.localToScene(node.getLayoutBounds()).getMaxY()).isLessThanOrEqualTo(footer);
        }
    }

    @Test
    void everythingThatTakesTheFocusHasAnAccessibleName() {
        assertThat(lookup(Node::isFocusTraversable).<Node>queryAll())
                .hasSizeGreaterThan(20)
                .allMatch(node -> node.getAccessibleText() != null
                        || (node instanceof Labeled labeled
                                && !labeled.getText().isEmpty()));
    }

    @Test
    void enterWorksTheControlThatHasTheFocusAndSpaceStillPlays() {
        interact(lookup("#forward").query()::requestFocus);

        keys(KeyCode.ENTER);
        assertThat(text("#position")).isEqualTo("Step 2 of 18");

        keys(KeyCode.SPACE);
        assertThat(fx(window.workspace().timeline().direction()::get)).isOne();
    }

    @Test
    void eachThemeColoursTheMap() {
        for (Theme theme : Theme.values()) {
            menu("View", theme.name());
            assertThat(colourAt(4, 0)).isEqualTo(theme.palette().wall());
        }
    }

    @Test
    void aQuestionMarkShowsTheKeys() {
        write("?", 0);

        assertThat(lookup("#key-sheet .label").queryAllAs(Labeled.class))
                .map(Labeled::getText)
                .contains("Play or pause", "Space", "Undo", "Put the goal here");
    }

    @Test
    void theWindowComesBackOnAScreenThatStillExists() {
        Rectangle2D laptop = new Rectangle2D(0, 0, 1366, 768);
        Rectangle2D projector = new Rectangle2D(1366, 0, 1920, 1080);
        Rectangle2D onProjector = new Rectangle2D(1500, 50, 1600, 1000);

        assertThat(Placement.onScreen(onProjector, List.of(laptop, projector))).isEqualTo(onProjector);
        assertThat(Placement.onScreen(onProjector, List.of(laptop))).isEqualTo(laptop);
        assertThat(Placement.onScreen(new Rectangle2D(1300, 700, 1100, 720), List.of(laptop)))
                .isEqualTo(new Rectangle2D(266, 48, 1100, 720));
    }
}
