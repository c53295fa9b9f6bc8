package org.starstep.cli;

import static org.starstep.io.EnumNames.named;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.starstep.export.ExportOptions;
import org.starstep.export.Format;
import org.starstep.export.Numbering;
import org.starstep.export.Part;
import org.starstep.export.PictureSize;
import org.starstep.export.Steps;
import org.starstep.export.Style;
import org.starstep.render.Theme;
import picocli.CommandLine.Option;

/** The options of {@code export}, and how they and the output's name become {@link ExportOptions}. */
final class ExportChoices {
    private static final Pattern RANGE = Pattern.compile("(\\w+)-(\\w+)");

    @Option(names = "--step", paramLabel = "N", description = "One step, or last. The default for a still is last.")
    @Nullable
    String step;

    @Option(names = "--steps", paramLabel = "A-B", description = "A range such as 3-9 or 3-last, or all.")
    @Nullable
    String steps;

    @Option(names = "--every", paramLabel = "N", description = "Every Nth step, and the last.")
    @Nullable
    Integer every;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Samples a longer run to N steps; all keeps every one. The default depends on the format.")
    @Nullable
    String frames;

    @Option(
            names = "--as",
            paramLabel = "KIND",
            description = "For .png: sheet. For .pdf: handout. For .tex: figure, beamer or table.")
    @Nullable
    String kind;

    @Option(
            names = "--per-page",
            paramLabel = "N",
            description = "Makes a PDF a handout with N steps on a page. Default: 6.")
    @Nullable
    Integer perPage;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "In pixels. Default: 1920x1080, and twice that for a contact sheet.")
    @Nullable
    String size;

    @Option(
            names = "--scale",
            paramLabel = "S",
            description = "Pixels for each point of text. The default follows the size: 1.6 at 1920x1080.")
    double scale;

    @Option(names = "--theme", paramLabel = "NAME", description = "light, dark or print. Default: light.")
    String theme = "light";

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "Steps each second, from 0.1 to 50. Default: 1, and more for over 40 steps.")
    @Nullable
    Double fps;

    @Option(
            names = "--hide",
            paramLabel = "PART",
            split = ",",
            description = "Leaves out any of: title, values, arrows, legend, narration, open-set.")
    List<String> hidden = new ArrayList<>();

    @Option(names = "--tree", description = "Shows the search tree beside the map.")
    boolean tree;

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if the options make no sense together. */
    ExportOptions options(Path target) {
        if (step != null && steps != null) {
            throw new IllegalArgumentException("Give --step or --steps, not both.");
        }
        Format format = format(target);
        if (perPage != null && format != Format.HANDOUT) {
            throw new IllegalArgumentException("--per-page is for a .pdf handout.");
        }
        Set<Part> parts = tree ? EnumSet.allOf(Part.class) : Part.usual();
        hidden.forEach(name -> parts.remove(named(Part.values(), name, "a part")));
        return new ExportOptions(
                format,
                steps(format),
                new Style(
                        size == null ? format.usualSize() : PictureSize.parse(size),
                        named(Theme.values(), theme, "a theme"),
                        parts,
                        scale),
                Objects.requireNonNullElse(fps, ExportOptions.USUAL_FPS),
                Objects.requireNonNullElse(perPage, ExportOptions.USUAL_PER_PAGE));
    }

    private Format format(Path target) {
        String extension = FilenameUtils.getExtension(target.toString()).toLowerCase(Locale.ROOT);
        List<Format> formats = Stream.of(Format.values())
                .filter(format -> format.extension().equals(extension))
                .toList();
        if (formats.isEmpty()) {
            throw new IllegalArgumentException("The name after -o must end in one of: "
                    + Stream.of(Format.values())
                            .map(format -> "." + format.extension())
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        if (kind != null) {
            Format asked = named(Kind.values(), kind, "a kind").format;
            if (!formats.contains(asked)) {
                throw new IllegalArgumentException("--as " + kind + " is for a ." + asked.extension() + " file.");
            }
            return asked;
        }
        return switch (formats.get(0)) {
            case PNG ->
                Numbering.hasSlot(target) ? Format.PNG_SERIES : wantsSeveral() ? Format.CONTACT_SHEET : Format.PNG;
            case SVG -> Numbering.hasSlot(target) ? Format.SVG_SERIES : Format.SVG;
            case PDF -> perPage != null ? Format.HANDOUT : Format.PDF;
            case TIKZ -> step != null ? Format.TIKZ : Format.BEAMER;
            default -> formats.get(0);
        };
    }

    private boolean wantsSeveral() {
        return step == null && (steps != null || every != null || frames != null);
    }

    private Steps steps(Format format) {
        if (format.isStill() && wantsSeveral()) {
            throw new IllegalArgumentException("This format shows one step. Pick it with --step"
                    + (format == Format.SVG ? ", or name numbered files such as step-%03d.svg." : "."));
        }
        if (step != null || format.isStill()) {
            return Steps.only(step == null ? Steps.LAST : number(step, "last"));
        }
        Matcher range = RANGE.matcher(steps == null || steps.equalsIgnoreCase("all") ? "1-last" : steps);
        if (!range.matches()) {
            throw new IllegalArgumentException("\"" + steps + "\" is not a range of steps. Write 3-9, 3-last or all.");
        }
        return new Steps(
                number(range.group(1), "last"),
                number(range.group(2), "last"),
                Objects.requireNonNullElse(every, 1),
                frames == null ? format.usualFrames() : number(frames, "all"));
    }

    /** A whole number, or the word that stands for the largest. */
    private static int number(String text, String word) {
        if (text.equalsIgnoreCase(word)) {
            return Steps.LAST;
        }
        if (!text.matches("\\d{1,9}")) {
            throw new IllegalArgumentException("\"" + text + "\" is neither a whole number nor \"" + word + "\".");
        }
        return Integer.parseInt(text);
    }

    /** The formats that share their extension with another. */
    private enum Kind {
        SHEET(Format.CONTACT_SHEET),
        HANDOUT(Format.HANDOUT),
        FIGURE(Format.TIKZ),
        BEAMER(Format.BEAMER),
        TABLE(Format.LATEX_TABLE);

        private final Format format;

        Kind(Format format) {
            this.format = format;
        }
    }
}
