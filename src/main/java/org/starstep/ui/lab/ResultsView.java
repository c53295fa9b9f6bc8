package org.starstep.ui.lab;

import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.starstep.lab.Chart;
import org.starstep.lab.ChartView;
import org.starstep.lab.Curve;
import org.starstep.lab.Observation;
import org.starstep.lab.Results;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;

/** The chart, the tables under it and the fit beside it. */
final class ResultsView extends BorderPane {
    private static final int ROOMY_EMS = 78;
    private static final String HINT = "Click a point to step through its run.";

    private final ObservableValue<@Nullable Results> results;
    private final Tabs<ChartView> views = new Tabs<>(ChartView.FIT, ChartView::label);
    private final ComboBox<Curve> series = Parts.named(new ComboBox<>(), "lab-shown", "The series on show");
    private final FitPanel fit = new FitPanel(series);
    private final ChartCanvas chart;
    private final TablePane tables;

    ResultsView(ObservableValue<@Nullable Results> results, Look look, BiConsumer<Curve, Observation> open) {
        this.results = results;
        chart = new ChartCanvas(look, point -> {
            series.setValue(point.curve());
            open.accept(point.curve(), point.run());
        });
        tables = new TablePane(look, open, index -> series.getSelectionModel().select(index));
        Label hint = Parts.named(Parts.label("", "muted"), "lab-hint", "The point under the pointer");
        hint.textProperty().bind(chart.pointed().map(Chart.Point::describe).orElse(HINT));
        series.setConverter(Parts.naming(Curve::name));
        series.setMaxWidth(Double.MAX_VALUE);
        HBox heading = Parts.styled(new HBox(views, Parts.spacer(), hint), "lab-chart-heading");

        BorderPane middle = new BorderPane(chart, heading, null, null, null);
        middle.setMinSize(0, 0);
        middle.setPrefWidth(0);
        setCenter(middle);
        setRight(fit);
        // In a narrow window the tables need the room under the fit too.
        widthProperty().subscribe(width -> {
            boolean narrow = width.doubleValue() < ROOMY_EMS * look.em();
            (narrow ? middle : this).setBottom(null);
            (narrow ? this : middle).setBottom(tables);
        });
        views.chosen().subscribe(this::showChart);
        series.valueProperty().subscribe(this::showSeries);
        results.subscribe(this::show);
    }

    ChartView view() {
        return views.chosen().get();
    }

    private void show(@Nullable Results now) {
        if (now != null) {
            // The last series is the one that was just added, and is compared with the first.
            int shown = series.getItems().size() == now.curves().size()
                    ? series.getSelectionModel().getSelectedIndex()
                    : now.curves().size() - 1;
            series.setValue(null);
            series.getItems().setAll(now.curves());
            series.setValue(now.curves().get(shown));
            views.offer(ChartView.suiting(now.experiment()));
            showChart();
        }
    }

    private void showChart() {
        Results now = results.getValue();
        if (now != null) {
            chart.show(new Chart(now, view()));
        }
    }

    private void showSeries(@Nullable Curve curve) {
        Results now = results.getValue();
        if (now != null && curve != null) {
            chart.prefer(curve.index());
            fit.show(now, curve);
            tables.show(now, curve);
        }
    }
}
