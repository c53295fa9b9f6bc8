package org.starstep.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import org.starstep.graph.Quoted;
import org.starstep.scenario.Scenario;

/** The example maps, which are packed into the jar from {@code maps/}. */
public final class Gallery {
    /** In teaching order. */
    static final List<String> NAMES = List.of(
            "walkthrough",
            "open-field",
            "corridor",
            "plateau",
            "cul-de-sac",
            "greedy-trap",
            "swamp",
            "ford",
            "corners",
            "overestimate",
            "reopening",
            "no-path",
            "maze",
            "rooms",
            "caves",
            "ripples",
            "moves-or-cost",
            "first-turn",
            "mirage",
            "first-meeting",
            "deepening",
            "jumps",
            "clusters",
            "repair",
            "robot",
            "fog",
            "romania",
            "second-look",
            "too-soon",
            "false-meeting");

    private Gallery() {}

    /** The map that the window starts with. */
    public static Scenario walkthrough() {
        return load("walkthrough");
    }

    public static List<Scenario> maps() {
        return NAMES.stream().map(Gallery::load).toList();
    }

    /** Throws an {@link IllegalArgumentException} for the user that lists the names, if there is no such map. */
    public static Scenario named(String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException("The gallery has no map " + Quoted.of(name)
                    + ". Name a file with its extension, or one of: " + String.join(", ", NAMES) + ".");
        }
        return load(name);
    }

    static Scenario load(String name) {
        String path = "/org/starstep/maps/" + name;
        InputStream graph = Gallery.class.getResourceAsStream(path + ".dot");
        try (InputStream in = graph != null
                ? graph
                : Objects.requireNonNull(Gallery.class.getResourceAsStream(path + ".grid"), path)) {
            Reader text = new InputStreamReader(in, UTF_8);
            return (graph != null
                            ? DotReader.read(text, Reader::nullReader)
                            : GridReader.read(new Lines(text), GridReader.Origin.GRID))
                    .scenario();
        } catch (IOException | MapFileException e) {
            throw new IllegalStateException("The gallery's map " + name + " cannot be read.", e);
        }
    }
}
