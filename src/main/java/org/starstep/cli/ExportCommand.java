package org.starstep.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.starstep.explain.Words;
import org.starstep.export.Exhibit;
import org.starstep.export.Export;
import org.starstep.export.ExportOptions;
import org.starstep.io.AtomicFile;
import org.starstep.io.EnumNames;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.render.Overlay;
import org.starstep.scenario.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Writes pictures, animations, slides and tables. The extension of OUT picks the format.",
        customSynopsis = "starstep export FILE -o OUT [OPTION]...",
        modelTransformer = SettingOptions.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  starstep export maze.grid -o maze.png --step 7",
            "  starstep export maze.grid -o frames/step-%%03d.png",
            "  starstep export maze.grid -o maze.gif --size 1280x720 --fps 2 --theme dark",
            "  starstep export maze.grid -o handout.pdf --per-page 6 --theme print",
            "  starstep export maze.grid -o four.png --preset distances --overlay only-here",
            "  starstep export maze.grid -o trace.tex --as table"
        })
final class ExportCommand extends Subcommand {

    @Parameters(paramLabel = "FILE", description = "The map to search.")
    Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write or overwrite: png, gif, mp4, svg, pdf, tex, html, csv or md.")
    Path target = Path.of("");

    @Mixin
    ExportChoices choices = new ExportChoices();

    @Option(
            names = "--overlay",
            paramLabel = "NAME",
            description =
                    "Shows over the search one of: g, h, f, h-star, h-error, contours, overestimates, inconsistent,"
                            + " shortest-paths, must-expand, witness and, in a comparison, only-here.")
    String overlay = "none";

    @Mixin
    SeriesOptions series = new SeriesOptions();

    @Mixin
    MapOptions ends = new MapOptions();

    @Override
    public Integer call() {
        try {
            Export export = prepare();
            export.notices().forEach(err()::println);
            if (export.isSampled()) {
                err().println("--frames N sets another number, and --frames all keeps every step.");
            }
            List<Path> files = write(export);
            out().println(
                            files.size() == 1
                                    ? "Wrote " + files.get(0) + " with " + export.contents() + "."
                                    : "Wrote " + Words.number(files.size()) + " files, " + files.get(0) + " to "
                                            + files.get(files.size() - 1) + ".");
            return Cli.DONE;
        } catch (MapFileException | IllegalArgumentException e) {
            return Cli.refuse(String.valueOf(e.getMessage()), err());
        } catch (CancellationException e) {
            return Cli.refuse("Cancelled. Nothing was written.", err());
        } catch (IOException e) {
            return Cli.refuse(target + " was not written. " + AtomicFile.explain(e), err());
        }
    }

    private Export prepare() throws MapFileException, IOException {
        ExportOptions options = choices.options(target);
        MapFile map = read(file.toString());
        if (Files.exists(target) && Files.isSameFile(file, target)) {
            throw new IllegalArgumentException(target + " is the map itself. Choose another name.");
        }

        Overlay shown = EnumNames.named(Overlay.values(), overlay, "an overlay");
        Scenario scenario = ends.scenario(map, spec);
        Exhibit exhibit = (series.isGiven()
                        ? Exhibit.of(series.compare(scenario, err()))
                        : Exhibit.of(scenario.record()))
                .showing(shown);
        Export export = new Export(exhibit, options);
        return choices.fps != null
                ? export
                : new Export(exhibit, options.withFps(ExportOptions.fpsFor(export.stepCount())));
    }

    private List<Path> write(Export export) throws IOException {
        try (Progress progress = new Progress(err())) {
            return export.write(target, any -> true, progress);
        }
    }
}
