package org.starstep.export;

/** What a picture can show or leave out. */
public enum Part {
    TITLE("Title"),
    VALUES("Values"),
    ARROWS("Arrows"),
    LEGEND("Legend"),
    NARRATION("Narration"),
    OPEN_SET("Open set");

    private final String label;

    Part(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
