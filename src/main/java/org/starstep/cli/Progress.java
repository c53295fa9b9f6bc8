package org.starstep.cli;

import java.io.PrintWriter;
import java.util.function.DoubleConsumer;

/** Shows the share of a job that is done, if a person is watching, and wipes it away at the end. */
final class Progress implements DoubleConsumer, AutoCloseable {
    private final boolean watched = Terminal.current().isPresent();
    private final PrintWriter err;

    Progress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void accept(double share) {
        show("\r" + (int) (100 * share) + "%");
    }

    @Override
    public void close() {
        show("\r    \r");
    }

    private void show(String text) {
        if (watched) {
            err.print(text);
            err.flush();
        }
    }
}
