package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.logging.Logger;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.starstep.graph.Cost;
import org.starstep.io.Gallery;
import org.starstep.scenario.Scenario;
import org.starstep.ui.model.OpenMap;

/** Something else happens in the middle of a drag, a menu or a dialog. */
class InterruptionsTest extends WindowTestBase {
    private Point2D dragTheStartOfANewGraph() {
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        Point2D start = fx(() -> window.canvas()
                .localToScreen(window.canvas()
                        .places()
                        .centreOf(
                                window.workspace().document().scenario().board().startNode())));
        moveTo(start).press(MouseButton.PRIMARY);
        dragTo(start.add(0, -60));
        return start;
    }

    private void dragTo(Point2D point) {
        robotContext().getMouseRobot().move(point);
        settle();
    }

    private void openBehind(Scenario map) {
        interact(() -> window.workspace().document().open("Open", OpenMap.example(map)));
        settle();
    }

    @Test
    void anUndoEndsTheDragOfANode() {
        Point2D start = dragTheStartOfANewGraph();
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        Scenario undone = scenario();
        dragTo(start.add(40, -90));
        assertThat(scenario()).isEqualTo(undone);
    }

    @Test
    void aDragOnOneGraphLeavesTheNextAlone() {
        Point2D start = dragTheStartOfANewGraph();
        Scenario other =
                Gallery.maps().stream().filter(Scenario::isGraph).findFirst().orElseThrow();
        openBehind(other);
        dragTo(start.add(40, -90));
        release(MouseButton.PRIMARY);
        assertThat(scenario()).isEqualTo(other);
    }

    @Test
    void aFormOnOneGraphLeavesTheNextAlone() {
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        keys(KeyCode.Z);
        keys(KeyCode.ENTER);
        keys(KeyCode.ENTER);
        fillIn("#node-h", "77");
        Scenario other = Gallery.maps().get(Gallery.maps().size() - 1);
        openBehind(other);
        assertThat(scenario()).isEqualTo(other);
    }

    @Test
    void aFormIsTakenWhenAMenuOpensAnother() {
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        keys(KeyCode.ENTER);
        keys(KeyCode.ENTER);
        fillIn("#node-h", "77");
        askForMenu(fx(() -> window.canvas()
                .localToScreen(window.canvas()
                        .places()
                        .centreOf(
                                window.workspace().document().scenario().board().goalNode()))));
        interact(() -> ((ContextMenu) Window.getWindows()
                        .filtered(ContextMenu.class::isInstance)
                        .get(0))
                .getItems()
                .filtered(item -> "Change name or h…".equals(item.getText()))
                .get(0)
                .fire());
        assertThat(Cost.format(scenario()
                        .graph()
                        .vertex(scenario().board().startNode())
                        .h()))
                .isEqualTo("77");
    }

    @Test
    void theMenuOfACellClosesWithItsMap() {
        askForMenu(at(1, 1));
        assertThat(fx(() -> Window.getWindows()
                        .filtered(ContextMenu.class::isInstance)
                        .size()))
                .isOne();
        openBehind(Gallery.maps().get(1));
        assertThat(fx(() -> Window.getWindows()
                        .filtered(ContextMenu.class::isInstance)
                        .size()))
                .isZero();
    }

    @Test
    void aDialogAboutOneMapLeavesTheNextAlone() {
        menu("Edit", "describe");
        Scenario other = Gallery.maps().get(1);
        openBehind(other);
        click("Apply");
        assertThat(scenario()).isEqualTo(other);
        assertThat(text("#notice")).startsWith("Nothing was changed");
    }

    @Test
    void anUnexpectedErrorIsToldPlainlyAndTheMapIsKept() {
        clickCell(1, 1);
        Scenario edited = scenario();
        Logger log = Logger.getLogger("org.starstep");
        log.setUseParentHandlers(false);
        window.recover(Thread.currentThread(), new IllegalStateException("A slip"));
        log.setUseParentHandlers(true);
        settle();
        assertThat(text("#notice"))
                .isEqualTo("Something went wrong inside Starstep. Your map is kept, and you can go on.");
        assertThat(scenario()).isEqualTo(edited);
        click("#offer");
        assertThat(fx(() -> Clipboard.getSystemClipboard().getString())).contains("IllegalStateException: A slip");
    }
}
