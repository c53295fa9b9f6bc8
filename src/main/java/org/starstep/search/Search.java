package org.starstep.search;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.starstep.graph.Interruption;

/** A search that is driven from outside, one step at a time. */
public interface Search {
    /** Adds a listener, which hears the events of all later steps. */
    void subscribe(SearchListener listener);

    /** Takes the next step. Returns false, and does nothing, if the search had already ended. */
    boolean step();

    /** Why the search ended; empty until it has. */
    Optional<Outcome> outcome();

    /** The nodes from start to goal; empty unless the outcome is {@link Outcome#FOUND}. */
    int[] path();

    Counters counters();

    /**
     * Takes all remaining steps.
     *
     * @throws CancellationException if the thread is interrupted
     */
    default Outcome finish() {
        for (int steps = 0; step(); steps++) {
            if ((steps & 0xFFF) == 0) {
                Interruption.check();
            }
        }
        return outcome().orElseThrow();
    }
}
