package org.starstep.lab;

import org.starstep.search.Counters;

/** What an experiment can count. */
public enum Count implements Keyed {
    EXPANDED("expanded", "Expanded", "cells expanded"),
    RELAXED("relaxed", "Relaxed", "neighbours relaxed"),
    INSERTED("inserted", "Inserted", "cells inserted"),
    REOPENED("reopened", "Reopened", "cells reopened"),
    OPEN_OPS("openOps", "Operations", "open-set operations"),
    MAX_OPEN("maxOpen", "Most open", "cells open at once");

    private final String key;
    private final String label;
    private final String things;

    Count(String key, String label, String things) {
        this.key = key;
        this.label = label;
        this.things = things;
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String label() {
        return label;
    }

    /** What is counted, to follow "the number of". */
    public String things() {
        return things;
    }

    public long of(Counters counters) {
        return switch (this) {
            case EXPANDED -> counters.expanded();
            case RELAXED -> counters.relaxed();
            case INSERTED -> counters.inserted();
            case REOPENED -> counters.reopened();
            case OPEN_OPS -> counters.openOps();
            case MAX_OPEN -> counters.maxOpen();
        };
    }
}
