package org.starstep.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.starstep.io.AtomicFile;
import org.starstep.io.Gallery;
import org.starstep.io.MapFiles;
import org.starstep.lab.Keyed;
import org.starstep.lab.Preset;

/**
 * Opens lessons: those that are packed into the jar from {@code assets/lessons}, and files. Opening runs every page's
 * search. A refusal is an {@link IllegalArgumentException} with a message for the user.
 */
public final class Lessons {
    public static final String EXTENSION = "md";

    /** In teaching order. */
    public static final List<String> NAMES = List.of(
            "astar",
            "cost",
            "ties",
            "weight",
            "reopening",
            "terrain",
            "memory",
            "symmetry",
            "hierarchy",
            "replanning",
            "scaling");

    private static final String LAB_LINK = "lab:";
    private static final int MOST_BYTES = 1_000_000;

    /** What is said of a bundled lesson before it is opened. */
    public record Entry(String name, String title, String summary) {}

    private Lessons() {}

    public static List<Entry> contents() {
        return NAMES.stream()
                .map(name -> {
                    LessonReader reader = reader(name);
                    return new Entry(name, reader.title(), reader.summary());
                })
                .toList();
    }

    public static Lesson bundled(String name) {
        return reader(name).read();
    }

    public static boolean isLesson(Path file) {
        return FilenameUtils.isExtension(file.toString().toLowerCase(Locale.ROOT), EXTENSION);
    }

    /** Maps that are named with an extension are looked for beside the file, and others in the gallery. */
    public static Lesson read(Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new IllegalArgumentException(name + " is too large for a lesson, which has at most 1 MB.");
            }
            SetupReader.Maps beside =
                    map -> MapFiles.read(file.resolveSibling(map)).scenario();
            return new LessonReader(Files.readString(file), name, orGallery(beside)).read();
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(name + " is not text in UTF-8. Save it in that encoding.", e);
        } catch (IOException e) {
            throw new IllegalArgumentException(name + " cannot be read. " + AtomicFile.explain(e), e);
        }
    }

    /** The lab's experiment that a link such as {@code lab:corridor} opens; empty for any other link. */
    public static Optional<Preset> experiment(String link) {
        return link.startsWith(LAB_LINK)
                ? Optional.of(Keyed.parse(Preset.values(), link.substring(LAB_LINK.length())))
                : Optional.empty();
    }

    static String resource(String name) {
        try {
            return IOUtils.toString(
                    Objects.requireNonNull(Lessons.class.getResource("/org/starstep/assets/lessons/" + name), name),
                    UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static LessonReader reader(String name) {
        String file = name + "." + EXTENSION;
        return new LessonReader(
                resource(file),
                file,
                orGallery(map -> MapFiles.parse(resource(map), map).scenario()));
    }

    private static SetupReader.Maps orGallery(SetupReader.Maps files) {
        return name -> name.contains(".") ? files.named(name) : Gallery.named(name);
    }
}
