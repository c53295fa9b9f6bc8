package org.starstep.ui.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.starstep.grid.Cell;
import org.starstep.lab.Chart;
import org.starstep.lab.ChartView;
import org.starstep.lab.Lab;
import org.starstep.lab.Preset;
import org.starstep.scenario.Algorithm;
import org.starstep.search.Counters;
import org.starstep.ui.WindowTestBase;

class LabWindowTest extends WindowTestBase {
    private Window lab;

    @BeforeEach
    void openLab() {
        click("#lab");
        lab = lookup("#lab-chart").query().getScene().getWindow();
        awaitResults();
    }

    private <T extends Node> T inLab(String query) {
        return from(lab.getScene().getRoot()).lookup(query).query();
    }

    private void awaitResults() {
        Node report = inLab("#lab-report");
        await(() -> !report.isDisabled());
        interact(() -> {
            lab.getScene().getRoot().applyCss();
            lab.getScene().getRoot().layout();
        });
    }

    private List<String> column(int index) {
        TableView<List<String>> table = inLab("#lab-table");
        return fx(() -> table.getItems().stream().map(row -> row.get(index)).toList());
    }

    private String findings() {
        return fx(() -> lab.getScene().getRoot().lookupAll(".lab-finding").stream()
                .map(Node::getAccessibleText)
                .toList()
                .toString());
    }

    private Counters awaitRun(String title) {
        await(() -> window.workspace().document().scenario().title().equals(title));
        settle();
        return fx(() ->
                window.workspace().timeline().playhead().recording().result().counters());
    }

    private void awaitNotice(String words) {
        await(() -> lab.getScene().lookup("#notice") instanceof Label notice
                && notice.getText().contains(words));
    }

    @Test
    void runsTheFirstExperimentOpensAPointAndSavesTheReport() throws IOException {
        assertThat(column(3)).containsExactly("30", "60", "90", "120", "150", "180", "210");
        assertThat(findings()).contains("exactly 3D", "expanded = D, relaxed = 3D and inserted = 3D + 1");

        ChartCanvas chart = inLab("#lab-chart");
        Chart.Point third = new Chart(Lab.run(Preset.CORRIDOR.experiment()), ChartView.FIT)
                .points()
                .get(2);
        moveTo(fx(() -> chart.localToScreen(chart.placeOf(third))));
        assertThat(text("#lab-hint")).isEqualTo("A* · Manhattan at D = 30: 90 neighbours relaxed");
        doubleClickOn();
        assertThat(awaitRun("Corridor, D = 30").relaxed()).isEqualTo(90);
        assertThat(scenario().goal()).isEqualTo(new Cell(30, 1));
        keys(KeyCode.RIGHT);
        assertThat(fx(() -> window.workspace().timeline().playhead().step())).isEqualTo(2);

        click("#lab");
        Path file = folder.resolve("report.pdf");
        picks.add(file);
        click("#lab-report");
        fillIn("#lab-author", "Group 4");
        click("Save…");
        awaitNotice("Saved report.pdf.");
        try (PDDocument report = Loader.loadPDF(file.toFile())) {
            assertThat(new PDFTextStripper().getText(report))
                    .contains("Group 4", "70 70 70 210 211", "Worked calculation", "starstep lab --layout corridor");
        }
    }

    @Test
    void seriesAreAddedChangedAndRemovedAndTheirFilesSaved() {
        pick("#lab-layout", "Diagonal goal");
        pick("#lab-count", "Expanded");
        clickOn("#lab-add").clickOn("A* with Euclidean");
        awaitResults();
        assertThat(column(2)).startsWith("32", "134");

        clickOn("#lab-series-2");
        Node algorithm = lookup("#algorithm")
                .match(node -> !node.getScene().equals(stage.getScene()))
                .query();
        interact(algorithm::requestFocus);
        type(KeyCode.DOWN).type(KeyCode.ESCAPE);
        awaitResults();
        assertThat(text("#lab-series-2")).isEqualTo("Dijkstra");
        assertThat(scenario().settings().algorithm()).isEqualTo(Algorithm.ASTAR);

        click("#lab-remove-1");
        awaitResults();
        click("Residuals");
        Path chart = folder.resolve("chart.svg");
        Path csv = folder.resolve("runs.csv");
        picks.addAll(List.of(chart, csv));
        clickOn("#lab-save-chart").clickOn("As SVG…");
        awaitNotice("Saved chart.svg.");
        click("#lab-csv");
        await(() -> Files.exists(csv));
        assertThat(chart).content(UTF_8).contains("Residual of cells expanded");
        assertThat(csv).content(UTF_8).hasLineCount(8).contains("Dijkstra,70,");
    }

    @Test
    void aRandomTrialOpensFromTheKeyboardAsItWasMeasured() {
        pick("#lab-layout", "Random walls");
        awaitResults();
        click("Each trial");
        assertThat(column(0)).hasSize(140);
        TableView<?> table = inLab("#lab-table");
        interact(() -> {
            table.requestFocus();
            table.getSelectionModel().select(21);
        });
        type(KeyCode.DOWN).type(KeyCode.ENTER);
        Counters counters = awaitRun("Random walls, D = 20, 20% walls, trial 3");
        assertThat(column(3).get(22)).isEqualTo(String.valueOf(counters.expanded()));
        assertThat(column(4).get(22)).isEqualTo(String.valueOf(counters.relaxed()));
    }

    @Test
    void badInputIsExplainedAndALongExperimentCanBeCancelled() {
        fillIn("#lab-distances", "10,x");
        awaitNotice("Distances are whole numbers");
        assertThat(inLab("#lab-report").isDisabled()).isTrue();
        fillIn("#lab-distances", "8");
        awaitResults();
        assertThat(findings()).contains("No line can be fitted");

        pick("#lab-layout", "Random walls");
        fillIn("#lab-trials", "100000");
        fillIn("#lab-distances", "900");
        await(() -> lab.getScene().lookup("#progress") != null);
        type(KeyCode.ESCAPE);
        awaitNotice("The experiment was cancelled.");
        assertThat(inLab("#lab-report").isDisabled()).isTrue();

        pick("#lab-preset", "Dijkstra against A*");
        awaitResults();
        assertThat(findings()).contains("avoids 99% of Dijkstra’s expansions");
        interact(stage::hide);
        assertThat(lab.isShowing()).isFalse();
    }
}
