package org.starstep.ui.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.BufferOverflowException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.concurrent.Task;
import javafx.scene.control.ContextMenu;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.management.JMException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Test;
import org.starstep.explain.Playhead;
import org.starstep.io.Gallery;
import org.starstep.io.MapText;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.PixelSurface;
import org.starstep.render.Viewport;
import org.starstep.scenario.Comparison;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.ui.WindowTestBase;
import org.starstep.ui.kit.FilePicker;
import org.starstep.ui.model.Lineup;
import org.starstep.ui.model.OpenMap;
import org.starstep.ui.model.Timeline;
import org.starstep.ui.model.Workspace;

/**
 * Lets a monkey loose on the window. {@code -Dmonkey.seed} and {@code -Dmonkey.actions} make another and a longer run.
 * Its actions race with the searches, as a user's do, so two runs of one seed can part ways.
 */
class MonkeyTest extends WindowTestBase {
    private static final long SEED = Long.getLong("monkey.seed", 1);
    private static final int ACTIONS = Integer.getInteger("monkey.actions", 600);
    private static final int BETWEEN_CHECKS = 100;
    private static final int LONGEST_BURST = 12;
    private static final long MOST_GROWTH = 32L << 20;
    private static final int MOST_NEW = 40;
    private static final List<Class<?>> HEAVY =
            List.of(Stage.class, Recording.class, Playhead.class, PixelSurface.class, WritableImage.class);
    private static final Logger LOG = Logger.getLogger("");

    private final Random random = new Random(SEED);

    /** The first report of each kind of fault. */
    private final Map<String, String> faults = new LinkedHashMap<>();

    private Stock stock;
    private Monkey monkey;

    @Override
    protected FilePicker picker() {
        stock = new Stock(folder, random);
        return stock;
    }

    @Test
    void theWindowSurvivesAMonkey() throws JMException {
        monkey = new Monkey(stage, window, random, stock);
        Handler listener = new Listener();
        LOG.addHandler(listener);
        interact(() -> {
            Thread.currentThread().setUncaughtExceptionHandler(window::recover);
            stage.setWidth(1024);
            stage.setHeight(700);
        });
        try {
            Census halfway = run(ACTIONS / 2);
            Census end = run(ACTIONS - ACTIONS / 2);
            assertThat(faults.values()).as("the faults of seed " + SEED).isEmpty();
            assertThat(end.bytes() - halfway.bytes())
                    .as("growth in the second half")
                    .isLessThan(MOST_GROWTH);
            assertThat(HEAVY)
                    .allSatisfy(
                            type -> assertThat(end.of(type) - halfway.of(type)).isLessThan(MOST_NEW));
        } finally {
            LOG.removeHandler(listener);
            interact(() -> Thread.currentThread().setUncaughtExceptionHandler(null));
        }
    }

    private Census run(int actions) throws JMException {
        for (int done = 0; done < actions; done += BETWEEN_CHECKS) {
            for (int left = Math.min(BETWEEN_CHECKS, actions - done); left > 0; ) {
                for (int burst = random.nextInt(LONGEST_BURST); burst >= 0 && left > 0; burst--, left--) {
                    // An action that asks a question does not return until a later one has answered it.
                    Platform.runLater(monkey::act);
                }
                fx(this::checkPopups);
            }
            comeToRest();
            fx(() -> {
                checkFrame();
                return null;
            });
        }
        // A long search that happens to be on show is no leak.
        interact(() -> window.workspace().document().open("Open", OpenMap.example(Gallery.walkthrough())));
        settle();
        return Census.take();
    }

    private void comeToRest() {
        Workspace workspace = window.workspace();
        Platform.runLater(monkey::letGo);
        await(() -> {
            List.copyOf(workspace.jobs().slow()).forEach(Task::cancel);
            workspace.timeline().pause();
            return !monkey.closeFront() && !workspace.isBusy();
        });
        settle();
    }

    private Void checkPopups() {
        for (Window shown : Window.getWindows()) {
            if (shown instanceof ContextMenu menu && menu.getSkin().getNode() instanceof Region body) {
                expect(
                        body.getBackground() != null
                                && !body.getBackground().getFills().isEmpty()
                                && body.getBackground()
                                        .getFills()
                                        .get(0)
                                        .getFill()
                                        .isOpaque(),
                        "A menu has no background.");
            }
        }
        return null;
    }

    private void checkFrame() {
        int[] shown = onCanvas();
        window.canvas().arrows().set(!window.canvas().arrows().get());
        window.canvas().arrows().set(!window.canvas().arrows().get());
        expect(Arrays.equals(shown, onCanvas()), "The canvas was not drawn again after a change.");

        Timeline timeline = window.workspace().timeline();
        Scenario map = window.workspace().document().scenario();
        Lineup lineup = window.workspace().document().map().lineup();
        List<Playhead> heads = timeline.playheads();
        if (heads.isEmpty()) {
            expect(
                    timeline.scenario()
                            .board()
                            .equals(window.workspace().shownMap().board()),
                    "The bare map is not the document's.");
            expect(!timeline.status().startsWith("Searching"), "The window still says that it is searching.");
            return;
        }
        List<Recording> fresh =
                lineup.isComparing() ? Comparison.record(map, lineup.panes()).recordings() : List.of(map.record());
        expect(heads.size() == fresh.size(), "The panes are not the document's.");
        for (int pane = 0; pane < Math.min(heads.size(), fresh.size()); pane++) {
            Playhead head = heads.get(pane);
            Playhead anew = new Playhead(fresh.get(pane), 1);
            anew.setByLine(timeline.byLine().get());
            anew.seek(head.step(), head.line());
            expect(
                    head.recording().scenario().equals(anew.recording().scenario())
                            && (showsRebuilding(head) || Arrays.equals(picture(head), picture(anew))),
                    "Step " + head.step() + ", line " + head.line() + " of pane " + pane + " of " + lineup
                            + " is not that of a fresh search of:\n" + MapText.write(map));
        }
    }

    /** HPA* marks the clusters that it had to rebuild, which depend on the search before. */
    private static boolean showsRebuilding(Playhead head) {
        return head.recording().hierarchy().isPresent();
    }

    private int[] onCanvas() {
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
        WritableImage image = window.canvas().snapshot(null, null);
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    private static int[] picture(Playhead head) {
        Scenario map = head.recording().scenario();
        PixelSurface surface = new PixelSurface(640, 480);
        MapPainter.paint(
                surface,
                new Viewport(Extent.of(map), Camera.FIT, new Rectangle(640, 480), 1, true),
                new MapPicture(map, head, LIGHT, true, true, null, null));
        return surface.pixels();
    }

    private void expect(boolean holds, String otherwise) {
        if (!holds) {
            report(otherwise, otherwise);
        }
    }

    private synchronized void report(String kind, String detail) {
        faults.computeIfAbsent(kind, key -> "\n" + detail + "\nafter:\n" + monkey.diary() + "\n");
    }

    /** Hears of the errors that the window has recovered from, and of JavaFX's warnings about styles and bindings. */
    private final class Listener extends Handler {
        @Override
        public void publish(LogRecord record) {
            Throwable error = record.getThrown();
            if (error instanceof BufferOverflowException) {
                // The headless screen cannot take a window that is larger than itself.
                report(
                        "size",
                        "A window is larger than the screen: "
                                + Window.getWindows().stream()
                                        .map(shown -> shown + " " + shown.getWidth() + " × " + shown.getHeight())
                                        .toList());
            } else if (error != null) {
                List<StackTraceElement> top =
                        Arrays.stream(error.getStackTrace()).limit(4).toList();
                report(error.getClass() + " " + top, ExceptionUtils.getStackTrace(error));
            } else if (record.getLevel().intValue() >= Level.WARNING.intValue()) {
                report(record.getSourceMethodName(), record.getMessage());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
