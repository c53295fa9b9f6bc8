package org.starstep.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.starstep.export.PictureSize;
import org.starstep.io.AtomicFile;
import org.starstep.io.EnumNames;
import org.starstep.lab.ChartView;
import org.starstep.lab.Experiment;
import org.starstep.lab.Keyed;
import org.starstep.lab.Lab;
import org.starstep.lab.LabFile;
import org.starstep.lab.Results;
import org.starstep.render.Theme;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "lab",
        description = "Measures how search grows with distance, fits a line, and writes it up.",
        modelTransformer = SettingOptions.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  starstep lab --layout corridor --count relaxed --expect 3",
            "  starstep lab --experiment pruning -o report.pdf -o data.csv --chart chart.svg",
            "  starstep lab --layout random --trials 100 --series heuristic=manhattan \\",
            "      --series heuristic=euclidean"
        })
final class LabCommand extends Subcommand {
    private static final int MOST_THREADS = 1024;

    @Mixin
    LabChoices choices = new LabChoices();

    @Option(names = "--json", description = "Prints one line of JSON for each series.")
    boolean asJson;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Writes or overwrites a report (pdf, html), the observations (csv) or the chart (png, svg)."
                    + " Repeat it for more.")
    List<Path> outputs = new ArrayList<>();

    @Option(names = "--chart", paramLabel = "OUT", description = "Writes or overwrites the chart: png, svg or pdf.")
    List<Path> charts = new ArrayList<>();

    @Option(names = "--view", paramLabel = "NAME", description = "The chart: fit (the default), residuals or log-log.")
    String view = ChartView.FIT.key();

    @Option(names = "--size", paramLabel = "WxH", description = "The chart's size in pixels. Default: 1920x1080.")
    String size = PictureSize.SLIDE.toString();

    @Option(names = "--theme", paramLabel = "NAME", description = "light (the default), dark or print.")
    String theme = "light";

    @Option(names = "--title", paramLabel = "TEXT", description = "The report's title.")
    String title = "";

    @Option(names = "--author", paramLabel = "TEXT", description = "The name under it.")
    String author = "";

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() throws IOException {
        try {
            Experiment experiment = choices.experiment(spec);
            LabFile.Options options = options(experiment);
            Map<Path, LabFile> files = new LinkedHashMap<>();
            outputs.forEach(file -> files.put(file, LabFile.named(file, false)));
            charts.forEach(file -> files.put(file, LabFile.named(file, true)));
            Results results = run(experiment);
            LabAnswer answer = new LabAnswer(results, out());
            if (asJson) {
                answer.printJson();
            } else {
                answer.print();
            }
            return write(results, options, files);
        } catch (IllegalArgumentException e) {
            return refuse(String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            return refuse("Cancelled.");
        }
    }

    private LabFile.Options options(Experiment experiment) {
        ChartView chosen = Cli.parsed("--view", view, text -> Keyed.parse(ChartView.values(), text));
        chosen.check(experiment);
        return new LabFile.Options(
                chosen, PictureSize.parse(size), EnumNames.named(Theme.values(), theme, "a theme"), title, author);
    }

    private Results run(Experiment experiment) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException("--threads must be from 1 to " + MOST_THREADS + ".");
        }
        try (Progress progress = new Progress(err())) {
            return Lab.run(experiment, threads, progress);
        }
    }

    /** A file that cannot be written does not keep the others back, since the experiment may have taken long. */
    private int write(Results results, LabFile.Options options, Map<Path, LabFile> files) throws IOException {
        int status = Cli.DONE;
        for (Map.Entry<Path, LabFile> file : files.entrySet()) {
            try {
                file.getValue().write(results, options, file.getKey());
                err().println("Wrote " + file.getKey() + ".");
            } catch (IOException e) {
                status = refuse(file.getKey() + " was not written. " + AtomicFile.explain(e));
            }
        }
        return status;
    }

    private int refuse(String message) throws IOException {
        if (asJson) {
            Json.printLine(out(), json -> json.writeStringField("error", message));
        }
        return Cli.refuse(message, err());
    }
}
