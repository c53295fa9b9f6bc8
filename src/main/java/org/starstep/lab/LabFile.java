package org.starstep.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.starstep.export.Documents;
import org.starstep.export.Format;
import org.starstep.export.PictureSize;
import org.starstep.render.Palette;
import org.starstep.render.Theme;

/** The files that an experiment can be saved as. */
public enum LabFile {
    REPORT_PDF("Report", Format.PDF),
    REPORT_HTML("Report", Format.HTML),
    CHART_PNG("Chart", Format.PNG),
    CHART_SVG("Chart", Format.SVG),
    CHART_PDF("Chart", Format.PDF),
    CSV("Observations", Format.CSV);

    /**
     * How the files look.
     *
     * @param view of a chart by itself; a report shows them all
     * @param title of a report, or empty for the usual one
     * @param author of a report, or empty
     */
    public record Options(ChartView view, PictureSize size, Theme theme, String title, String author) {
        public static final Options USUAL = new Options(ChartView.FIT, PictureSize.SLIDE, Theme.LIGHT, "", "");
    }

    private final String kind;
    private final Format format;

    LabFile(String kind, Format format) {
        this.kind = kind;
        this.format = format;
    }

    /** The file that an extension stands for. A PDF is a report, unless a chart is asked for. */
    public static LabFile named(Path file, boolean chart) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(option -> name.endsWith("." + option.extension()) && (!chart || option.isChart()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The name " + file + " must end in "
                        + (chart ? ".png, .svg or .pdf." : ".csv, .png, .svg, .pdf or .html.")));
    }

    /** Such as "Chart". */
    public String kind() {
        return kind;
    }

    public String extension() {
        return format.extension();
    }

    public boolean isChart() {
        return this == CHART_PNG || this == CHART_SVG || this == CHART_PDF;
    }

    /** Writes it, over any file of the same name. If that fails or the thread is interrupted, no file has changed. */
    public void write(Results results, Options options, Path target) throws IOException {
        if (this == CSV) {
            Documents.writeCsv(new Tables(results).data(), target);
        } else if (isChart()) {
            Chart chart = new Chart(results, options.view);
            Documents.write(chart.figure(options.theme.palette()), options.size, format, target);
        } else {
            // Its pages are white in any theme.
            Palette palette = (options.theme == Theme.DARK ? Theme.LIGHT : options.theme).palette();
            Documents.write(Report.of(results, options.title, options.author, palette), format, target);
        }
    }
}
