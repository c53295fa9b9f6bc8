package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;

class AboutTest extends WindowTestBase {
    @Test
    void listsWhatShipsAndShowsEachLicence() {
        menu("Help", "about");
        await(() -> lookup("#licence-text").tryQuery().isPresent());
        assertThat(shown())
                .contains("org.openjfx:javafx-controls", "info.picocli:picocli", "JetBrains Mono", "Material Design")
                .doesNotContain("junit", "gdx");

        clickOn("Apache-2.0");
        await(() -> shown().contains("TERMS AND CONDITIONS FOR USE"));
        clickOn("Close");
    }

    @Test
    void theWindowHasTheIcon() {
        assertThat(fx(() -> stage.getIcons().get(0).getWidth())).isEqualTo(128);
    }

    private String shown() {
        return lookup("#licence-text").queryAs(TextArea.class).getText();
    }
}
