package org.starstep.search;

/** Why a search ended. */
public enum Outcome {
    /** The goal was taken from the open set. */
    FOUND("found"),
    /** The open set ran empty. */
    NO_PATH("no-path"),
    /** As many nodes were expanded as the rules allow. */
    LIMIT("limit"),
    /** The next round of changes came while a robot was still feeling its way. */
    INTERRUPTED("interrupted");

    private final String key;

    Outcome(String key) {
        this.key = key;
    }

    /** The name in JSON and in the docs. */
    public String key() {
        return key;
    }
}
