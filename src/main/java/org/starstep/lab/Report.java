package org.starstep.lab;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.starstep.explain.Playhead;
import org.starstep.explain.Prose;
import org.starstep.export.Article;
import org.starstep.export.Block;
import org.starstep.export.Figure;
import org.starstep.render.Camera;
import org.starstep.render.Extent;
import org.starstep.render.MapPainter;
import org.starstep.render.MapPicture;
import org.starstep.render.Palette;
import org.starstep.render.Viewport;
import org.starstep.scenario.Recording;

/** Writes an experiment up. */
public final class Report {
    /** A run with more steps, or a larger distance, is not recorded for a picture. */
    private static final int MOST_STEPS_PICTURED = 200_000;

    private static final int MOST_DISTANCE_PICTURED = 200;

    private final Results results;
    private final Experiment experiment;
    private final Palette palette;
    private final Tables tables;
    private final List<Block> blocks = new ArrayList<>();
    private int sections;
    private int figures;
    private int numberedTables;

    private Report(Results results, Palette palette) {
        this.results = results;
        this.palette = palette;
        experiment = results.experiment();
        tables = new Tables(results);
    }

    /**
     * The report.
     *
     * @param title or empty for the {@link #usualTitle}
     * @param author or empty
     */
    public static Article of(Results results, String title, String author, Palette palette) {
        Report report = new Report(results, palette);
        report.summary();
        report.method();
        report.observations();
        report.charts();
        report.calculation();
        report.fits();
        report.section("Reproducing it");
        report.text(Prose.of("This command gives the same numbers, on any number of processors:"));
        report.blocks.add(new Block.Command(results.experiment().command()));
        return new Article(
                title.isBlank() ? usualTitle(results.experiment()) : title,
                "Lab report" + (author.isBlank() ? "" : " · " + author.strip()),
                report.blocks);
    }

    /** Such as "Corridor: neighbours relaxed against distance". */
    public static String usualTitle(Experiment experiment) {
        return experiment.layout().label() + ": " + experiment.count().things() + " against "
                + (experiment.variesDensity() ? "density" : "distance");
    }

    private void summary() {
        for (Curve curve : results.curves()) {
            text(Prose.strong(curve.name() + ".").then(new Findings(results, curve).summary()));
        }
    }

    private void method() {
        Method method = new Method(results);
        section("Settings");
        blocks.add(method.settings());
        section("Method");
        method.paragraphs().forEach(this::text);
        Curve curve = results.curves().get(0);
        curve.finished().stream()
                .filter(run -> run.trial().distance() > 0 && run.trial().distance() <= MOST_DISTANCE_PICTURED)
                .filter(run -> run.counters().steps() <= MOST_STEPS_PICTURED)
                .min(Comparator.comparingInt((Observation run) -> run.trial().distance())
                        .thenComparingDouble(run -> -run.trial().density()))
                .ifPresent(run -> picture(curve, run));
    }

    private void picture(Curve curve, Observation run) {
        Recording recording = curve.scenario(run.trial()).record();
        Prose caption = Prose.of("The finished search of {} at {}.", curve.name(), curve.describe(run.trial()));
        int height = experiment.layout() == MapLayout.CORRIDOR ? 270 : 380;
        figure(caption, Figure.FULL_WIDTH, height, (surface, bounds, scale) -> {
            Viewport view = new Viewport(Extent.of(recording.scenario()), Camera.FIT, bounds, 0.85 * scale, true);
            MapPainter.paint(surface, view, MapPicture.of(new Playhead(recording, recording.steps()), palette));
        });
    }

    private void observations() {
        section("Observations");
        for (Curve curve : results.curves()) {
            table(tables.observations(curve), Prose.of("{}. {}", curve.name(), tables.legend(curve)));
        }
    }

    private void charts() {
        section("Charts");
        Chart fit = new Chart(results, ChartView.FIT);
        figure(Prose.of("{}", fit.description()), Figure.FULL_WIDTH, 380, fit.drawing(palette, 0.9));
        List<Chart> others = ChartView.suiting(experiment).stream()
                .skip(1)
                .map(view -> new Chart(results, view))
                .toList();
        Prose caption = others.size() == 1
                ? Prose.of("{}", others.get(0).description())
                : Prose.of(
                        "{} {} {} {}",
                        Prose.strong("Left:"),
                        others.get(0).description(),
                        Prose.strong("Right:"),
                        others.get(1).description());
        int height = 260 + 16 * results.curves().size();
        figure(caption, Figure.FULL_WIDTH, height, (surface, bounds, scale) -> {
            int width = bounds.width / others.size();
            for (int i = 0; i < others.size(); i++) {
                Rectangle part = new Rectangle(bounds.x + i * width, bounds.y, width, bounds.height);
                others.get(i).drawing(palette, 0.8).draw(surface, part, scale);
            }
        });
    }

    private void calculation() {
        results.curves().stream()
                .filter(curve -> curve.line().isPresent())
                .findFirst()
                .ifPresent(curve -> {
                    section("Worked calculation");
                    blocks.addAll(new WorkedExample(curve, curve.line().orElseThrow()).blocks());
                });
    }

    private void fits() {
        section("Fit and uncertainty");
        table(tables.fits(), Prose.of("{}", tables.fitsLegend()));
        for (Curve curve : results.curves()) {
            if (results.curves().size() > 1) {
                blocks.add(new Block.Heading(2, curve.name()));
            }
            new Findings(results, curve).paragraphs().forEach(this::text);
        }
    }

    private void section(String title) {
        blocks.add(new Block.Heading(1, ++sections + ". " + title));
    }

    private void text(Prose prose) {
        blocks.add(new Block.Text(prose));
    }

    private void table(Block.Table table, Prose caption) {
        Prose numbered = Prose.strong("Table " + ++numberedTables + ".").then(caption);
        blocks.add(new Block.Table(numbered, table.header(), table.rows(), table.textColumns()));
    }

    private void figure(Prose caption, int width, int height, Figure.Drawing drawing) {
        blocks.add(new Block.Picture(
                new Figure(caption.toString(), width, height, drawing),
                Prose.strong("Figure " + ++figures + ".").then(caption)));
    }
}
