package org.starstep.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.starstep.grid.Cell;
import org.starstep.io.GridText;
import org.starstep.io.MapFiles;
import org.starstep.scenario.Scenario;

class FilesTest extends WindowTestBase {
    private void paste(DataFormat format, Object content) {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(format, content)));
        keys(KeyCode.SHORTCUT, KeyCode.V);
    }

    @Test
    void saveAsksForAFileOnceAndTheFileIsRecent() throws Exception {
        Path file = folder.resolve("mine.grid");
        clickCell(1, 1);
        assertThat(fx(stage::getTitle)).contains("unsaved");
        picks.add(file);
        keys(KeyCode.SHORTCUT, KeyCode.S);
        clickCell(2, 1);
        keys(KeyCode.SHORTCUT, KeyCode.S);

        Scenario saved = scenario();
        assertThat(MapFiles.read(file).scenario()).isEqualTo(saved);
        assertThat(fx(stage::getTitle)).doesNotContain("unsaved");

        paste(DataFormat.PLAIN_TEXT, "SG");
        clickOn("_File").clickOn("Open recent").moveBy(150, 0);
        click("mine.grid · " + folder.getFileName());
        assertThat(scenario()).isEqualTo(saved);
    }

    @Test
    void anImportedFileIsNeverOverwritten() throws IOException {
        Path sheet = Files.writeString(folder.resolve("sheet.csv"), "S,,\n,#,G\n");
        openFile(sheet);
        clickCell(0, 1);

        picks.add(sheet);
        keys(KeyCode.SHORTCUT, KeyCode.S);

        assertThat(sheet).hasContent("S,,\n,#,G\n");
        assertThat(folder.resolve("sheet.csv.grid")).content().endsWith("S..\n##G\n");
    }

    @Test
    void aSaveThatFailsSaysWhyAndKeepsTheMapUnsaved() {
        clickCell(1, 1);

        picks.add(folder.resolve("gone/mine.grid"));
        keys(KeyCode.SHORTCUT, KeyCode.S);

        assertThat(text("#notice")).startsWith("mine.grid was not saved");
        assertThat(fx(stage::getTitle)).contains("unsaved");
        assertRows("S...#", ".#...", ".....", "..###", "....G");
    }

    @Test
    void savingOverAChangeMadeElsewhereAsksFirst() throws IOException {
        Path file = Files.writeString(folder.resolve("shared.grid"), "S..G\n");
        openFile(file);
        clickCell(1, 0);
        Files.writeString(file, "S...G\n");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        push(KeyCode.SHORTCUT, KeyCode.S);
        click("Cancel");
        assertThat(file).hasContent("S...G");

        targetWindow(stage);
        menu("File", "save");
        click("Replace");
        assertThat(file).content().endsWith("S#.G\n");
    }

    @Test
    void copyGivesTheGridTextAndPasteTakesTextOrAFile() throws IOException {
        keys(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(fx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo(GridText.write(scenario()));

        paste(DataFormat.PLAIN_TEXT, "S\t\t#\r\n\t4\tG\r\n");
        assertRows("S.#", ".4G");

        Path layout = Files.writeString(folder.resolve("tiny.lay"), "%%%%\n%P.%\n%%%%\n");
        paste(DataFormat.FILES, List.of(layout.toFile()));
        assertRows("####", "#SG#", "####");
    }

    @Test
    void anOccupancyMatrixIsAnnouncedAndCanBeInverted() {
        paste(DataFormat.PLAIN_TEXT, "[[0, 0, 0], [1, 1, 1]]");
        assertThat(text("#notice")).contains("occupancy");
        assertThat(scenario().start().y()).isZero();

        click("#offer");

        assertThat(scenario().start().y()).isOne();
        assertThat(scenario().grid().isFree(new Cell(1, 0))).isFalse();
    }

    @Test
    void aScenarioFileListsItsQueries() throws IOException {
        Files.writeString(folder.resolve("row.map"), "type octile\nheight 1\nwidth 5\nmap\n.....\n");
        openFile(Files.writeString(
                folder.resolve("row.map.scen"), "version 1\n0 row.map 5 1 0 0 1 0 1\n0 row.map 5 1 4 0 1 0 3\n"));
        assertRows("SG...");

        pick("#query", "(4, 0) to (1, 0) · length 3");

        assertRows(".G..S");
        assertThat(fx(stage::getTitle)).doesNotContain("unsaved");
    }
}
