package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Bounds;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.starstep.grid.Cell;
import org.testfx.api.FxToolkit;

class EntranceTest extends WindowTestBase {
    private Image firstPicture;

    @BeforeEach
    @Override
    protected void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        CompletableFuture<MainWindow> furnished = new CompletableFuture<>();
        interact(() -> {
            stage = new Stage();
            Entrance entrance = new Entrance(stage, folder.resolve("data"));
            entrance.showMapThen(() -> {
                firstPicture = entrance.scene.snapshot(null);
                furnished.complete(new MainWindow(entrance, picker()));
                stage.requestFocus();
            });
        });
        await(furnished::isDone);
        window = furnished.join();
        settle();
    }

    @Test
    void theMapShowsBeforeTheControlsAndStaysWhereItIs() {
        var wall = fx(() -> window.canvas().localToScene(window.canvas().centreOf(new Cell(3, 3))));
        Bounds canvas = fx(() -> window.canvas().localToScene(window.canvas().getLayoutBounds()));
        Rectangle first = new BareWindow(new Rectangle(1440, 900), 1).mapArea();

        assertThat(firstPicture.getPixelReader().getArgb((int) wall.getX(), (int) wall.getY()))
                .isEqualTo(LIGHT.wall());
        assertThat(new double[] {first.getMinX(), first.getMinY(), first.getMaxX(), first.getMaxY()})
                .containsExactly(
                        new double[] {canvas.getMinX(), canvas.getMinY(), canvas.getMaxX(), canvas.getMaxY()},
                        within(4.0));
    }

    @Test
    void theKeysWorkAtOnce() {
        keys(KeyCode.RIGHT);

        assertThat(fx(() -> window.workspace().timeline().playhead().step())).isEqualTo(2);
    }
}
