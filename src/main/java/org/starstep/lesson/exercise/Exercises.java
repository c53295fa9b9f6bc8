package org.starstep.lesson.exercise;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.starstep.io.MapFileException;
import org.starstep.io.MapText;
import org.starstep.scenario.Scenario;

/** What a class was set: one map for all, or the numbered maps of a set of worksheets. */
public final class Exercises {
    private static final Pattern FILE = Pattern.compile("exercise-(\\d{1,6})\\.(grid|dot)");
    private static final Pattern NUMBER = Pattern.compile("\\D*+(\\d{1,6})(?:[.,]0++)?+\\D*+");

    private final @Nullable Marker forAll;
    private final Map<Integer, Marker> numbered;

    /** Makes the marker of a map's file. */
    @FunctionalInterface
    public interface Opener {
        Marker open(Path file) throws MapFileException;
    }

    private Exercises(@Nullable Marker forAll, Map<Integer, Marker> numbered) {
        this.forAll = forAll;
        this.numbered = numbered;
    }

    public static Exercises of(Marker forAll) {
        return new Exercises(forAll, Map.of());
    }

    /** The maps that were saved with a set of worksheets. */
    public static Exercises in(Path folder, Opener opener) throws IOException, MapFileException {
        Map<Integer, Marker> markers = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = FILE.matcher(String.valueOf(file.getFileName()));
                if (name.matches() && markers.put(Integer.parseInt(name.group(1)), opener.open(file)) != null) {
                    throw new IllegalArgumentException(
                            folder + " holds two maps for exercise " + name.group(1) + ". Remove the older one.");
                }
            }
        }
        if (markers.isEmpty()) {
            throw new IllegalArgumentException(
                    folder + " is a folder without the maps of a worksheet, such as exercise-01.grid.");
        }
        return new Exercises(null, markers);
    }

    static String fileName(int number, Scenario exercise) {
        return String.format(Locale.ROOT, "exercise-%02d.%s", number, MapText.extension(exercise));
    }

    boolean areNumbered() {
        return forAll == null;
    }

    /** The marker for what a student's row gives as its exercise, such as "7" or "Exercise 7". */
    Optional<Marker> marker(String exercise) {
        if (forAll != null) {
            return Optional.of(forAll);
        }
        return number(exercise).map(numbered::get);
    }

    /** Whether what the students give as their exercises are not all the same one. Blanks do not count. */
    static boolean areSeveral(Stream<String> given) {
        return given.filter(exercise -> !exercise.isBlank())
                        .map(exercise ->
                                number(exercise).map(String::valueOf).orElse(exercise.toLowerCase(Locale.ROOT)))
                        .distinct()
                        .count()
                > 1;
    }

    private static Optional<Integer> number(String exercise) {
        Matcher number = NUMBER.matcher(exercise);
        return number.matches() ? Optional.of(Integer.parseInt(number.group(1))) : Optional.empty();
    }
}
