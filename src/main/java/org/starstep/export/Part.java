package org.starstep.export;

import java.util.EnumSet;
import java.util.Set;

/** What a picture can show or leave out. */
public enum Part {
    TITLE("Title"),
    VALUES("Values"),
    ARROWS("Arrows"),
    LEGEND("Legend"),
    NARRATION("Narration"),
    OPEN_SET("Open set"),
    TREE("Tree");

    private final String label;

    Part(String label) {
        this.label = label;
    }

    /** All but the search tree, which takes half of the map's room. */
    public static Set<Part> usual() {
        return EnumSet.complementOf(EnumSet.of(TREE));
    }

    public String label() {
        return label;
    }
}
