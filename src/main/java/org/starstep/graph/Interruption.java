package org.starstep.graph;

import java.util.concurrent.CancellationException;

/** Lets long work on a map be cancelled. */
public final class Interruption {
    private Interruption() {}

    /** Throws a {@link CancellationException} if the thread is interrupted. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
