package org.starstep.ui.dialog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import org.junit.jupiter.api.Test;
import org.starstep.io.Gallery;
import org.starstep.render.Theme;
import org.starstep.ui.WindowTestBase;
import org.starstep.ui.kit.Look;

class ThumbnailTest extends WindowTestBase {
    @Test
    void closingItsDialogEndsItsWork() throws InterruptedException {
        CountDownLatch begun = new CountDownLatch(1);
        CountDownLatch ended = new CountDownLatch(1);
        Dialog<ButtonType> dialog = fx(() -> {
            Thumbnail thumbnail = new Thumbnail(new Look(Theme.LIGHT), 100, 100);
            thumbnail.show(() -> {
                begun.countDown();
                try {
                    Thread.sleep(60_000);
                    return Gallery.walkthrough();
                } finally {
                    ended.countDown();
                }
            });
            Dialog<ButtonType> shown = new Dialog<>();
            shown.getDialogPane().setContent(thumbnail);
            shown.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
            shown.show();
            return shown;
        });
        assertThat(begun.await(20, TimeUnit.SECONDS)).isTrue();
        assertThat(ended.getCount()).isOne();

        interact(dialog::close);

        assertThat(ended.await(20, TimeUnit.SECONDS)).isTrue();
    }
}
