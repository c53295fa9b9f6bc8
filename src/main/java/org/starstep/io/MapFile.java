package org.starstep.io;

import java.util.List;
import org.starstep.scenario.Scenario;
import org.starstep.scenario.Settings;

/** What a file holds. Unlike a {@link Scenario}, it may lack an end. */
public sealed interface MapFile permits GridFile, GraphFile {
    /** The scenario to search. It is refused if an end is missing; {@link #withEndsPlaced} supplies them. */
    Scenario scenario() throws MapFileException;

    /** This file with its missing ends chosen, and a notice that says so. */
    MapFile withEndsPlaced() throws MapFileException;

    Settings settings();

    String title();

    String note();

    /** Sentences for the user on how the file was read. */
    List<String> notices();

    /** Whether a save may overwrite the file, because it would lose nothing that the file holds. */
    boolean savesInPlace();

    /** The queries of a {@code .scen} file; empty for any other. */
    default List<ScenQuery> queries() {
        return List.of();
    }
}
