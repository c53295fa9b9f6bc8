package org.starstep.ui;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.starstep.render.Palette;
import org.starstep.ui.kit.Look;
import org.starstep.ui.map.Backbuffer;
import org.starstep.ui.store.UserData;

/** A window before it has controls: its place, its data and its first map. */
final class Entrance {
    final Stage stage;
    final Scene scene;
    final UserData data;
    final UserData.Resumed resumed;
    final Placement placement;
    private final CompletableFuture<Consumer<IOException>> onFailure = new CompletableFuture<>();

    Entrance(Stage stage, Path dataFolder) {
        this.stage = stage;
        data = UserData.in(dataFolder, this::report);
        resumed = data.resume();
        placement = new Placement(stage, data.preferences());
        scene = new Scene(new Group(), stage.getWidth(), stage.getHeight());
        stage.getIcons().setAll(Look.icon());
        stage.setScene(scene);
    }

    /** The handler hears when unsaved work cannot be kept. */
    void setOnFailure(Consumer<IOException> handler) {
        onFailure.complete(handler);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the report.
    private void report(IOException failure) {
        onFailure.thenAccept(handler -> Platform.runLater(() -> handler.accept(failure)));
    }

    /** Shows the bare map, and goes on once it is on the screen, unless the window has been closed. */
    void showMapThen(Runnable furnish) {
        Backbuffer picture = new Backbuffer();
        scene.setRoot(new Group(picture));
        Palette palette = data.preferences().theme().palette();
        scene.setFill(Color.web("#" + Palette.hex(palette.surface())));
        stage.setTitle("Starstep");
        Rectangle2D bounds = placement.expectedBounds();
        stage.show();
        double ratio = stage.getRenderScaleX();
        Rectangle size = new Rectangle((int) (bounds.getWidth() * ratio), (int) (bounds.getHeight() * ratio));
        BareWindow bare = new BareWindow(size, ratio * Look.scaleFor(bounds.getWidth(), bounds.getHeight()));
        picture.draw(size, ratio, surface -> bare.paint(surface, resumed.map().scenario(), palette));
        afterPicture(picture, () -> {
            if (stage.isShowing()) {
                furnish.run();
            }
        });
    }

    /** Only a pulse that has something new to draw waits for the picture of the one before. */
    private static void afterPicture(Backbuffer picture, Runnable next) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (++pulses < 3) {
                    picture.getGraphicsContext2D().clearRect(-1, -1, 1, 1);
                } else {
                    stop();
                    Platform.runLater(next);
                }
            }
        }.start();
    }
}
