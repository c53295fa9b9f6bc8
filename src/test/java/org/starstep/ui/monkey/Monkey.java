package org.starstep.ui.monkey;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.starstep.scenario.Scenario;
import org.starstep.ui.MainWindow;
import org.starstep.ui.monkey.Input.Held;

/** Does one random thing at a time to the window in front. A button may stay down through whatever comes next. */
final class Monkey {
    private static final int REMEMBERED = 25;
    private static final List<KeyCode> KEYS = Stream.of(
                    ("ENTER ENTER ENTER ENTER ESCAPE TAB UP DOWN LEFT RIGHT UP DOWN LEFT"
                                    + " RIGHT SPACE HOME END END PAGE_UP PAGE_DOWN DELETE BACK_SPACE COMMA PERIOD F5 F11"
                                    + " A B C D E F G H I J K L M N O P R S T U V W X Y Z")
                            .split(" "))
            .map(KeyCode::valueOf)
            .toList();
    private static final List<String> WORDS = List.of(
            "",
            " ",
            "0",
            "1",
            "2",
            "7",
            "12",
            "30",
            "-1",
            "1.5",
            "2,5",
            "1e999",
            "99999999999999999999",
            "S",
            "G",
            "é ı İ",
            "a\"<b>&\\",
            "dx+dy",
            "3*max(dx,dy)",
            "1/dx",
            "sqrt(",
            "-dx",
            "N,W",
            "2-6",
            "2,4,6",
            "end");

    private final Stage stage;
    private final MainWindow window;
    private final Random random;
    private final Stock stock;
    private final Input input = new Input();
    private final List<Runnable> onWindow = new ArrayList<>();
    private final List<Runnable> onDialog = new ArrayList<>();
    private final Deque<String> diary = new ArrayDeque<>();

    Monkey(Stage stage, MainWindow window, Random random, Stock stock) {
        this.stage = stage;
        this.window = window;
        this.random = random;
        this.stock = stock;
        weigh(12, 0, this::pressOnMap);
        weigh(16, 1, this::moveOverMap);
        weigh(4, 1, this::letGo);
        weigh(4, 0, this::clickOnMap);
        weigh(2, 0, this::askForMenu);
        weigh(3, 1, this::wheel);
        weigh(22, 3, this::key);
        weigh(5, 0, this::undoOrRedo);
        weigh(7, 0, this::command);
        weigh(4, 0, this::openOrPaste);
        weigh(7, 8, this::clickControl);
        weigh(2, 2, this::clickAnywhere);
        weigh(6, 6, this::select);
        weigh(2, 3, this::fillIn);
        weigh(0, 1, this::confirm);
        weigh(0, 2, this::closeFront);
    }

    private void weigh(int inWindow, int inDialog, Runnable action) {
        onWindow.addAll(Collections.nCopies(inWindow, action));
        onDialog.addAll(Collections.nCopies(inDialog, action));
    }

    void act() {
        if (front() instanceof ContextMenu menu && random.nextBoolean()) {
            input.release();
            menu.hide();
            fire(any(leaves(menu.getItems()).toList()));
        } else {
            any(front().equals(stage) ? onWindow : onDialog).run();
        }
    }

    /** What it did last. */
    String diary() {
        return String.join("\n", diary);
    }

    private void note(String deed) {
        diary.add((window.workspace().document().scenario().isGraph() ? "graph: " : "grid: ") + deed);
        if (diary.size() > REMEMBERED) {
            diary.remove();
        }
    }

    void letGo() {
        note("release");
        input.release();
    }

    private void pressOnMap() {
        MouseButton button =
                random.nextInt(8) == 0 ? any(List.of(MouseButton.MIDDLE, MouseButton.SECONDARY)) : MouseButton.PRIMARY;
        Point2D at = onMap();
        note("press " + button + " at " + at);
        input.press(stage.getScene(), at, button, 1, held());
    }

    private void moveOverMap() {
        Point2D to =
                random.nextInt(10) == 0 ? new Point2D(random.nextInt(-300, 2000), random.nextInt(-300, 1300)) : onMap();
        note((input.isDown() ? "drag to " : "move to ") + to);
        input.move(front().getScene(), to, held());
    }

    private void clickOnMap() {
        Point2D at = onMap();
        note("click at " + at);
        input.click(stage.getScene(), at, random.nextInt(1, 3));
    }

    private void askForMenu() {
        note("ask for the menu");
        Input.askForMenu(map(), onMap(), random.nextBoolean());
    }

    private void wheel() {
        Node target = front().equals(stage) && random.nextInt(4) > 0 ? map() : any(nodes(node -> true));
        note("wheel over " + target);
        Input.wheel(target, within(target), random.nextInt(5) == 0 ? 60 : 0, 40 * random.nextInt(-6, 7));
    }

    private void key() {
        KeyCode code = any(KEYS);
        Held held = held();
        note("key " + code + " " + held);
        Scene scene = keyboardScene();
        Input.key(scene, code, held);
        if (random.nextInt(10) == 0 && !(scene.getFocusOwner() instanceof TextInputControl)) {
            Input.type(scene, any(List.of("+", "+", "-", "1", "5", "9")));
        }
    }

    private void undoOrRedo() {
        run(random.nextInt(3) == 0 ? "redo" : "undo");
    }

    private void openOrPaste() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, stock.text()));
        run(any(List.of("open", "open", "open", "paste", "paste", "paste", "new-graph", "export")));
    }

    private void run(String id) {
        commands().filter(item -> (id + "-item").equals(item.getId())).forEach(this::fire);
    }

    private void command() {
        fire(any(commands().filter(item -> !"quit-item".equals(item.getId())).toList()));
    }

    private Stream<MenuItem> commands() {
        return stage.getScene().getRoot().lookupAll(".menu-bar").stream()
                .flatMap(bar -> leaves(((MenuBar) bar).getMenus()));
    }

    private static Stream<MenuItem> leaves(List<? extends MenuItem> items) {
        return items.stream().flatMap(item -> item instanceof Menu menu ? leaves(menu.getItems()) : Stream.of(item));
    }

    private void fire(MenuItem item) {
        if (item != null && !item.isDisable() && !"quit-item".equals(item.getId())) {
            note("menu " + item.getText());
            item.fire();
        }
    }

    private void clickControl() {
        // A user aims at what has been drawn.
        front().getScene().getRoot().applyCss();
        front().getScene().getRoot().layout();
        click(any(nodes(node -> node instanceof ButtonBase
                || node instanceof Slider
                || node instanceof Cell
                || node instanceof ComboBox
                || node.getOnMouseClicked() != null)));
    }

    private void clickAnywhere() {
        click(any(nodes(node -> true)));
    }

    private void confirm() {
        click(any(nodes(node -> node.getPseudoClassStates().toString().contains("default"))));
    }

    private void click(Node node) {
        // The lowest entry of the File menu would end the run.
        if (node != null && node.getScene().getRoot().lookup("#quit-item") == null) {
            note("click " + (node instanceof Labeled labeled ? labeled.getText() + " #" + node.getId() : node));
            input.click(node.getScene(), within(node), random.nextInt(6) == 0 ? 2 : 1);
        }
    }

    private void select() {
        if (any(nodes(ComboBox.class::isInstance)) instanceof ComboBox<?> box
                && !box.getItems().isEmpty()) {
            int index = random.nextInt(box.getItems().size());
            note("select " + box.getItems().get(index) + " in #" + box.getId());
            box.getSelectionModel().select(index);
        }
    }

    private void fillIn() {
        if (any(nodes(TextInputControl.class::isInstance)) instanceof TextInputControl field) {
            String word = any(WORDS);
            note("type “" + word + "” in #" + field.getId());
            Scene scene = field.getScene();
            field.requestFocus();
            field.selectAll();
            Input.type(scene, word);
            if (random.nextBoolean()) {
                Input.key(scene, KeyCode.ENTER, Held.NONE);
            }
        }
    }

    /** Closes what is in front of the main window's own scene. Returns whether there was anything. */
    boolean closeFront() {
        Window front = front();
        if (front.equals(stage)) {
            boolean leaves = isPractising();
            if (leaves) {
                ((ButtonBase) stage.getScene().lookup("#practice-leave")).fire();
            }
            return leaves;
        }
        note("close " + (front instanceof Stage other ? other.getTitle() : front));
        front.fireEvent(new WindowEvent(front, WindowEvent.WINDOW_CLOSE_REQUEST));
        front.hide();
        return true;
    }

    private Window front() {
        return last(shown -> !(shown instanceof Tooltip));
    }

    /** A popup gets its keys through its owner. */
    private Scene keyboardScene() {
        boolean overQuit = front().getScene().getRoot().lookup("#quit-item") != null && front() instanceof PopupWindow;
        if (overQuit) {
            front().hide();
        }
        return last(Stage.class::isInstance).getScene();
    }

    private Window last(Predicate<Window> wanted) {
        return Window.getWindows().stream().filter(wanted).reduce(stage, (first, second) -> second);
    }

    private List<Node> nodes(Predicate<Node> wanted) {
        return usable(front().getScene().getRoot()).filter(wanted).toList();
    }

    private static Stream<Node> usable(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.flatMap(Monkey::usable));
    }

    /** Practice puts a scene of its own on the stage. */
    private boolean isPractising() {
        return !stage.getScene().equals(window.canvas().getScene());
    }

    private Node map() {
        return isPractising() ? stage.getScene().lookup(".map-area") : window.canvas();
    }

    /** Half of all points are on a node, often an end, since those are what can be taken hold of. */
    private Point2D onMap() {
        Scenario map = window.workspace().document().scenario();
        if (random.nextBoolean()
                || isPractising()
                || !map.board().equals(window.workspace().timeline().scenario().board())) {
            return within(map());
        }
        int any = random.nextInt(map.board().nodeCount());
        int node = any(List.of(map.board().startNode(), map.board().goalNode(), any, any));
        return window.canvas().localToScene(window.canvas().places().centreOf(node));
    }

    private Point2D within(Node node) {
        Bounds box = node.localToScene(node.getLayoutBounds());
        return new Point2D(
                box.getMinX() + random.nextDouble() * box.getWidth(),
                box.getMinY() + random.nextDouble() * box.getHeight());
    }

    private Held held() {
        return new Held(random.nextInt(5) == 0, random.nextInt(12) == 0, random.nextInt(15) == 0);
    }

    private <T> T any(List<T> options) {
        return options.isEmpty() ? null : options.get(random.nextInt(options.size()));
    }
}
