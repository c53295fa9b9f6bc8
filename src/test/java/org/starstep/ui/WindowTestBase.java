package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.PickResult;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.starstep.grid.Cell;
import org.starstep.io.GridText;
import org.starstep.render.Palette;
import org.starstep.render.Theme;
import org.starstep.scenario.Scenario;
import org.starstep.ui.kit.FilePicker;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window on an empty data folder for each test, and reads what it draws and says. */
public abstract class WindowTestBase extends FxRobot {
    protected static final Palette LIGHT = Theme.LIGHT.palette();

    @TempDir
    protected Path folder;

    /** What the file dialogs will answer, in order. With none left they are cancelled. */
    protected final Deque<Path> picks = new ArrayDeque<>();

    protected Stage stage;
    protected MainWindow window;

    @BeforeEach
    protected void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        interact(() -> {
            stage = new Stage();
            window = new MainWindow(stage, folder.resolve("data"), picker());
            stage.requestFocus();
        });
        settle();
    }

    protected FilePicker picker() {
        return new FilePicker() {
            @Override
            public Optional<Path> open(Window owner, Path start, List<String> extensions) {
                return Optional.ofNullable(picks.poll());
            }

            @Override
            public Optional<Path> folder(Window owner, Path start, String title) {
                return Optional.ofNullable(picks.poll());
            }

            @Override
            public Optional<Path> save(Window owner, Path suggestion, String kind, String extension) {
                return Optional.ofNullable(picks.poll());
            }
        };
    }

    @AfterEach
    protected void closeWindow() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
    }

    /** Computes a value on the JavaFX thread. */
    protected static <T> T fx(Callable<T> reading) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(reading));
    }

    protected static void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(20, TimeUnit.SECONDS, () -> fx(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("The window never got there.", e);
        }
    }

    /** Waits until no search or other work is under way, and the layout is up to date. */
    protected void settle() {
        WaitForAsyncUtils.waitForFxEvents(2);
        await(() -> !window.workspace().isBusy());
        fx(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            return null;
        });
    }

    protected void keys(KeyCode... combination) {
        push(combination);
        settle();
    }

    protected void click(String query) {
        clickOn(query);
        settle();
    }

    protected void menu(String title, String command) {
        clickOn("_" + title).clickOn("#" + command + "-item");
        settle();
    }

    /** Picks an entry of a selector. */
    protected void pick(String selector, String entry) {
        clickOn(selector);
        clickOn((Node node) -> node instanceof Labeled cell
                && entry.equals(cell.getText())
                && node.isVisible()
                && node.getScene().getWindow() instanceof PopupWindow
                && !node.getParent().getStyleClass().contains("combo-box"));
        settle();
    }

    /** Replaces the text of a field by typing. */
    protected void fillIn(String field, String text) {
        clickOn(field).push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0);
        settle();
    }

    protected void openFile(Path file) {
        picks.add(file);
        keys(KeyCode.SHORTCUT, KeyCode.O);
    }

    protected Point2D at(int x, int y) {
        return fx(() -> window.canvas().localToScreen(window.canvas().centreOf(new Cell(x, y))));
    }

    /** Turns the wheel away from the user. The headless robot has the two directions the other way round. */
    protected void wheelIn(int notches) {
        scroll(notches, VerticalDirection.DOWN);
        settle();
    }

    /** The headless toolkit sends no request for a menu on a right click. */
    protected void askForMenu(Point2D screen) {
        Point2D scene = fx(() -> window.canvas().localToScene(window.canvas().screenToLocal(screen)));
        interact(() -> window.canvas()
                .fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        scene.getX(),
                        scene.getY(),
                        screen.getX(),
                        screen.getY(),
                        false,
                        new PickResult(window.canvas(), scene.getX(), scene.getY()))));
    }

    protected void clickCell(int x, int y) {
        clickOn(at(x, y));
        settle();
    }

    /** Drags in a single leap, as a very fast hand does. */
    protected void dragCells(int fromX, int fromY, int toX, int toY) {
        Point2D to = at(toX, toY);
        moveTo(at(fromX, fromY)).press(MouseButton.PRIMARY);
        robotContext().getMouseRobot().move(to);
        release(MouseButton.PRIMARY);
        settle();
    }

    /** The colour on the canvas at a spot of a cell that no text, line or marker covers. */
    protected int colourAt(int x, int y) {
        return fx(() -> {
            Point2D centre = window.canvas().centreOf(new Cell(x, y));
            double size = window.canvas().cellSize();
            return window.canvas()
                    .snapshot(null, null)
                    .getPixelReader()
                    .getArgb((int) (centre.getX() + 0.36 * size), (int) (centre.getY() - 0.22 * size));
        });
    }

    /** The text of a label, or of prose. */
    protected String text(String query) {
        Node node = lookup(query).query();
        return fx(() -> node instanceof Labeled label ? label.getText() : node.getAccessibleText());
    }

    protected Scenario scenario() {
        return fx(() -> window.workspace().document().scenario());
    }

    protected void assertRows(String... rows) {
        assertThat(GridText.write(scenario())).endsWith("\n\n" + String.join("\n", rows) + "\n");
    }
}
