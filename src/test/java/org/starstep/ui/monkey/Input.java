package org.starstep.ui.monkey;

import com.sun.javafx.scene.SceneHelper;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;

/**
 * A mouse and a keyboard that hand their events to a scene where the toolkit would, so that it picks, grabs and focuses
 * as it does for a user. Unlike the robot, they wait for nothing.
 */
final class Input {
    record Held(boolean shift, boolean shortcut, boolean alt) {
        static final Held NONE = new Held(false, false, false);
    }

    private Scene grabbing;
    private MouseButton button = MouseButton.NONE;
    private Point2D at = Point2D.ZERO;

    boolean isDown() {
        return button != MouseButton.NONE;
    }

    void move(Scene scene, Point2D to, Held held) {
        at = to;
        send(
                isDown() ? grabbing : scene,
                isDown() ? MouseEvent.MOUSE_DRAGGED : MouseEvent.MOUSE_MOVED,
                button,
                0,
                held);
    }

    void press(Scene scene, Point2D where, MouseButton pressed, int clicks, Held held) {
        release();
        move(scene, where, held);
        grabbing = scene;
        button = pressed;
        send(scene, MouseEvent.MOUSE_PRESSED, pressed, clicks, held);
    }

    void release() {
        MouseButton released = button;
        button = MouseButton.NONE;
        if (released != MouseButton.NONE) {
            send(grabbing, MouseEvent.MOUSE_RELEASED, released, 1, Held.NONE);
        }
        grabbing = null;
    }

    void click(Scene scene, Point2D where, int clicks) {
        for (int click = 1; click <= clicks; click++) {
            press(scene, where, MouseButton.PRIMARY, click, Held.NONE);
            release();
        }
    }

    private void send(Scene scene, EventType<MouseEvent> type, MouseButton which, int clicks, Held held) {
        if (scene.getWindow() == null || !scene.getWindow().isShowing()) {
            return;
        }
        Point2D screen = onScreen(scene, at);
        SceneHelper.processMouseEvent(
                scene,
                new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        screen.getX(),
                        screen.getY(),
                        which,
                        clicks,
                        held.shift,
                        held.shortcut,
                        held.alt,
                        false,
                        button == MouseButton.PRIMARY,
                        button == MouseButton.MIDDLE,
                        button == MouseButton.SECONDARY,
                        false,
                        which == MouseButton.SECONDARY,
                        false,
                        null));
    }

    private static Point2D onScreen(Scene scene, Point2D point) {
        return point.add(
                scene.getWindow().getX() + scene.getX(), scene.getWindow().getY() + scene.getY());
    }

    static void key(Scene scene, KeyCode code, Held held) {
        SceneHelper.processKeyEvent(
                scene, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, held.shift, held.shortcut, held.alt, false));
        SceneHelper.processKeyEvent(
                scene, new KeyEvent(KeyEvent.KEY_RELEASED, "", "", code, held.shift, held.shortcut, held.alt, false));
    }

    static void type(Scene scene, String text) {
        text.codePoints()
                .mapToObj(Character::toString)
                .forEach(sign -> SceneHelper.processKeyEvent(
                        scene,
                        new KeyEvent(KeyEvent.KEY_TYPED, sign, "", KeyCode.UNDEFINED, false, false, false, false)));
    }

    static void wheel(Node target, Point2D where, double dx, double dy) {
        Event.fireEvent(
                target,
                new ScrollEvent(
                        ScrollEvent.SCROLL,
                        where.getX(),
                        where.getY(),
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        dx,
                        dy,
                        dx,
                        dy,
                        40,
                        40,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        new PickResult(target, where.getX(), where.getY())));
    }

    static void askForMenu(Node target, Point2D where, boolean byKeyboard) {
        Point2D screen = onScreen(target.getScene(), where);
        Event.fireEvent(
                target,
                new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        where.getX(),
                        where.getY(),
                        screen.getX(),
                        screen.getY(),
                        byKeyboard,
                        new PickResult(target, where.getX(), where.getY())));
    }
}
