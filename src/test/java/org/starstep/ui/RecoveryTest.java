package org.starstep.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.starstep.io.Gallery;
import org.starstep.render.Theme;
import org.starstep.scenario.Scenario;

/** Unsaved work is never lost. */
class RecoveryTest extends WindowTestBase {
    private void relaunch() throws Exception {
        closeWindow();
        openWindow();
    }

    private List<Path> drafts() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("data/drafts"))) {
            return files.filter(file -> file.toString().endsWith(".grid")).toList();
        }
    }

    @Test
    void theNextLaunchComesBackToTheMapTheSettingsAndTheTheme() throws Exception {
        clickCell(1, 1);
        pick("#moves", "8 ways");
        menu("View", "DARK");
        Scenario edited = scenario();

        relaunch();
        relaunch();

        assertThat(scenario()).isEqualTo(edited);
        assertThat(fx(stage::getTitle)).contains("unsaved");
        assertThat(colourAt(1, 1)).isEqualTo(Theme.DARK.palette().wall());
        closeWindow();
        assertThat(drafts()).hasSize(1);
    }

    @Test
    void aMapThatIsLeftForAnotherWaitsAmongTheUnsavedMaps() throws Exception {
        clickCell(1, 1);
        Scenario edited = scenario();
        openFile(Files.writeString(folder.resolve("other.grid"), "S.G\n"));
        assertThat(text("#notice")).contains("Unsaved maps");

        relaunch();
        assertRows("S.G");
        menu("File", "unsaved");
        click(".map-card");

        assertThat(scenario()).isEqualTo(edited);
    }

    @Test
    void aSavedMapComesBackAsItsFileNowIs() throws Exception {
        Path file = Files.writeString(folder.resolve("mine.grid"), "S.G\n");
        openFile(file);
        closeWindow();
        Files.setLastModifiedTime(Files.writeString(file, "S#G\n"), FileTime.fromMillis(0));

        openWindow();

        assertRows("S#G");
    }

    @Test
    @Timeout(90)
    void anEditSurvivesAKilledProcessAndTwoWindowsKeepTheirOwn() throws Exception {
        clickCell(3, 1);
        Process other = startAnotherWindow();
        try (BufferedReader output = new BufferedReader(new InputStreamReader(other.getInputStream(), UTF_8))) {
            while (!output.readLine().equals(EditsAndWaits.READY)) {
                assertThat(other.isAlive()).isTrue();
            }
            await(() -> drafts().stream().anyMatch(draft -> contains(draft, "\n.#...\n")));
            clickCell(2, 1);
            closeWindow();
        } finally {
            other.destroyForcibly().waitFor();
        }

        openWindow();
        assertRows("S...#", "..##.", ".....", "..###", "....G");
        menu("File", "unsaved");
        click(".map-card");
        assertRows("S...#", ".#...", ".....", "..###", "....G");
    }

    @Test
    void damagedDataDoesNotStopTheWindowAndIsNotDeleted() throws Exception {
        clickCell(1, 1);
        closeWindow();
        Path draft = Files.write(drafts().get(0), new byte[] {0, -1, 7});
        Files.writeString(folder.resolve("data/preferences.properties"), "theme=\\u12\nwindow=a b");

        openWindow();

        assertThat(scenario()).isEqualTo(Gallery.walkthrough());
        assertThat(text("#notice")).contains("could not be opened");
        closeWindow();
        assertThat(draft).exists();
    }

    @Test
    void whereDraftsCannotBeWrittenTheUserIsToldAndClosingAsks() throws Exception {
        closeWindow();
        Files.move(folder.resolve("data"), folder.resolve("old"));
        Files.createFile(folder.resolve("data"));
        openWindow();
        clickCell(1, 1);
        await(() -> lookup("#notice").tryQuery().isPresent());
        assertThat(text("#notice")).contains("save your map yourself");

        push(KeyCode.SHORTCUT, KeyCode.Q);
        click("Cancel");

        assertThat(fx(stage::isShowing)).isTrue();
    }

    private static boolean contains(Path file, String text) {
        try {
            return Files.readString(file).contains(text);
        } catch (IOException e) {
            return false;
        }
    }

    private Process startAnotherWindow() throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), EditsAndWaits.class.getName(), folder.toString()));
        await(() -> Files.isDirectory(folder.resolve("data/drafts")) && !drafts().isEmpty());
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** A process that opens a window on the same data folder, draws one wall and then waits to be killed. */
    static final class EditsAndWaits extends WindowTestBase {
        static final String READY = "drawn";

        public static void main(String[] args) throws Exception {
            EditsAndWaits user = new EditsAndWaits();
            user.folder = Path.of(args[0]);
            user.openWindow();
            user.clickCell(1, 1);
            System.out.println(READY);
            System.in.read();
            Runtime.getRuntime().halt(0);
        }
    }
}
